"""The file format, and opening a file only when it is Lantern's."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from lantern.saves.troubles import Damaged, Unusable, reading

APPLICATION_ID = int.from_bytes(b"Lntn")
FORMAT_VERSION = 1
_SQLITE = b"SQLite format 3"
_HEADER = 100
TABLES = (
    "CREATE TABLE game (rules TEXT NOT NULL, head INTEGER NOT NULL, memory TEXT NOT NULL)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, command TEXT NOT NULL, events TEXT NOT NULL,"
    " throws TEXT NOT NULL, state TEXT NOT NULL)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, previous INTEGER NOT NULL, text TEXT)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


def connect(path: Path | None) -> sqlite3.Connection:
    """With no path, the game lives in memory."""
    database = sqlite3.connect(path.resolve() if path else ":memory:", isolation_level=None)
    # What the X card erases must not linger in free pages or temporary files.
    database.execute("PRAGMA secure_delete = ON")
    database.execute("PRAGMA temp_store = MEMORY")
    return database


def connect_sound(path: Path, *, writing: bool) -> sqlite3.Connection:
    """Only if every page is sound, since writing to a damaged file could ruin what is left of it."""
    with reading(path), ExitStack() as on_failure:
        database = connect(path)
        on_failure.callback(database.close)
        if database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Damaged(path)
        # Without these, a power cut could take back a step that has been announced.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA fullfsync = ON")
        database.execute(f"PRAGMA query_only = {not writing}")
        on_failure.pop_all()
    return database


def check(path: Path) -> None:
    """Reads the header itself, because SQLite may write to a database merely on opening it."""
    try:
        header = b""
        # A pipe or a device might never answer.
        if path.stat().st_size:
            with path.open("rb") as file:
                header = file.read(_HEADER)
    except FileNotFoundError as error:
        raise Unusable(f"There is no saved game at {path}; check the name.", "its file is gone") from error
    except OSError as error:
        message = f"{path} cannot be read ({error.strerror}); check the name."
        raise Unusable(message, "its file cannot be read") from error
    if header.startswith(_SQLITE) and len(header) < _HEADER:
        raise Damaged(path)
    if not header.startswith(_SQLITE) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        message = f"{path} is not a Lantern saved game and is left untouched; choose another file."
        raise Unusable(message, "its file is not a Lantern saved game")
    if int.from_bytes(header[60:64]) > FORMAT_VERSION:
        message = f"{path} was saved by a newer Lantern and is left untouched; update Lantern to open it."
        raise Unusable(message, "it was saved by a newer Lantern")
