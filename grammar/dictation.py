"""Making lists and names of dictated words."""

import re

from grammar.english.kinds import TITLES

# A quick "and" is written down as "an" or "N.". With a capital, "An" is a name.
_AND = r"(?:and|&|(?-i:an)|'?n['.]?)"
_SEPARATOR = re.compile(rf"\s*[,;]\s*(?:{_AND}\s+)?|\s+{_AND}\s+|(?<=\w{{4}})\.\s+", re.IGNORECASE)
_RELATION = re.compile(
    r"^(?:my|her|his|their|our)\s+(?:(?:best|little|old|big)\s+)?\w+\s+(?=\w)", re.IGNORECASE
)
_SPELLED = re.compile(r"(?:[^\W\d_][\s,.-]+)+[^\W\d_]\.?")


def name(text: str) -> str:
    """Letters spelled out are joined, and a name written all in small letters gets its capitals."""
    if _SPELLED.fullmatch(text):
        return re.sub(r"[\s,.-]", "", text).capitalize()
    return " ".join(word.capitalize() for word in text.split()) if text.islower() else text


def names(text: str, fewest_unmarked: int) -> list[str]:
    """Recognizers often leave commas out: `fewest_unmarked` bare words in a row count as that many names."""
    if _SPELLED.fullmatch(text):
        return [name(text)]
    parts = [_RELATION.sub("", part) for part in _SEPARATOR.split(text) if part.strip()]
    if parts and "," not in text:
        first, last = _each(parts[0]), _each(parts[-1])
        if len(first) >= fewest_unmarked if len(parts) == 1 else len(parts) == 2 and len(last) == 1:
            parts = [*first, *parts[1:]]
    return [name(part) for part in parts]


def topics(text: str) -> list[str]:
    parts = re.split(r"\s*[,;]\s*(?:(?:and|or)\s+)?|\s+(?:and|or)\s+", " ".join(text.split()))
    return [re.sub(r"(?i)^no\s+", "", part) for part in parts if part]


def _each(text: str) -> list[str]:
    people: list[str] = []
    for word in text.split():
        if people and people[-1].split()[-1].rstrip(".").casefold() in TITLES:
            people[-1] += f" {word}"
        else:
            people.append(word)
    return people
