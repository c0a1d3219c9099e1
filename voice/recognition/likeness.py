"""How alike two texts sound, judged from their spelling."""

import re

import jellyfish
from rapidfuzz.distance import Indel, Levenshtein


def letters(text: str) -> str:
    """Without spaces, since recognizers put the gaps between words in different places."""
    return re.sub(r"[\W_]", "", text.casefold())


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return (
        sum(Indel.normalized_similarity(*pair) for pair in zip(_forms(one), _forms(other), strict=True)) / 2
    )


def distance(one: str, other: str) -> float:
    """Roughly, the number of sounds that differ."""
    return sum(Levenshtein.distance(*pair) for pair in zip(_forms(one), _forms(other), strict=True)) / 2


def _forms(text: str) -> tuple[str, str]:
    spelling = letters(text)
    # Metaphone has nothing to say about digits or other alphabets.
    return spelling, jellyfish.metaphone(spelling) or spelling
