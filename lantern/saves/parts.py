"""Large parts of a state, stored once however many steps share them."""

import sqlite3
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec import json

# No name can be one of these keys, since players' text holds no tabs or line ends.
_REFERENCE, _RUNS = "\t", "\n"
# A longer list is stored as runs of items, so that one more item does not store them all again.
_RUN = 8
# In bytes. A smaller value costs less to repeat than to refer to.
_LARGE = 160
_REMEMBERED = 4096


class Parts:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        # By its text, each part that has been read or written, which is what the next step will share.
        self._ids: dict[str, int] = {}
        self._load = lru_cache(maxsize=_REMEMBERED)(self._read)

    def fold(self, state: dict[str, Any]) -> dict[str, Any]:
        """With a reference in place of every large value, at any depth."""
        return {key: self._fold(value) for key, value in state.items()}

    def unfold(self, value: Any) -> Any:
        """What it returns is shared between states, and must not be changed."""
        if isinstance(value, list):
            return [self.unfold(item) for item in value]
        if not isinstance(value, dict):
            return value
        if _REFERENCE in value:
            return self._load(value[_REFERENCE])
        if _RUNS in value:
            return [item for run in value[_RUNS] for item in self.unfold(run)]
        return {key: self.unfold(item) for key, item in value.items()}

    def keep_only(self, states: Iterable[Any]) -> None:
        """Drop what none of these folded states refers to."""
        stored = dict(self._database.execute("SELECT id, text FROM parts"))
        left = list(states)
        while left:
            value = left.pop()
            if isinstance(value, dict) and _REFERENCE in value:
                left.append(json.decode(stored.pop(value[_REFERENCE], "0")))
            elif isinstance(value, dict | list):
                left += value.values() if isinstance(value, dict) else value
        self._database.executemany("DELETE FROM parts WHERE id = ?", [(id,) for id in stored])
        self._ids.clear()
        self._load.cache_clear()

    def _fold(self, value: Any) -> Any:
        if len(json.encode(value)) < _LARGE:
            return value
        if isinstance(value, dict):
            value = self.fold(value)
        elif isinstance(value, list) and len(value) > _RUN:
            size = next(_RUN**power for power in count(1) if len(value) <= _RUN ** (power + 1))
            value = {_RUNS: [self._fold(value[at : at + size]) for at in range(0, len(value), size)]}
        elif isinstance(value, list | tuple):
            value = [self._fold(item) for item in value]
        if (text := json.encode(value).decode()) not in self._ids:
            id = self._database.execute("INSERT INTO parts (text) VALUES (?)", (text,)).lastrowid
            assert id
            self._ids[text] = id
        return {_REFERENCE: self._ids[text]}

    def _read(self, id: int) -> Any:
        (text,) = self._database.execute("SELECT text FROM parts WHERE id = ?", (id,)).fetchone()
        self._ids[text] = id
        return self.unfold(json.decode(text))
