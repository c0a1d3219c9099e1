"""The file format, and opening a file only when it is Lantern's."""

import sqlite3
from pathlib import Path

from lantern.errors import LanternError

APPLICATION_ID = int.from_bytes(b"Lntn")
FORMAT_VERSION = 1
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
    # What the X card erases must not linger in free pages.
    database.execute("PRAGMA secure_delete = ON")
    return database


def check(path: Path) -> None:
    """Reads the header itself, because SQLite may write to a database merely on opening it."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError as error:
        raise LanternError(f"There is no saved game at {path}; check the name.") from error
    except OSError as error:
        raise LanternError(f"{path} cannot be read ({error.strerror}); check the name.") from error
    if not header.startswith(b"SQLite format 3") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise LanternError(f"{path} is not a Lantern saved game and is left untouched; choose another file.")
    if int.from_bytes(header[60:64]) > FORMAT_VERSION:
        raise LanternError(
            f"{path} was saved by a newer Lantern and is left untouched; update Lantern to open it."
        )
