"""Signs that a sentence speaks of a command and does not give it."""

from collections.abc import Sequence
from itertools import pairwise

from grammar.english import kinds
from grammar.english.sounds import stem

_SIGNS = {
    name: frozenset(map(stem, words))
    for name, words in (
        ("negated", kinds.NEGATIONS),
        ("supposed", kinds.CONDITIONS),
        ("put_off", ("later", "yet", "nearly", "almost", "yesterday", "tomorrow", "eventually")),
        ("quoted", kinds.QUOTING),
    )
}
_MOOTING = frozenset(map(stem, ("should", "did", "was", "were", "has", "have", "would")))
NAMES = (*_SIGNS, "mooted", "asked")


def shown(stems: Sequence[str], asks: bool) -> list[str]:
    mooted = any(verb in _MOOTING and who in ("i", "we", "she", "he") for verb, who in pairwise(stems))
    mooted |= any(who == "we" and verb in ("could", "might") for who, verb in pairwise(stems))
    signs = [name for name, words in _SIGNS.items() if not words.isdisjoint(stems)]
    return signs + ["mooted"] * mooted + ["asked"] * asks
