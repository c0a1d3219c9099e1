"""The relation and the reason that come with a Loved One's name: "her brother Sam, because he raised her"."""

import re
from collections.abc import Sequence

from grammar.english.kinds import FUNCTION_WORDS, HESITATIONS, NEGATIONS

_KIN = (
    "mother|mum|mom|mam|father|dad|daddy|parent|brother|sister|twin|son|daughter|child|kid|boy|girl|baby|"
    "wife|husband|partner|fianc[eé]e?|girlfriend|boyfriend|lover|ex|aunt|auntie|uncle|cousin|niece|nephew|"
    "gran|granny|grandma|grandpa|grandad|nan|nana|friend|mate|buddy|neighbou?r|flatmate|roommate|lodger|"
    "colleague|boss|mentor|teacher|student|pupil|apprentice|assistant|landlady|landlord"
)
_NOUN = rf"(?:step|grand|god)?(?:{_KIN})(?:-in-law)?"
_FRAMING = (
    "called named who because name names one ones first second third last next choice pick person people"
)
_SMALL = "|".join(sorted({*FUNCTION_WORDS, *HESITATIONS, *NEGATIONS, *_FRAMING.split()}))
_WORD = rf"(?!(?:{_SMALL})\b(?!-))[\w-]+"
_OWNER = r"(?:my|her|his|their|our)"
_KINSHIP = rf"(?P<relation>(?:{_WORD} ){{0,2}}{_NOUN})"
_ANYONE = rf"(?P<relation>(?:{_WORD} ){{0,2}}{_WORD})"
_CALLED = r"(?:,? (?:is|called|named|is called))?"
# Anything that is someone's is a relation, unless it may be the end of a reason. Then only a known one is.
_BEFORE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b{_OWNER} {_ANYONE}{_CALLED} $",
        rf"(?:^|\band )(?:{_OWNER}|an?) {_ANYONE}{_CALLED},? $",
        rf"(?:^|[,.;]|\b(?:and|is|are|has|got|then)\b|'s) ?(?:{_OWNER}|an?|the) {_KINSHIP}{_CALLED},? $",
        rf"(?:^|[,.;]|\band\b) ?(?P<relation>{_NOUN}){_CALLED} $",
    )
]
_AFTER = re.compile(
    rf"[ ,]*(?:(?:who|he|she|that)(?:'?s| is) |is )?(?:{_OWNER}|the) {_KINSHIP}"
    r"(?=\s*(?:$|[,.;]|(?:and|because|since|who)\b))",
    re.IGNORECASE,
)
# These join a reason to the name as it stands.
JOINING = re.compile(r"(?:because|since|who|whos|whom|whose|from|though|although|even)\b", re.IGNORECASE)
_TELLING = re.compile(rf"{JOINING.pattern}|(?:he|she|they|hes|shes|we)\b", re.IGNORECASE)
# What comes before a reason without being a part of it: "and he loves her".
_LOVING = re.compile(
    r"^(?:and\s+)?(?:(?:whom?\s+)?(?:\w+\s+){1,3}?(?:loves?|adores?|cares? (?:about|for))"
    r"(?:\s+\w+){0,3}?,?\s+(?=(?:because|since|'?cause|cos|cuz)\b))?",
    re.IGNORECASE,
)
_LEADING_ON = re.compile(
    r"(?:[,;.]|\s(?:and|plus|then|also)\b)"
    r"(?:[\s,.;]|\b(?:and|plus|then|also|um|uh|oh|old|little|young|finally|maybe|there's)\b)*$",
    re.IGNORECASE,
)


def without_relation(said: str) -> str:
    """The examples may leave out the "her" of "Lucy, her best friend", which is still one person."""
    return re.sub(rf"^([^,]+), (?:{_OWNER} )?(?![A-Z]){_KINSHIP}$", r"\1", said)


def people(sentence: str, names: Sequence[str], most: int) -> list[str]:
    """Without what only tells who someone is: "Lucy, her friend" is one person, "Lucy and her friend" two."""
    kept = list(names[:1])
    for name in names[1:]:
        relation = re.sub(rf"(?i)^{_OWNER} ", "", name)
        # In a list of the right length, "Tom, her mum and Pat" are three.
        ending = r"\b" if len(names) > most else r"\W*(?:$|because\b|who\b)"
        beside = rf"(?i){re.escape(kept[-1])},? {_OWNER} (?:\w+ )?{re.escape(relation)}{ending}"
        is_relation = re.fullmatch(rf"(?i){_KINSHIP}", relation) and re.search(beside, sentence)
        if not (is_relation or (names[0] in sentence and _is_in_a_reason(name, sentence))):
            kept.append(name)
    return kept


def _is_in_a_reason(name: str, sentence: str) -> bool:
    """With no capital, as "hospital" is in "Dot, who saw her through hospital, and Ray"."""
    within = rf"\b(?:who|because|since)\b(?:(?! and )[^,.;])* {re.escape(name.lower())}\b"
    return name not in sentence and bool(re.search(within, sentence))


def bonds(sentence: str, names: Sequence[str]) -> list[tuple[str, str]] | None:
    """The relation and the reason of each name, either of which may be empty. None if a name is not there."""
    gaps, rest = [], " ".join(sentence.replace("\u2019", "'").split())
    for name in names:
        if not (found := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", rest, re.IGNORECASE)):
            return None
        gaps.append(rest[: found.start()])
        rest = rest[found.end() :]
    gaps.append(rest)
    result = []
    before = _before(gaps[0])
    for at, gap in enumerate(gaps[1:], 1):
        relation = before["relation"] if before else ""
        last = at == len(names)
        # In "Tom, her brother Sam" the relation is Sam's. In "Tom, her brother, Sam" it is Tom's.
        if not relation and (after := _AFTER.match(gap)) and (last or gap[after.end() :].strip()):
            relation, gap = after["relation"], gap[after.end() :]
        before = None if last else _before(gap)
        if before:
            gap = gap[: before.start()]
        elif not last and ", and " in gap:
            gap = gap.rpartition(", and ")[0]
        result.append((relation.lower() if relation.istitle() else relation, _reason(gap)))
    return result


def _before(gap: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(gap) for pattern in _BEFORE)), None)


def _reason(words: str) -> str:
    words = _LEADING_ON.sub("", words).strip(" ,;:.!?-")
    words = _LOVING.sub("", words)
    words = re.sub(r"^'?(?:cause|cos|cuz)\b", "because", words)
    return words if _TELLING.match(words) and " " in words else ""
