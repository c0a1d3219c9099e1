"""The meanings of a game's sentences, kept with it so that the first question of an evening need not wait.

They are only a cache, and go whenever anything is erased, since words can be guessed from them.
"""

import sqlite3
from collections.abc import Mapping


def load(database: sqlite3.Connection) -> dict[int, bytes]:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'vectors'").fetchone():
        return {}
    return dict(database.execute("SELECT digest, vector FROM vectors"))


def store(database: sqlite3.Connection, vectors: Mapping[int, bytes]) -> None:
    database.execute("CREATE TABLE IF NOT EXISTS vectors (digest INTEGER PRIMARY KEY, vector BLOB NOT NULL)")
    database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", vectors.items())


def drop(database: sqlite3.Connection) -> None:
    database.execute("DROP TABLE IF EXISTS vectors")
