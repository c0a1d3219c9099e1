"""Lists that only grow, stored once: each entry points to the one before, and a state names the last."""

import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

EMPTY = 0


class Entries:
    """Each list is remembered as it was last used, so that a step or an undo works only on its end."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        # By a list's name: its ids, which ascend, and its texts.
        self._recent: dict[str, tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))

    def store(self, name: str, texts: list[str]) -> int:
        ids, known = self._recent[name]
        shared = min(len(known), len(texts))
        if known[:shared] != texts[:shared]:
            shared = next(at for at in range(shared) if known[at] != texts[at])
        del ids[shared:], known[shared:]
        for text in texts[shared:]:
            ids.append(self._insert(ids[-1] if ids else EMPTY, text))
            known.append(text)
        return ids[-1] if ids else EMPTY

    def load(self, name: str, last: int) -> list[str]:
        ids, known = self._recent[name]
        tail = []
        while last != EMPTY and not (ids and ids[min(bisect_left(ids, last), len(ids) - 1)] == last):
            previous, text = self._links[last]
            if previous >= last:
                raise ValueError("a list points forward")
            # Format 1 erased an entry by emptying it.
            if text is not None:
                tail.append((last, text))
            last = previous
        shared = bisect_left(ids, last + 1)
        ids[shared:] = [id for id, _ in reversed(tail)]
        known[shared:] = [text for _, text in reversed(tail)]
        return list(known)

    def keep_only(self, lasts: Iterable[int]) -> None:
        """Drop every entry that none of these lists holds."""
        kept = {EMPTY}
        for id in lasts:
            while id not in kept:
                kept.add(id)
                id = self._links[id][0]
        for id in self._links.keys() - kept:
            self._database.execute("DELETE FROM entries WHERE id = ?", (id,))
            del self._links[id]
        self._recent.clear()

    @cached_property
    def _links(self) -> dict[int, tuple[int, str | None]]:
        rows = self._database.execute("SELECT id, previous, text FROM entries")
        return {id: (previous, text) for id, previous, text in rows}

    def _insert(self, previous: int, text: str) -> int:
        id = self._database.execute(
            "INSERT INTO entries (previous, text) VALUES (?, ?)", (previous, text)
        ).lastrowid
        assert id
        self._links[id] = (previous, text)
        return id
