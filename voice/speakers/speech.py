"""One utterance, as the numbers that describe its voice."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from voice.foreground import foreground
from voice.recording import RATE, Samples
from voice.speakers.features import loud_seconds, pitch, spoken_frames
from voice.speakers.network import encode
from voice.speakers.rooms import in_other_rooms

# The network's unit vector, and then the pitch in octaves.
Voiceprint = NDArray[np.float32]

# In seconds, and in frames of speech. A bare "yes" is less, and says too little about its speaker.
_SHORTEST, _FEWEST = 0.75, 85
# The table waits for a voiceprint, and more would add little.
_MOST, _MOST_SOUND = 260, 4 * RATE
_MOST_TAUGHT = 8 * RATE
_PART = 120


class Speech:
    """Nothing is computed until it is asked for."""

    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self.seconds = len(samples) / RATE

    @cached_property
    def voiceprint(self) -> Voiceprint | None:
        """None if there is too little speech, or the model is missing or damaged."""
        sound = self._near[:_MOST_SOUND]
        if loud_seconds(sound) < _SHORTEST or len(frames := spoken_frames(sound)) < _FEWEST:
            return None
        voices = encode([frames[:_MOST]])
        return None if voices is None else _with_pitch(voices, sound)[0]

    @cached_property
    def lessons(self) -> list[Voiceprint]:
        """The whole and its parts, in several rooms, so that they also show how the voice varies."""
        if self.voiceprint is None:
            return []
        sound = self._near[:_MOST_TAUGHT]
        voices = []
        for frames in map(spoken_frames, in_other_rooms(sound)):
            starts = np.linspace(0, max(0, len(frames) - _PART), max(1, 2 * len(frames) // _PART), dtype=int)
            voices += [encode([frames]), encode([frames[start : start + _PART] for start in starts])]
        return _with_pitch(np.concatenate([each for each in voices if each is not None]), sound)

    @cached_property
    def _near(self) -> Samples:
        return foreground(np.nan_to_num(self._samples, posinf=0, neginf=0))


def _with_pitch(voices: Samples, sound: Samples) -> list[Voiceprint]:
    return list(np.pad(voices, ((0, 0), (0, 1)), constant_values=pitch(sound)))
