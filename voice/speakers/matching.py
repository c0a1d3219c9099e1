"""Decides whose voice a voiceprint is."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice.speakers.speech import Voiceprint

# About nine in ten of a player's own commands are as alike as this, and few of a stranger's.
_ALIKE = 0.83
# Two players within this of each other are too often mistaken.
_LEAD = 0.02
# A speaker's own sentence all but never falls below this, though the lessons come from a few words.
_UNLIKE = 0.70
# A direction in which a player's lessons have this variance counts half as much as a steady one.
_VARIANCE = 0.005
# The lessons that are nearest, in words and in room, count most: one that is 0.1 nearer, e times as much.
_NEARNESS = 10
# Players raise their voices, so pitch may only tip the balance.
_AN_OCTAVE, _MOST_OCTAVES = 0.1, 0.5


def identify(voiceprint: Voiceprint, known: Mapping[str, Sequence[Voiceprint]]) -> str | None:
    """The player whose lessons match, or None when unsure."""
    likeness = {name: _likeness(voiceprint, lessons) for name, lessons in known.items() if len(lessons)}
    best = max(likeness.values(), default=0)
    close = [name for name, each in likeness.items() if each > best - _LEAD]
    return close[0] if best >= _ALIKE and len(close) == 1 else None


def could_be(voiceprint: Voiceprint, lessons: Sequence[Voiceprint]) -> bool:
    """False only when it is plainly another person."""
    return not len(lessons) or _likeness(voiceprint, lessons) >= _UNLIKE


def _likeness(voiceprint: Voiceprint, lessons: Sequence[Voiceprint]) -> float:
    """A cosine that makes little of the ways in which the lessons differ among themselves."""
    if any(lesson.shape != voiceprint.shape for lesson in lessons):
        return 0
    taught = np.array(lessons, np.float64)
    voice, voices = voiceprint[:-1], taught[:, :-1]
    weights = np.exp(_NEARNESS * (voices @ voice))
    pair = np.array([voice, weights @ voices / weights.sum()])
    # Woodbury's identity inverts the covariance at the size of the lessons, which is far below the voice's.
    spread = (voices - voices.mean(axis=0)) / np.sqrt(len(voices) * _VARIANCE)
    along = spread @ pair.T
    products = pair @ pair.T - along.T @ np.linalg.solve(np.eye(len(spread)) + spread @ spread.T, along)
    cosine = products[0, 1] / max(np.sqrt(products[0, 0] * products[1, 1]), 1e-9)
    octaves = abs(voiceprint[-1] - taught[:, -1].mean())
    return float(cosine - _AN_OCTAVE * min(octaves, _MOST_OCTAVES))
