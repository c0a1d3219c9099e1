"""Making a name and a role of the words that introduce a minor character or a place."""

import re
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
# What may close the sentence, and is said to Lantern.
_REQUEST = re.compile(
    r"(?i)[,.;] (and |so |please )?(remember|add|note|put|write|keep|make|please|thanks)\b.*"
)
_FEWEST_WORDS = 3
# Where a name ends and more is said of it; and a role just before the name, as in "a waitress here called".
_DESCRIBING = re.compile(r", | (?=(?:who|which|where|and (?:he|she|they|it))\b)")
_ROLE_FIRST = re.compile(
    r"(?i)\b(an? (?!(?:new |minor )*(?:character|npc|place|person))[\w -]+?)(?: here)? (?:called|named) $"
    r"|\b(the [\w -]+)'s name is $"
)
_TITLED = re.compile(r"((?:[A-Z][\w.'-]* )+?[A-Z][\w'-]*) (?!(?:of|the|and|de|van|von|in|on|at)\b)[a-z]+ ")
_DETERMINERS = kinds.OWNERS | {"a", "some", "one"}
# In "the woman at the mill", the noun that says what she is comes before one of these.
_QUALIFYING = frozenset({"at", "in", "on", "of", "from", "by", "with", "who", "that", "where", "we", "next"})
_QUALIFYING |= {"behind", "near", "outside", "under", "across", "up", "down"}


def in_full(given: Mapping[str, Any], sentence: str) -> dict[str, Any]:
    """With all that the sentence goes on to say of them, which no slot need have marked."""
    slots = dict(given)
    name = _DESCRIBING.split(slots.get("text", ""), maxsplit=1)[0]
    # Capitals show where a name ends that has run on, or has not been found at all.
    if titled := _TITLED.match(name or sentence):
        name = titled[1]
    if not name or name not in sentence:
        return slots
    before, _, after = sentence.partition(name)
    rest, role = _REQUEST.sub("", after).strip(" ,;:.").removeprefix("is "), slots.pop("role", "")
    # The examples may have found a role on each side of the name, and joined the two.
    role = "" if name in role else role if role in sentence else role.partition(", ")[0]
    role = role if not kinds.FUNCTION_WORDS.issuperset(keys(role)) else ""
    if not (role and role in before) and (led := _ROLE_FIRST.search(before)):
        role = led[1] or led[2][0].lower() + led[2][1:]
    elif not (role and role in before) and not _DETERMINERS.isdisjoint(keys(rest)[:1]):
        role, rest = rest, ""
    elif role and role in rest and keys(role)[0] in _QUALIFYING:
        role = ""
    elif role and role in rest:
        role, rest = rest[rest.index(role) :], ""
    described = {"role": role, "detail": rest if len(rest.split()) >= _FEWEST_WORDS else ""}
    return slots | {"text": name} | {slot: words for slot, words in described.items() if words}


def completed(given: Mapping[str, Any]) -> dict[str, Any]:
    slots = dict(given)
    if "role" in slots and (parted := _parted(slots["role"], slots.get("text", ""))):
        slots["role"], slots["text"] = parted
    if "text" in slots:
        slots["text"] = dictation.name(slots["text"])
    if said := keys(slots.get("role", "")):
        owned = said[0] in _DETERMINERS or ("is" in said[1:3] and slots["role"][0].isupper())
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
