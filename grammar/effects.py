"""What a command would do, in English, from the patterns in a game's effects.yaml."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from grammar.english import listed, number

_FIELD, _OPTIONAL = re.compile(r"\{(\w+)\}"), re.compile(r"\[([^\[\]]*)\]|([^\[\]]+)")


def effect(
    patterns: str | list[str], fields: Mapping[str, Any], words: Mapping[str, str], riders: Mapping[str, str]
) -> str:
    """The first pattern that has its fields. A part in square brackets is left out if it lacks one.

    A field that the pattern has no place for adds its rider.
    """

    def filled(text: str) -> str | None:
        if any(fields.get(name) in (None, "", []) or fields[name] is False for name in _FIELD.findall(text)):
            return None
        return _FIELD.sub(lambda field: _said(field[1], fields[field[1]], words), text)

    for pattern in [patterns] if isinstance(patterns, str) else patterns:
        parts = [
            filled(needed) if needed else filled(optional) or ""
            for optional, needed in _OPTIONAL.findall(pattern)
        ]
        if None not in parts:
            placed = {*_FIELD.findall(pattern), *(("name", "child") if "{who}" in pattern else ())}
            more = (filled(rider) for name, rider in riders.items() if name not in placed)
            return ", ".join(["".join(filter(None, parts)), *filter(None, more)])
    return ""


def _said(name: str, value: Any, words: Mapping[str, str]) -> str:
    if isinstance(value, list):
        # A number after a name belongs to it, as in "bruised two".
        entries: list[str] = []
        for before, each in pairwise([None, *value]):
            owner = f"{entries.pop()} " if isinstance(each, int) and isinstance(before, str) else ""
            entries.append(owner + _said(name, each, words))
        return listed(entries)
    if f"{name} {value}" in words or value is True:
        return words.get(f"{name} {value}", "")
    return number(value) if isinstance(value, int) else str(value).replace("_", " ")
