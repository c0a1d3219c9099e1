"""Decides whose voice a voiceprint is."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice.speakers.network import Voiceprint


def identify(voiceprint: Voiceprint, known: Mapping[str, Sequence[Voiceprint]]) -> str | None:
    """The player whose lessons match, or None when unsure."""
    ranked = sorted(
        ((_likeness(voiceprint, each), name) for name, each in known.items() if each), reverse=True
    )
    if not ranked or ranked[0][0] < 0.8 or (len(ranked) > 1 and ranked[0][0] - ranked[1][0] < 0.03):
        return None
    return ranked[0][1]


def could_be(voiceprint: Voiceprint, lessons: Sequence[Voiceprint]) -> bool:
    """False only when it is plainly another person."""
    return not lessons or _likeness(voiceprint, lessons) >= 0.6


def _likeness(voiceprint: Voiceprint, lessons: Sequence[Voiceprint]) -> float:
    centre = np.mean(lessons, axis=0)
    return float(voiceprint @ centre / np.linalg.norm(centre))
