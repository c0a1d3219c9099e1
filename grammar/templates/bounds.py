"""Limits on templates. Rules that use rules can stand for more than any machine could match."""

from typing import NamedTuple

from grammar.templates.errors import Flaw
from grammar.templates.tree import AnyOrder, Choice, Fill, Group, Part, Words

LONGEST_TEMPLATE = 5000
MOST_BRACKETS = 20
MOST_IN_ANY_ORDER = 6
LONGEST_CHAIN = 20
LARGEST_NUMBER = 999_999_999
MOST_PIECES = 100_000
MOST_WORDS = 1000
MOST_WORDLESS_WAYS = 1000
_DEEPEST = 100


class _Size(NamedTuple):
    # With every rule and list written out, and every stage of saying things in any order.
    pieces: int
    # Of its longest sentence.
    words: int
    depth: int
    # Of filling slots with no word said.
    wordless_ways: int


def check_text(text: str) -> None:
    if len(text) > LONGEST_TEMPLATE:
        raise Flaw(f"a template is longer than {LONGEST_TEMPLATE:,} characters")
    depth = 0
    for mark in text if text.count("(") + text.count("[") > MOST_BRACKETS else ():
        depth += (mark in "([") - (mark in ")]")
        if depth > MOST_BRACKETS:
            raise Flaw(f"a template has brackets more than {MOST_BRACKETS} deep")


def checked_range(low: int, high: int, step: int) -> range:
    if low > high or step < 1:
        raise Flaw("the range must run upwards")
    if max(-low, high) > LARGEST_NUMBER:
        raise Flaw(f"the range goes beyond {LARGEST_NUMBER:,}")
    return range(low, high + 1, step)


class Sizes:
    def __init__(self) -> None:
        self._known: dict[Part, _Size] = {}

    def checked(self, part: Part) -> Part:
        self._size(part)
        return part

    def _size(self, part: Part) -> _Size:
        if not isinstance(part, Group):
            words = len(part.keys) if isinstance(part, Words) else 1
            size = _Size(words, words, 0, int(isinstance(part, Fill)))
        elif part in self._known:
            return self._known[part]
        else:
            size = self._known[part] = self._of_group(part)
        if size.words > MOST_WORDS:
            raise Flaw(f"a sentence can be longer than {MOST_WORDS:,} words")
        if size.pieces > MOST_PIECES or size.depth > _DEEPEST or size.wordless_ways > MOST_WORDLESS_WAYS:
            raise Flaw("a template is too large once its rules and lists are written out")
        return size

    def _of_group(self, group: Group) -> _Size:
        if not group.items:
            return _Size(1, 0, 0, 1)
        if isinstance(group, AnyOrder) and len(group.items) > MOST_IN_ANY_ORDER:
            raise Flaw(f"more than {MOST_IN_ANY_ORDER} parts may come in any order")
        pieces, words, depths, ways = zip(*map(self._size, group.items), strict=True)
        if isinstance(group, Choice):
            return _Size(sum(pieces), max(words), max(depths) + 1, sum(ways))
        stages = 2 ** (len(pieces) - 1) if isinstance(group, AnyOrder) else 1
        # A run of parts that need no word counts even if a word follows it.
        run = 1
        for each in ways:
            run = run if run > MOST_WORDLESS_WAYS else run * each or 1
        wordless = run if all(ways) or run > MOST_WORDLESS_WAYS else 0
        return _Size(stages * sum(pieces), sum(words), max(depths) + 1, wordless)
