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
# To tell anything; and the most that only join a name to a role, as "there is a … called" does.
_FEWEST_WORDS, _FRAME_WORDS = 2, 3
# What opens a sentence that is an order to Lantern, and no statement.
_ORDER = re.compile(
    r"(?i):|\b(add|remember|note|introduce|call|write|jot|put|npc)\b"
    r"|\b(new|minor|side) (character|place|location)\b"
)
# Where a name or a role ends, and more is said.
_DESCRIBING = re.compile(
    r"[,.] (?<!\b[DMS][rt]\. )(?<!Mrs\. )| (?=(?:who|which|where|and (?:he|she|they|it|we))\b)"
)
_CAPITAL = r"(?:(?:Mrs?|Ms|Dr|St)\.|[A-Z][\w'-]+)"
_NAME = rf"(?P<text>(?:the )?{_CAPITAL}(?:(?: of| the| de| van| von)* {_CAPITAL})*)"
_ROLE = r"(?P<role>(?:(?i:an?|the|her|his|our|their)|[A-Z]\w+'s)(?: (?!(?:an?|the|is|to)\b)[\w'-]+){1,4}?)"
# These say that they give a name.
_NAMING = [
    re.compile(rf"^{_ROLE} is an? \w+ (?:called|named) {_NAME}"),
    re.compile(rf"\b{_ROLE}(?:(?: here| is|'s|,)? (?:called|named)|'s name is) {_NAME}"),
]
# These only have the shape of an introduction.
_STATING = [
    re.compile(rf"^{_ROLE} is {_NAME}(?=[,.]| and | who |$)"),
    re.compile(rf"^(?i:there's|there is|we meet) (?P<role>an? [^,.]+), {_NAME}(?=[,.]|$)"),
    re.compile(rf"^{_NAME} is (?P<role>(?:an?|the|her|his|our|(?:{_CAPITAL} )*[A-Z]\w+'s) .*)"),
    re.compile(rf"^{_NAME} (?P<role>)(?:runs|owns|manages|works|keeps|sells) "),
]
# What no name has: a clause's verb, or a whole phrase before its first capital.
_NO_NAME = re.compile(r"\b(is|are|was|were|has|have|had)\b|'re\b|^([a-z]\S* ){2,}the [A-Z]")
_CONVERSING = frozenset({"i", "me", "my", "you", "your"})
_NO_ROLE = re.compile(r"(?i)an? (new |minor |side )*(character|npc|place|person|location)")
_DETERMINERS = kinds.OWNERS | {"a", "some", "one"}
# In "the woman at the mill", the noun that says what she is comes before one of these.
_QUALIFYING = frozenset({"at", "in", "on", "of", "from", "by", "with", "who", "that", "where", "we", "next"})
_QUALIFYING |= {"behind", "near", "outside", "under", "across", "up", "down"}


def stated(sentence: str, *, plainly: bool = False) -> dict[str, Any]:
    """The name and the role, where capitals and the shape of the sentence show them."""
    shapes = _NAMING if plainly else (*_NAMING, *_STATING)
    found = next(filter(None, (shape.search(sentence) for shape in shapes)), None)
    if not found or kinds.SMALL_WORDS.issuperset(keys(found["text"])):
        return {}
    # One character may be talking to another.
    if not _CONVERSING.isdisjoint(keys(sentence[: found.end()])):
        return {}
    role = _DESCRIBING.split(found["role"])[0].rstrip(".")
    role = role[:1].lower() + role[1:] if not _DETERMINERS.isdisjoint(keys(role)[:1]) else role
    return {"text": found["text"]} | ({"role": role} if role and not _NO_ROLE.fullmatch(role) else {})


def in_full(given: Mapping[str, Any], sentence: str) -> dict[str, Any]:
    """With all that the sentence says of them. A statement is kept as it was said, so as not to garble it."""
    shown = stated(sentence)
    slots = {slot: value for slot, value in given.items() if not shown or slot != "role"} | shown
    name = _DESCRIBING.split(slots.get("text", ""), maxsplit=1)[0]
    if not name or name not in sentence:
        return slots
    before, _, after = sentence.partition(name)
    after, role = _REQUEST.sub("", after).rstrip(" ."), slots.pop("role", "")
    rest = after.strip(" ,;:.").removeprefix("is ")
    # The examples may have found a role on each side of the name, and joined the two.
    role = "" if name in role else _DESCRIBING.split(role)[0]
    role = role if not kinds.FUNCTION_WORDS.issuperset(keys(role)) else ""
    leads = role and role.casefold() in before.casefold()
    if not leads and not _DETERMINERS.isdisjoint(keys(rest)[:1]):
        role = _DESCRIBING.split(rest)[0]
    elif not leads and not _QUALIFYING.isdisjoint(keys(role)[:1]):
        role = ""
    if not leads and role:
        rest = rest.partition(role)[2].strip(" ,.") if rest.startswith(role) else rest
    whole = f"{before}{name}{after}"
    if not _ORDER.search(before) and len(whole.split()) > len(f"{name} {role}".split()) + _FRAME_WORDS:
        rest = whole
    described = {"role": role, "detail": rest if len(rest.split()) >= _FEWEST_WORDS else ""}
    return slots | {"text": name} | {slot: words for slot, words in described.items() if words}


def is_no_name(words: str) -> bool:
    return bool(_NO_NAME.search(words))


def completed(given: Mapping[str, Any]) -> dict[str, Any]:
    slots = dict(given)
    if "role" in slots and (parted := _parted(slots["role"], slots.get("text", ""))):
        slots["role"], slots["text"] = parted
    if "text" in slots:
        slots["text"] = dictation.name(slots["text"])
    if said := keys(slots.get("role", "")):
        owned = said[0] in _DETERMINERS or ("is" in said[1:3] and slots["role"][0].isupper())
        slots["role"] = slots["role"] if owned else f"the {slots['role']}"
    if slots.get("text") and slots["text"] in slots.get("detail", ""):
        slots["as_said"] = True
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
