"""A template, with its rules and lists filled in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple


@dataclass(frozen=True, eq=False)
class Words:
    keys: tuple[str, ...]
    spoken: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Series:
    items: tuple[Part, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    items: tuple[Part, ...]


@dataclass(frozen=True)
class AnyOrder:
    items: tuple[Part, ...]


@dataclass(frozen=True, eq=False)
class Loop:
    """Its one item, any number of times or not at all."""

    items: tuple[Part]


class Slot(NamedTuple):
    name: str
    # Gathers a list of values.
    many: bool = False


@dataclass(frozen=True)
class Fill:
    """Takes no words: puts a value in a slot."""

    slot: Slot
    value: str | int | float | None


@dataclass(frozen=True)
class Number:
    slot: Slot
    values: range


@dataclass(frozen=True)
class Names:
    slot: Slot
    list: str


@dataclass(frozen=True)
class Dictation:
    slot: Slot
    verbatim: bool
    # It catches what should have been a known name, for the game to ask about.
    last_resort: bool = False
    # At most two words, none of them small, a name or a number: too few to hide anything.
    noun: bool = False


Group = Series | Choice | AnyOrder | Loop
Part = Words | Group | Fill | Number | Names | Dictation
NOTHING = Series(())
# The slot for what may be said but makes no difference.
UNKEPT = "_"


@dataclass(frozen=True)
class Meaning:
    """What the sentences of one `data` block share."""

    intent: str
    slots: dict[str, Any]
    harmless: bool
    questions: frozenset[str] = frozenset()
    excluded_questions: frozenset[str] = frozenset()
    # Its sentences could as well be talk, so they are always asked about.
    unsure: bool = False
    # It takes down a piece of story, whose pauses and reasons are a part of it.
    story: bool = False

    def active(self, question: str | None) -> bool:
        return question not in self.excluded_questions and (not self.questions or question in self.questions)


@dataclass(frozen=True, eq=False)
class Template:
    body: Part
    meaning: Meaning
    # Its place in the files, which settles the last ties.
    order: int


class Cue(NamedTuple):
    """Its parts must all be found, anywhere and in any order."""

    parts: tuple[Part, ...]
    template: Template
    # A hint: never enough to act on.
    weak: bool


def walk(*parts: Part) -> Iterator[Part]:
    """Every part within these, once, in the order of writing."""
    seen: set[Part] = set()
    stack = list(reversed(parts))
    while stack:
        part = stack.pop()
        if part not in seen:
            seen.add(part)
            yield part
            if isinstance(part, Group):
                stack.extend(reversed(part.items))


@lru_cache(maxsize=8192)
def least_slots(part: Part) -> frozenset[frozenset[str]]:
    """The sets of slots that saying the part can fill, less any that holds another."""
    if isinstance(part, Words | Loop):
        return frozenset([frozenset()])
    if not isinstance(part, Group):
        return frozenset([frozenset([part.slot.name]) - {UNKEPT}])
    inner = list(map(least_slots, part.items))
    ways = (
        set().union(*inner)
        if isinstance(part, Choice)
        else {frozenset().union(*each) for each in product(*inner)}
    )
    return frozenset(way for way in ways if not any(other < way for other in ways))
