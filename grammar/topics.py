"""Keeping the table's excluded topics out of what Lantern suggests."""

import re
from collections.abc import Iterable
from pathlib import Path

from grammar.data import read

_KIN = Path(__file__).parent / "table" / "topics.yaml"
_EMPTY = {
    "a",
    "an",
    "the",
    "of",
    "to",
    "and",
    "or",
    "in",
    "on",
    "any",
    "about",
    "with",
    "no",
    "being",
    "anything",
}


class Veil:
    """Knows whether a text touches an excluded topic, by its own words or by words of the same family."""

    def __init__(self, excluded: Iterable[str]) -> None:
        named = _stems(" ".join(excluded)) - _EMPTY
        families = [_stems(" ".join(family)) for family in read(_KIN)] if named else []
        self._stems = named.union(*(family for family in families if family & named))

    def allows(self, text: str) -> bool:
        return self._stems.isdisjoint(_stems(text))

    def sift(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if self.allows(text)]


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return {word if word in _EMPTY else re.sub(r"(?<=...)(ing|ed|es|s|e|y|ies)$", "", word) for word in words}
