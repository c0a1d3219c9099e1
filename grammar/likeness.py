"""Whether two names could be taken for each other."""

from jellyfish import metaphone
from rapidfuzz import fuzz

CLOSE_SPELLING = 70


def alike(one: str, other: str) -> bool:
    one, other = one.casefold(), other.casefold()
    return metaphone(one) == metaphone(other) and fuzz.ratio(one, other) >= CLOSE_SPELLING
