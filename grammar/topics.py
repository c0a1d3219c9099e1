"""Keeping the table's excluded topics out of what Lantern suggests."""

from collections.abc import Iterable
from pathlib import Path

from grammar.data import read
from grammar.english.sounds import stems

_KIN = Path(__file__).parent / "table" / "topics.yaml"
_EMPTY = stems("no being anything")


class Veil:
    """Knows whether a text touches an excluded topic, by its own words or by words of the same family."""

    def __init__(self, excluded: Iterable[str]) -> None:
        named = stems(" ".join(excluded)) - _EMPTY
        families = [stems(" ".join(family)) for family in read(_KIN)] if named else []
        self._stems = named.union(*(family for family in families if family & named))

    def allows(self, text: str) -> bool:
        return self._stems.isdisjoint(stems(text))

    def sift(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if self.allows(text)]
