"""Finds the short silences inside an utterance, such as those between the names of a list."""

import numpy as np

from voice.recording import RATE, Samples

_HOP = RATE // 100
# Seventeen decibels, for so many hops. A room rings on, so a pause is never much quieter than that.
_WELL_BELOW, _SHORTEST = 0.02, 8


def pauses(samples: Samples) -> list[int]:
    """Where each one ends, in samples."""
    powers = (samples[: len(samples) // _HOP * _HOP].reshape(-1, _HOP) ** 2).mean(axis=1)
    loud = np.flatnonzero(powers >= _WELL_BELOW * powers.max(initial=0))
    return [int(end - _SHORTEST // 2) * _HOP for end in loud[1:][np.diff(loud) > _SHORTEST]]
