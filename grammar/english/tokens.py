"""Text to tokens. Templates, names and sentences all pass through here, so they meet in one spelling."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from grammar.english import kinds, numbers

_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_PIECE = re.compile(
    # An X-ray is one word, or "a card out of X-rays" would come near to the X card.
    r"x-ray[a-z]*|"
    rf"{_LETTERS}(?:'{_LETTERS})*|'s\b|\d(?:st|nd|rd|th)\b|\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+(?:[./]\d+)*|[-+%&]",
    re.IGNORECASE,
)
# One character for one, so that offsets hold for the text as it was written.
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u02bc`\u2212\u2013\u2010\u2011", "''''----")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})
_PAUSE = re.compile(r"[,.;:!?…\u2014\n]|\s-|-\s")
_BRITISH = [
    (re.compile(pattern), american)
    for pattern, american in (
        (r"(?<=\w{3})our(?=(s|ed|ing|ite|ites|able|hood|ful)?$)", "or"),
        (r"(?<=\w{3}[iy])s(?=(e|es|ed|ing|ation|ations)$)", "z"),
        (r"(?<=\w{2}[tb])re(?=s?$)", "er"),
        (r"(?<=\w{3}e)ll(?=(ed|ing|er|ers)$)", "l"),
    )
]
_SIGNS = {"+": "plus", "%": "percent", "&": "and"}
_MOST_DIGITS = 12


@dataclass(frozen=True, slots=True)
class Token:
    # The spelling that is compared. For a number, its digits.
    key: str
    # How it is read aloud. Empty for the second half of a contraction.
    spoken: str
    start: int
    end: int
    # Part of the same written word as the token before: "d20", "worn-out", "don't".
    attached: bool = False
    after_pause: bool = False
    # The dash of "bruised-2" and "power-2", which may or may not be a minus.
    dash: bool = False

    @property
    def number(self) -> int | None:
        return int(self.key) if self.key.isdecimal() and len(self.key) <= _MOST_DIGITS else None

    @property
    def numeric(self) -> bool:
        return self.key[:1].isdecimal()


def tokenize(text: str) -> list[Token]:
    text = text.translate(_PLAIN_MARKS)
    tokens: list[Token] = []
    for piece in _PIECE.finditer(text):
        start, end = piece.span()
        before = tokens[-1] if tokens else None
        gap = text[before.end : start] if before else " "
        attached = gap in ("", "-") and not (before and before.dash)
        pause = bool(before and _PAUSE.search(gap)) and not (before and before.key in ("doctor", "mister"))
        if piece[0] == "-":
            dash = bool(before and not gap and not before.numeric)
            if text[end : end + 3].lstrip()[:1].isdecimal():
                tokens.append(Token("minus", "" if dash else "minus", start, end, False, pause, dash))
            continue
        percentile = piece[0] == "%" and before and before.key == "d"
        for key, spoken in _read("100" if percentile else piece[0]):
            tokens.append(Token(key, spoken, start, end, attached, pause))
            attached, pause = True, False
    return _join_numbers(tokens)


def keys(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokenize(text) if not token.dash)


def say(text: str) -> tuple[str, ...]:
    """The lower-case words in which a text is read aloud."""
    return tuple(word for token in tokenize(text) for word in token.spoken.split())


@lru_cache(maxsize=4096)
def _read(piece: str) -> tuple[tuple[str, str], ...]:
    if piece in _SIGNS:
        return ((_SIGNS[piece], _SIGNS[piece]),)
    digits = piece.replace(",", "")
    if digits.isdecimal() and len(digits) <= _MOST_DIGITS:
        # "007" is read digit by digit.
        values = [int(digit) for digit in digits] if digits[0] == "0" else [int(digits)]
        return tuple((str(value), numbers.spell(value)) for value in values)
    decomposed = unicodedata.normalize("NFKD", piece).casefold().translate(_PLAIN_LETTERS)
    word = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    word = kinds.ABBREVIATIONS.get(word, word)
    first, *rest = (_american(part) for part in _expand(word.replace("-", "")))
    word = word.replace("-", " ")
    return ((first, word), *((key, "") for key in rest))


def _expand(word: str) -> list[str]:
    if word in kinds.CONTRACTIONS:
        return kinds.CONTRACTIONS[word].split()
    for ending, meaning in kinds.ENDINGS.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending).replace("'", "")
            return [stem, meaning] if stem else [meaning]
    return [word.replace("'", "")]


def _american(word: str) -> str:
    for pattern, american in _BRITISH:
        word = pattern.sub(american, word)
    return kinds.SPELLINGS.get(word, word)


def _join_numbers(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        token, length = tokens[at], 1
        reach = 20 if numbers.NUMBER_WORDS.intersection(part.key for part in tokens[at : at + 2]) else 2
        ahead = _until_pause(tokens[at : at + reach]) if token.key in _OPENS_NUMBER else []
        if ahead[:2] in (["double", "oh"], ["double", "o"]):
            joined += [replace(part, key="0") for part in tokens[at : at + 2]]
            at += 2
            continue
        value, end = numbers.read(ahead, int(ahead[:2] in (["a", "hundred"], ["a", "thousand"])))
        if end:
            length = end
            spoken = " ".join(part.spoken for part in tokens[at : at + end]).strip()
            token = replace(token, key=str(value), spoken=spoken, end=tokens[at + end - 1].end)
        joined.append(token)
        at += length
    return joined


_OPENS_NUMBER = numbers.NUMBER_WORDS | {"a", "double"}


def _until_pause(tokens: list[Token]) -> list[str]:
    end = next((at for at, token in enumerate(tokens) if at and token.after_pause), len(tokens))
    return [token.key for token in tokens[:end]]
