"""Making lists, names and numbered entries of dictated words."""

import re
from collections.abc import Collection

from grammar.english import kinds
from grammar.english.tokens import Token, keys, tokenize

_SPELLED = re.compile(r"(?:[^\W\d_][\s,.-]+)+[^\W\d_]\.?")
_INITIALS = re.compile(r"(?:[^\W\d_]\.){1,2}[^\W\d_]\.?")
# A quick "and" is written down as "an" or "N.". With a capital, "An" is a name.
_QUICK_AND = re.compile(r" (?:an|'?[nN]['.]?) ")


def name(text: str) -> str:
    """Letters spelled out are joined, and a name written all in small letters gets its capitals."""
    if _INITIALS.fullmatch(text):
        return text.upper().removesuffix(".") + "."
    if _SPELLED.fullmatch(text):
        return re.sub(r"[\s,.-]", "", text).capitalize()
    return " ".join(word.capitalize() for word in text.split()) if text.islower() else text


def parts(text: str, joiners: Collection[str] = ("and",)) -> list[str]:
    """The speaker's own writing of each run of words between pauses and joining words."""
    tokens, runs = tokenize(text), list[list[Token]]()
    for before, token in zip([None, *tokens], tokens, strict=False):
        # The stop after an initial or a short title is no pause.
        short = before and before.end - before.start < 4 and text[before.end : token.start].strip() == "."
        if not runs or token.key in joiners or (token.after_pause and not short):
            runs.append([])
        runs[-1] += [] if token.key in joiners else [token]
    return [text[run[0].start : run[-1].end] for run in runs if run]


def without(text: str, leading: Collection[str]) -> str:
    """From its first word that is not one of these, or its last word."""
    tokens = tokenize(text)
    first = next((token for token in tokens if token.key not in leading), None)
    return text[(first or tokens[-1]).start :].strip() if tokens else text.strip()


def names(text: str, fewest_unmarked: int) -> list[str]:
    """Recognizers often leave commas out: `fewest_unmarked` bare words in a row count as that many names."""
    if _SPELLED.fullmatch(text):
        return [name(text)]
    found = [_past_the_relation(part) for part in parts(_QUICK_AND.sub(" and ", text))]
    if found and "," not in text:
        first, last = _each(found[0]), _each(found[-1])
        if len(first) >= fewest_unmarked if len(found) == 1 else len(found) == 2 and len(last) == 1:
            found = [*first, *found[1:]]
    return [name(part) for part in found]


def topics(text: str) -> list[str]:
    return [without(part, ("no",)) for part in parts(text, ("and", "or"))]


def numbered(text: str) -> list[tuple[str, int | None]]:
    """As in "hurt four, scare-3 and fire": each run of words, and the number that ends it, if one does."""
    found: list[tuple[str, int | None]] = []
    tokens, start = [token for token in tokenize(text) if not token.dash], 0
    for at, token in enumerate(tokens):
        closes = at + 1 == len(tokens) or tokens[at + 1].after_pause or tokens[at + 1].key == "and"
        value = kinds.NUMBER_HOMOPHONES.get(token.key) if closes and token.number is None else token.number
        if value is not None and (words := text[start : token.start].strip(" ,;:-")):
            found.append((words, value))
            start = token.end
    return found + ([(rest, None)] if (rest := text[start:].strip(" ,;:.")) else [])


def is_question(text: str) -> bool:
    return not (kinds.QUESTION_WORDS | kinds.ASKING | {"when", "whom", "am", "can", "could"}).isdisjoint(
        keys(text)[:1]
    )


def _past_the_relation(text: str) -> str:
    """ "Her best friend Lucy" is Lucy."""
    words = text.split()
    if len(words) < 3 or words[0].casefold() not in kinds.OWNERS - {"the"}:
        return text
    return " ".join(words[2 + (len(words) > 3 and words[1].casefold() in ("best", "little", "old", "big")) :])


def _each(text: str) -> list[str]:
    people: list[str] = []
    for word in text.split():
        if people and people[-1].split()[-1].rstrip(".").casefold() in kinds.TITLES:
            people[-1] += f" {word}"
        else:
            people.append(word)
    return people
