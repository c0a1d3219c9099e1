"""Template text to a tree. The only module that knows hassil."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import prod

from hassil import expression as hassil
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from grammar.english import tokens
from grammar.templates import bounds
from grammar.templates.errors import Flaw
from grammar.templates.tree import NOTHING, AnyOrder, Choice, Number, Part, Series, Slot, Words

_MOST_SPELLINGS = 256


@lru_cache(maxsize=4096)
def words(text: str) -> Part:
    keys = tokens.keys(text)
    return Words(keys, tokens.say(text)) if keys else NOTHING


class Parser:
    def __init__(self, rule: Callable[[str], Part], slot_list: Callable[[str, str], Part]) -> None:
        self._rule = rule
        self._list = slot_list

    def parse(self, text: str) -> Part:
        bounds.check_text(text)
        if not any(mark in text for mark in "()[]{}<>|;\\"):
            return words(text)
        try:
            return self._convert(parse_sentence(text).expression)
        except (ParseError, AssertionError, ValueError):
            raise Flaw(f'the template "{text}" has a bracket that is empty or not matched') from None

    def _convert(self, item: hassil.Expression) -> Part:
        if isinstance(item, hassil.TextChunk):
            return words(item.original_text)
        if isinstance(item, hassil.RuleReference):
            return self._rule(item.rule_name)
        if isinstance(item, hassil.ListReference):
            if inline := item.get_inline_range():
                low, high, step = inline
                return Number(Slot(item.slot_name), bounds.checked_range(low, high, step or 1))
            return self._list(item.list_name, item.slot_name)
        assert isinstance(item, hassil.Group)
        if isinstance(item, hassil.Alternative):
            return Choice(tuple(map(self._convert, item.items)))
        if isinstance(item, hassil.Permutation):
            return AnyOrder(tuple(map(self._convert, item.items)))
        parts = [part for run in _runs(item.items) for part in self._join(run) if part is not NOTHING]
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def _join(self, run: list[hassil.Expression]) -> list[Part]:
        """Spell out pieces that make words only together, as in `shadow[s]` and `twenty one`."""
        spellings = _spellings(hassil.Sequence(run)) if len(run) > 1 else None
        if spellings is None:
            return [self._convert(item) for item in run]
        return [words(spellings[0]) if len(spellings) == 1 else Choice(tuple(map(words, spellings)))]


def _runs(items: list[hassil.Expression]) -> list[list[hassil.Expression]]:
    runs: list[list[hassil.Expression]] = []
    for item in items:
        if runs and _touch(runs[-1][-1], item):
            runs[-1].append(item)
        else:
            runs.append([item])
    return runs


def _touch(left: hassil.Expression, right: hassil.Expression) -> bool:
    if isinstance(left, hassil.TextChunk):
        return isinstance(right, hassil.TextChunk) or (
            isinstance(right, hassil.Group) and not left.original_text.endswith(" ")
        )
    spaced = isinstance(right, hassil.TextChunk) and right.original_text.startswith(" ")
    return (
        isinstance(left, hassil.Group) and isinstance(right, hassil.Group | hassil.TextChunk) and not spaced
    )


def _spellings(item: hassil.Expression) -> list[str] | None:
    if isinstance(item, hassil.TextChunk):
        return [item.original_text]
    if not isinstance(item, hassil.Alternative | hassil.Sequence):
        return None
    each = [found for inner in item.items if (found := _spellings(inner)) is not None]
    if len(each) < len(item.items):
        return None
    if isinstance(item, hassil.Alternative):
        return [text for found in each for text in found]
    return ["".join(pieces) for pieces in product(*each)] if prod(map(len, each)) <= _MOST_SPELLINGS else None
