"""Tells a near speaker from the talk behind them, which leaves no pause for the speech detector to find."""

from voice.detection import FRAME
from voice.recording import Samples

# Fourteen decibels. One speaker often trails off by ten.
_WELL_BELOW = 0.04


def power(frame: Samples) -> float:
    return float(frame @ frame) / len(frame)


def floor(samples: Samples) -> float:
    """The power under which a frame is not this speaker's."""
    return _floor([power(frame) for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)])


def lull(powers: list[float]) -> int:
    """For how many frames the sound has stayed well below the speaker."""
    least = _floor(powers)
    return next(count for count, each in enumerate(reversed(powers)) if each >= least)


def _floor(powers: list[float]) -> float:
    # Not the very loudest frame, which may be a cup set down.
    return _WELL_BELOW * sorted(powers)[-min(len(powers), 6)]
