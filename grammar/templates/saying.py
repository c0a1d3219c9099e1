"""From a command back to words: the first template that can say it, said plainly."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from engine.command import Command
from grammar.english import kinds, numbers
from grammar.templates.tree import NOTHING, Choice, Fill, Group, Loop, Part, Template, Words

# For each set of slots that a part can fill, its plainest words.
_Ways = dict[frozenset[str], tuple[str, ...]]
_NO_SLOTS: frozenset[str] = frozenset()
# Optional words without which a sentence sounds like a telegram.
_KEPT = kinds.ARTICLES | {"with"}


def say(command: Command, templates: Iterable[Template]) -> str | None:
    slots = command.slots
    for template in templates:
        fixed = template.meaning.slots
        if template.meaning.intent != command.intent or not fixed.keys() <= slots.keys():
            continue
        needed = frozenset(name for name in slots if name not in fixed or fixed[name] != slots[name])
        if words := _ways(template.body, {name: slots[name] for name in needed}).get(needed):
            return " ".join("I" if word == "i" else word for word in words).replace(" 's", "'s")
    return None


def _ways(part: Part, slots: Mapping[str, Any]) -> _Ways:
    if isinstance(part, Words):
        return {_NO_SLOTS: part.spoken}
    if isinstance(part, Loop):
        return {_NO_SLOTS: ()}
    if isinstance(part, Choice):
        return _first_of(part, slots)
    if isinstance(part, Group):
        found: _Ways = {_NO_SLOTS: ()}
        for item in part.items:
            found = _followed(found, _ways(item, slots)) if found else found
        return found
    name = part.slot.name
    if isinstance(part, Fill):
        return {frozenset([name]): ()} if name in slots and slots[name] == part.value else {}
    return {frozenset([name]): (_value(slots[name]),)} if name in slots else {}


def _first_of(choice: Choice, slots: Mapping[str, Any]) -> _Ways:
    found: _Ways = {}
    for item in choice.items:
        found = _ways(item, slots) | found
    if NOTHING in choice.items and not _KEPT.issuperset(found[_NO_SLOTS]):
        found[_NO_SLOTS] = ()
    return found


def _followed(heads: _Ways, tails: _Ways) -> _Ways:
    found: _Ways = {}
    # What can be said early is said early.
    for before in sorted(heads, key=len, reverse=True):
        for after in tails:
            if not before & after:
                found.setdefault(before | after, heads[before] + tails[after])
    return found


def _value(value: Any) -> str:
    if isinstance(value, list):
        # A number after a name belongs to it, as in "bruised two and nosy".
        links = (" " if isinstance(a, str) and isinstance(b, int) else " and " for a, b in pairwise(value))
        return "".join(link + _value(entry) for link, entry in zip(("", *links), value, strict=False))
    return numbers.spell(value) if isinstance(value, int) else str(value)
