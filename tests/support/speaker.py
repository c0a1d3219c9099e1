"""A speaker that plays only when a test lets time pass."""

import numpy as np

from voice.output import Output
from voice.sounds import SOUND_RATE


class HeldSpeaker(Output):
    live = True

    def __init__(self):
        super().__init__(print)

    def play(self):
        pass

    def close(self):
        pass

    def sound(self, seconds=None):
        """So many seconds, or all that is queued."""
        if seconds:
            return self._pull(round(seconds * SOUND_RATE), SOUND_RATE)
        blocks = [np.zeros(0)]
        while self.is_busy():
            blocks.append(self.sound(0.05))
        return np.concatenate(blocks)
