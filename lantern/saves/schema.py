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


def check(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise foreign(path)
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
        raise LanternError(
            f"{path} was saved by a newer Lantern and is left untouched; update Lantern to open it."
        )


def foreign(path: Path) -> LanternError:
    return LanternError(f"{path} is not a Lantern saved game and is left untouched; choose another file.")
