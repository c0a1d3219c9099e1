"""Tells a near speaker from the talk behind them, which leaves no pause for the speech detector to find."""

from collections import deque

from voice.detection import FRAME
from voice.recording import Samples

# Fourteen decibels. One speaker often trails off by ten.
_WELL_BELOW = 0.04
# Eleven decibels below the quietest of the last few callers.
_FAINT, _REMEMBERED = 0.08, 12
# A word like "skip" is loud for no more frames than this.
_SHORT_VOWEL = 3


def power(frame: Samples) -> float:
    return float(frame @ frame) / len(frame)


def floor(samples: Samples) -> float:
    """The power under which a frame is not this speaker's."""
    return _floor(_powers(samples))


def lull(powers: list[float]) -> int:
    """For how many frames the sound has stayed well below the speaker."""
    least = _floor(powers)
    return next(count for count, each in enumerate(reversed(powers)) if each >= least)


class Callers:
    """How loud the players are. A "yeah" from across the room is far fainter than any of them."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_REMEMBERED)
        self._just_doubted = False

    def note(self, samples: Samples) -> None:
        self._levels.append(_level(_powers(samples), _SHORT_VOWEL))
        self._just_doubted = False

    def doubts(self, samples: Samples) -> bool:
        """Whether an answer is too faint to act on. A quiet player who answers again is believed."""
        faint = _level(_powers(samples), _SHORT_VOWEL) < _FAINT * min(self._levels, default=0.0)
        if faint and not self._just_doubted:
            self._just_doubted = True
            return True
        self.note(samples)
        return False


def _powers(samples: Samples) -> list[float]:
    return [power(frame) for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)]


def _floor(powers: list[float]) -> float:
    return _WELL_BELOW * _level(powers)


def _level(powers: list[float], frames: int = 6) -> float:
    # Not the very loudest frame, which may be a cup set down.
    return sorted(powers)[-min(len(powers), frames)]
