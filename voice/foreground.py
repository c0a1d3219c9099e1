"""Finds the near speaker in an utterance that begins or ends with quieter talk from across the room."""

import numpy as np

from voice.recording import RATE, Samples

_FRAME = 2048
_HOP = 512
# Eleven decibels.
_WELL_BELOW = 0.08
# Words begin and end softly.
_BEFORE, _AFTER = round(0.25 * RATE), round(0.35 * RATE)
_WORTH_CUTTING = round(0.4 * RATE)


def foreground(samples: Samples) -> Samples:
    """From the first loud sound to the last. A recognizer would weave the quiet words into the command."""
    if len(samples) <= _FRAME:
        return samples
    powers = (np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[::_HOP] ** 2).mean(axis=1)
    loud = np.flatnonzero(powers >= _WELL_BELOW * powers.max()) * _HOP + _FRAME // 2
    start, end = loud[0] - _BEFORE, loud[-1] + _AFTER
    return samples[
        start if start > _WORTH_CUTTING else 0 : end if len(samples) - end > _WORTH_CUTTING else None
    ]
