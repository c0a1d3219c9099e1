"""Lists that only grow, stored once: each entry points to the one before, and a state names the last."""

import sqlite3
from collections.abc import Callable, Iterable

EMPTY = 0


class Entries:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.reload()

    def reload(self) -> None:
        rows = self._database.execute("SELECT id, previous, text FROM entries").fetchall()
        self._links: dict[int, tuple[int, str | None]] = {id: (previous, text) for id, previous, text in rows}
        self._ids = {link: id for id, link in self._links.items()}

    def store(self, texts: list[str]) -> int:
        last = EMPTY
        for text in texts:
            last = self._ids.get((last, text)) or self._insert(last, text)
        return last

    def load(self, last: int) -> list[str]:
        texts = []
        while last != EMPTY:
            previous, text = self._links[last]
            if previous >= last:
                raise ValueError("a list points forward")
            if text is not None:
                texts.append(text)
            last = previous
        return texts[::-1]

    def rewrite(self, change: Callable[[str], str | None]) -> None:
        """Change every entry, in every state at once. None takes it out."""
        for id, (_, text) in self._links.items():
            if text is not None and (changed := change(text)) != text:
                self._database.execute("UPDATE entries SET text = ? WHERE id = ?", (changed, id))
        self.reload()

    def keep_only(self, lasts: Iterable[int]) -> None:
        """Drop what only replaced steps held, such as the first wording of a corrected command."""
        kept = {EMPTY}
        for id in lasts:
            while id not in kept:
                kept.add(id)
                id = self._links[id][0]
        self._database.executemany("DELETE FROM entries WHERE id = ?", zip(self._links.keys() - kept))
        self.reload()

    def _insert(self, previous: int, text: str) -> int:
        id = self._database.execute(
            "INSERT INTO entries (previous, text) VALUES (?, ?)", (previous, text)
        ).lastrowid
        assert id
        self._links[id] = (previous, text)
        self._ids[previous, text] = id
        return id
