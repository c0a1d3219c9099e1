"""Cutting what other programs wrote down to what a sheet holds, and counting the loss."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

from engine.city_of_mist.mc.state import bare
from engine.step import LONGEST_TEXT
from engine.table import LONGEST_NAME
from grammar.documents.report import Report

T = TypeVar("T")
TOO_MANY = "entr|y|ies beyond Lantern's limits"
# The least maximum that means an immunity: Foundry writes 999, and people write 99.
IMMUNE = 99


def shortened(text: str, report: Report, longest: int = LONGEST_TEXT) -> str:
    if len(text) <= longest:
        return text
    report.left["ending|s of overlong text"] += 1
    return textwrap.wrap(text[: longest + 1], longest)[0]


def in_pieces(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(piece for text in texts for piece in textwrap.wrap(text, LONGEST_TEXT)))


def at_most(most: int, entries: Sequence[T], report: Report) -> list[T]:
    report.left[TOO_MANY] += len(entries[most:])
    return list(entries[:most])


def numbered(name: str, taken: set[str]) -> str:
    """The name, with a number after it if it is taken. `taken` gains it."""
    others = (f"{name[: LONGEST_NAME - 6]} {place}" for place in count(2))
    free = next(each for each in others if bare(each) not in taken) if bare(name) in taken else name
    taken.add(bare(free))
    return free
