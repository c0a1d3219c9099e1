"""English, once for all: numbers, word lists, stems and likeness. Here, the pieces that replies need."""

import re
from collections.abc import Iterable

from grammar.english.numbers import spell

PRONOUNS = {"she": ("she", "her", "her"), "he": ("he", "him", "his"), "they": ("they", "them", "their")}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def number(value: int) -> str:
    """In words, so that every voice says it the same way."""
    if value < 0:
        return f"minus {number(-value)}"
    return spell(value).replace(" ", "-") if value < 100 else str(value)


def ordinal(value: int) -> str:
    return _ORDINALS[value - 1] if 0 < value <= len(_ORDINALS) else f"number {number(value)}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{number(count) if count else 'no'} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = list(items) or [""]
    if any("," in item for item in (*first, final)):
        return "; ".join((*first, final))
    return f"{', '.join(first)} {last} {final}" if first else final


def faces(dice: Iterable[int]) -> str:
    return listed(map(number, dice))


def sentence(text: str) -> str:
    """With a capital and a full stop. The rest of a player's text is left alone."""
    return text[:1].upper() + text[1:] + ("" if re.search(r"[.?!]\"?$", text) else ".")


def quoted(text: str) -> str:
    return f'"{text}"'
