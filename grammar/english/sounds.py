"""Which words could have been misheard or mistyped as which."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from grammar.english import costs, kinds, tokens

_SAME_SOUND = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"ph", "f"),
        (r"ight$", "ite"),
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"c(?=[eiy])", "s"),
        (r"ch(?=[rl])|ck|c(?!h)|q", "k"),
        (r"z", "s"),
        (r"(?<=[aeiou])h(?![aeiouy])|(?<=[jrw])h", ""),
        (r"(?<=(\w))\1e$", ""),
        (r"(?<=\w\w)(ie|ey|ee)$|(?<=[^aeiou])y", "i"),
        (r"ea", "ee"),
        (r"(?<=[ao])y", "i"),
        (r"ai([^aeiou])$", r"a\1e"),
        (r"([^aeiou])\1", r"\1"),
    )
]
_HOMOPHONES = {word: group[0] for group in sorted(kinds.HOMOPHONES) for word in group}
_OPPOSITE = re.compile(r"^(un|dis|de|in|re|non)(?=..)")
_INFLECTED = re.compile(r"(\w{3,}?)(ing|ies|ied|ed|es|(?<!s)s|e|(?<![aeiou])y)")
# A silent e after these is part of the word: "scared" is not "scarred".
_ONE_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_CLOSE_SPELLING = 70
_LONGEST_WORD = 40


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """Equal for words that are said alike, vowels included: Ann and Anne, but not Dan and Don."""
    word = _HOMOPHONES.get(word, word)
    for pattern, same in _SAME_SOUND:
        word = pattern.sub(same, word)
    return word


@lru_cache(maxsize=8192)
def _consonants(word: str) -> str:
    return jellyfish.metaphone(word) if word.isascii() else word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    base, ending = found.groups() if (found := _INFLECTED.fullmatch(word)) else (word, "")
    if ending in ("ing", "ed", "es", "e") and _ONE_SHORT_SYLLABLE.fullmatch(base):
        return f"{base}e"
    return re.sub(r"(\w)\1$", r"\1", base)


def stems(text: str) -> set[str]:
    """Of the words that mean something."""
    return {stem(key) for key in tokens.keys(text) if key not in kinds.FUNCTION_WORDS}


def alike(one: str, other: str) -> bool:
    """Whether two names could be taken for each other."""
    one, other = one.casefold(), other.casefold()
    return _consonants(one) == _consonants(other) and fuzz.ratio(one, other) >= _CLOSE_SPELLING


def likely(said: str, names: Iterable[str]) -> list[str]:
    """The names that hold all the words said, or else the one that is spelled most like them."""
    known = {name.casefold(): name for name in names}
    holding = [name for name in known.values() if stems(said) and stems(said) <= stems(name)]
    nearest = process.extractOne(
        said.casefold(), list(known), scorer=fuzz.ratio, score_cutoff=_CLOSE_SPELLING
    )
    return holding or ([known[nearest[0]]] if nearest else [])


def as_listed(written: str, names: Sequence[str]) -> str:
    """The name that a file means when it gives it again, perhaps with other punctuation or accents."""
    same = [name for name in names if "".join(tokens.keys(name)) == "".join(tokens.keys(written)) != ""]
    return same[0] if len(same) == 1 else written


def guarded(key: str) -> bool:
    """Words that repair may neither make nor lose."""
    return any(map(str.isdecimal, key)) or key in kinds.NEGATIONS or key in kinds.SIGNS


def distance(heard: str, meant: str) -> int | None:
    """The price of taking one word for the other, or None if they are nothing alike."""
    if heard == meant:
        return 0
    if guarded(heard) or guarded(meant) or {heard, meant} <= kinds.ORDINALS:
        return None
    if sound(heard) == sound(meant):
        return costs.HOMOPHONE
    if stem(heard) == stem(meant):
        return costs.INFLECTION
    if _OPPOSITE.sub("", heard) in (meant, _OPPOSITE.sub("", meant)) or _OPPOSITE.sub("", meant) == heard:
        return None
    letters = OSA.normalized_similarity(heard, meant)
    likeness = (
        max(letters, OSA.normalized_similarity(sound(heard), sound(meant)))
        + max(letters, OSA.normalized_similarity(_consonants(heard), _consonants(meant)))
    ) / 2
    # The fraction keeps the likelier of two guesses ahead.
    fraction = round(20 * (1 - likeness))
    if likeness >= 0.75 and min(len(heard), len(meant)) > 3 and sound(heard)[:1] == sound(meant)[:1]:
        return costs.CLOSE_SOUND + fraction
    if likeness >= 0.62:
        return costs.NEAR_SOUND + fraction
    return costs.FAR_SOUND + fraction if likeness >= 0.4 else None


class Lexicon:
    """Finds the likely words among many without measuring them all."""

    def __init__(self, words: Iterable[str], exact: Iterable[str] = ()) -> None:
        """The `exact` words are found in their other forms, but never guessed from their sound."""
        self.words = dict.fromkeys(words)
        self._words = [word for word in self.words if not guarded(word)]
        self.words |= dict.fromkeys(exact)
        self._forms: dict[str, list[str]] = {}
        for word in self.words:
            self._forms.setdefault(stem(word), []).append(word)
        self._sounds = [sound(word) for word in self._words]
        self._consonants = [_consonants(word) for word in self._words]
        self.near = lru_cache(maxsize=4096)(self._near)

    def extended(self, words: Iterable[str]) -> "Lexicon":
        return Lexicon([*self._words, *words], self.words)

    def _near(self, heard: str, dearest: int) -> dict[str, int]:
        found = {heard: 0} if heard in self.words else {}
        if dearest < costs.HOMOPHONE or len(heard) > _LONGEST_WORD or guarded(heard):
            return found
        for word in self._forms.get(stem(heard), ()):
            if (cost := distance(heard, word)) is not None and cost <= dearest:
                found[word] = cost
        cutoff = 50 if dearest >= costs.FAR_SOUND else 60
        for query, choices in ((sound(heard), self._sounds), (_consonants(heard), self._consonants)):
            for _, _, at in process.extract(query, choices, scorer=fuzz.ratio, limit=8, score_cutoff=cutoff):
                word = self._words[at]
                if word not in found and (cost := distance(heard, word)) is not None and cost <= dearest:
                    found[word] = cost
        return found
