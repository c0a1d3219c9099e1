"""One utterance, as the numbers that describe its voice."""

from functools import cached_property

import numpy as np

from voice.foreground import foreground
from voice.recognition.features import mel
from voice.recording import RATE, Samples
from voice.speakers.network import BANDS, Voiceprint, encode


class Speech:
    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self.seconds = len(samples) / RATE

    @cached_property
    def voiceprint(self) -> Voiceprint | None:
        near = foreground(self._samples)[: 4 * RATE]
        if len(near) < 1.2 * RATE or not near.any():
            return None
        voices = encode(mel(near * 0.05 / np.sqrt((near**2).mean()), BANDS).T)
        if voices is None:
            return None
        voice = voices[60:].mean(axis=0)
        return np.asarray(voice / np.linalg.norm(voice), np.float32)

    @cached_property
    def lessons(self) -> list[Voiceprint]:
        return [] if self.voiceprint is None else [self.voiceprint]
