"""Example sentences with their slots marked. docs/grammars.md describes the files."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from grammar.english import kinds
from grammar.english.sounds import stem
from grammar.english.tokens import Token, tokenize
from grammar.matching.learned.words import PERSON, STAND_INS, Word, Wording

MARK = re.compile(r"\{(?P<sort>\w+)(?::(?P<role>[\w.]+))?\}|\[(?P<words>[^\]]+)\]\((?P<slot>[\w.]+)\)")
# A word in more examples than this is never taken for a part of a name.
COMMON = 150
_NAME = "Xqname"
_PARTLY_SAID, _CHANCE_MENTION, _STRANGER = 0.3, 0.12, 0.04


class Written(NamedTuple):
    """One line of a file."""

    # The intent, "@" and the kind of question for an answer, then any slots that are set.
    label: str
    text: str
    extras: tuple[str, ...]


class Span(NamedTuple):
    start: int
    end: int
    slot: str


@dataclass
class Example:
    label: str
    wording: Wording
    spans: list[Span]
    extras: tuple[str, ...]


def read(paths: Iterable[Path]) -> Iterator[Written]:
    for path in paths:
        label = ""
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            if line.startswith("#"):
                head, *slots = line[1:].split()
                label = " ".join([head, *sorted(slots)])
            else:
                text, _, extras = line.partition(" | ")
                yield Written(label, text, tuple(extras.split()))


def head_of(label: str) -> str:
    return label.partition(" ")[0]


def slots_of(pairs: Iterable[str]) -> dict[str, Any]:
    slots: dict[str, Any] = {}
    for name, _, value in (pair.partition("=") for pair in pairs):
        slots[name] = value.replace("+", " ")
        with suppress(ValueError):
            slots[name] = json.loads(value)
    return slots


def bare(line: Written) -> Written | None:
    """An answer with nothing but its value, where the example has more."""
    marks = list(MARK.finditer(line.text))
    if "@" not in head_of(line.label) or line.extras or any(mark["slot"] != "value" for mark in marks):
        return None
    *first, last = [mark[0] for mark in marks] or [line.text]
    text = " and ".join([", ".join(first), last]) if first else last
    return None if text == line.text else line._replace(text=text)


def prepared(lines: Sequence[Written], listed: Mapping[str, Sequence[str]]) -> list[Example]:
    """As play would see them. `listed` has the words of each sort that are the same at every table."""
    chance = random.Random(0)
    sorts = {
        stem(word.lower()): sort for sort, words in listed.items() for word in words if sort not in STAND_INS
    }
    examples = [_example(line, listed, sorts, chance) for line in (*lines, *filter(None, map(bare, lines)))]
    counts = Counter(word.stem for each in examples for word in each.wording.words)
    everyday = [
        word
        for each in examples
        for word in each.wording.words
        if not word.sort
        and counts[word.stem] < COMMON
        and word.spoken not in kinds.SMALL_WORDS
        and word.spoken
    ]
    used = {word.sort for each in examples for word in each.wording.words}
    things = sorted(used.intersection(STAND_INS) - {PERSON, "loved", *listed})
    for each in examples:
        for word in each.wording.words:
            if word.sort in things and chance.random() < _PARTLY_SAID:
                sample = chance.choice(everyday)
                word.stem, word.spoken, word.partly = sample.stem, sample.spoken, True
    # In play, any word of a story may happen to be a part of a tag or a Shadow.
    for word in (
        chance.sample(everyday, min(len(everyday), round(_CHANCE_MENTION * len(lines)))) if things else ()
    ):
        word.sort, word.partly = chance.choice(things), True
    return examples


def spoken(source: str, fill: Callable[[str, str | None], str]) -> tuple[str, list[Span]]:
    """The sentence, with a name from `fill` for each sort and slot, and the letters that each slot covers.

    A name that fills no slot has an empty one.
    """
    text, marked, done = "", list[Span](), 0
    for mark in MARK.finditer(source):
        text += source[done : mark.start()]
        words, inner = (fill(mark["sort"], mark["role"]), []) if mark["sort"] else spoken(mark["words"], fill)
        marked += [Span(len(text) + start, len(text) + end, "") for start, end, _ in inner]
        marked.append(Span(len(text), len(text) + len(words), mark["role"] or mark["slot"] or ""))
        text, done = text + words, mark.end()
    return text + source[done:], marked


def covered(marked: Iterable[Span], tokens: Sequence[Token]) -> Iterator[Span]:
    """The same slots counted in tokens. The "'s" of "Rose's" is one of its own."""
    for start, end, slot in marked:
        inside = [
            at
            for at, each in enumerate(tokens)
            if start <= each.start < end and (each.spoken or each.end <= end)
        ]
        if inside and slot:
            yield Span(inside[0], inside[-1] + 1, slot)


def _example(
    line: Written, listed: Mapping[str, Sequence[str]], sorts: Mapping[str, str], chance: random.Random
) -> Example:
    named: list[str] = []

    def fill(sort: str, slot: str | None) -> str:
        if sort not in STAND_INS:
            return chance.choice(listed[sort])
        if sort == PERSON and slot and chance.random() < _STRANGER:
            # Someone whom the table has not named is asked about, and never dropped.
            return "".join(chance.sample(("Ka", "Vel", "Dor", "Mi", "Zan", "Tru", "Lo"), 2)).capitalize()
        named.append(sort)
        return _NAME

    text, marked = spoken(line.text, fill)
    tokens = tokenize(text)
    words = [Word.of(text, tokens, at) for at in range(len(tokens))]
    for word, token in zip(words, tokens, strict=True):
        if token.spoken:
            word.sort = (
                named.pop(0) if text.startswith(_NAME, token.start) else sorts.get(word.stem, word.sort)
            )
    return Example(line.label, Wording(words, text.endswith("?")), list(covered(marked, tokens)), line.extras)
