"""The record of what each sign in the sound is worth, at each stage of hearing."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from grammar.data import read
from lantern.understanding.decision import Sounded

RECORD = Path(__file__).with_suffix(".yaml")
CALL, WORDS = "call", "words"
Signs = Mapping[str, float]

_WEIGHTS = read(RECORD)


def weigh(what: str, stage: str, rivals: Sequence[Signs]) -> list[Sounded]:
    """The chance of each. That none of them is so has a score of zero."""
    worth = [
        {name: _WEIGHTS[what][name]["weights"][stage] * value for name, value in signs.items()}
        for signs in rivals
    ]
    odds = [math.exp(sum(each.values())) for each in worth]
    return [Sounded(what, each / (1 + sum(odds)), told) for each, told in zip(odds, worth, strict=True)]
