"""Finding the game master's secrets in a text."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, process

HIDDEN = "something hidden"
_CLOSE = 75
_SHORT = 4
_WORDS_OF_A_NAME = 4


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def found_in(secrets: Iterable[str], text: str) -> list[str]:
    said = f" {' '.join(words(text))} "
    return [secret for secret in secrets if (core := _core(secret)) and f" {' '.join(core)} " in said]


def proper_names(secrets: Iterable[str]) -> list[str]:
    short = (secret.split() for secret in secrets if len(secret.split()) <= _WORDS_OF_A_NAME)
    return [word for each in short for word in each if word[0].isupper() and len(word) > _SHORT]


def resembling(secrets: Iterable[str], text: str, close: int = _CLOSE) -> set[str]:
    """The words of the text that are in a secret, or may be one of its words misheard."""
    hidden = set(words(" ".join(secrets)))
    return {
        word
        for word in words(text)
        if word in hidden
        or (len(word) > _SHORT and process.extractOne(word, hidden, scorer=fuzz.ratio, score_cutoff=close))
    }


def without(secrets: Iterable[str], text: str) -> str:
    for secret in sorted(found_in(secrets, text), key=len, reverse=True):
        pattern = r"[\W_]+".join(map(re.escape, _core(secret)))
        text = re.sub(rf"(?i)(?<![^\W_])(?:(?:the|an?) )?{pattern}(?![^\W_])", HIDDEN, text)
    return text


def _core(secret: str) -> list[str]:
    found = words(secret)
    return found[1:] if found[1:] and found[0] in ("the", "a", "an") else found
