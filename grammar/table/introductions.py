"""Making a name and a role of the words that introduce a minor character or a place."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from grammar import dictation
from grammar.data import read
from grammar.english import kinds
from grammar.english.sounds import stem
from grammar.english.tokens import keys

_PLACES = frozenset(stem(key) for word in read(Path(__file__).with_name("places.yaml")) for key in keys(word))
_COMPOUNDING = tuple(map(stem, ("boat", "house", "mill", "yard", "room", "shop", "works")))
# In "the woman at the mill", the noun that says what she is comes before one of these.
_QUALIFYING = frozenset({"at", "in", "on", "of", "from", "by", "with", "who", "that", "where", "we", "next"})
_QUALIFYING |= {"behind", "near", "outside", "under", "across", "up", "down"}


def completed(given: Mapping[str, Any]) -> dict[str, Any]:
    slots = dict(given)
    if "role" not in slots and ", " in slots.get("text", ""):
        slots["text"], slots["role"] = slots["text"].split(", ", 1)
    if "role" in slots and (parted := _parted(slots["role"], slots.get("text", ""))):
        slots["role"], slots["text"] = parted
    if "text" in slots:
        slots["text"] = dictation.name(slots["text"])
    if said := keys(slots.get("role", "")):
        owned = said[0] in kinds.OWNERS | {"some", "one"} or "is" in said[1:3]
        slots["role"] = slots["role"] if owned else f"the {slots['role']}"
    if _is_a_place(slots.get("role", "")):
        slots["somewhere"] = True
    return slots


def _is_a_place(role: str) -> bool:
    said = keys(role)
    end = next((at for at, key in enumerate(said) if at and key in _QUALIFYING), len(said))
    noun = stem(said[end - 1]) if said else ""
    # A windmill is a mill, but a steward is no ward.
    return noun in _PLACES or noun.endswith(_COMPOUNDING)


def _parted(role: str, name: str) -> tuple[str, str] | None:
    """In "call the harbour master Okafor", only the capital shows where the name begins."""
    words = (name or role).split()
    start = next((at for at, word in enumerate(words) if word[0].isupper()), 0)
    if not start or not (kinds.FUNCTION_WORDS | kinds.TITLES).isdisjoint(keys(" ".join(words[:start]))):
        return None
    return " ".join([role] * bool(name) + words[:start]), " ".join(words[start:])
