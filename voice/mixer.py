"""Joins queued sounds into one signal, with the drone under the dark ones."""

import threading
import time
from collections import deque

import numpy as np

from voice.recording import Samples
from voice.sounds import Sound, drone

FADE_SECONDS = 0.7
# Ten decibels: still to be followed, by whoever is not talking.
LOWERED = 0.3


class Mixer:
    def __init__(self) -> None:
        self.volume = 1.0
        self.lowered = False
        self._gain = 1.0
        # More is being rendered, so a drone holds through the wait.
        self.expecting = False
        # Goes up with each `clear`, so that what was meant for the old queue can be dropped.
        self.epoch = 0
        self._lock = threading.Lock()
        self._queue: deque[tuple[Sound, bool, str]] = deque()
        self._pulled_at = -float("inf")
        self._dark = False
        self._words = ""
        self._drone_level = 0.0
        self._drone_seconds = 0.0

    @property
    def droning(self) -> bool:
        return self._drone_level > 0

    def is_playing(self, latency: float = 0.0) -> bool:
        """Whether a sound is queued, or was pulled less than `latency` seconds ago."""
        with self._lock:
            return bool(self._queue) or time.monotonic() < self._pulled_at + latency

    def sounding(self, latency: float) -> str:
        """The words that are next to be pulled, or are still on their way out of the speaker."""
        with self._lock:
            if self._queue:
                return self._queue[0][2]
            return self._words if time.monotonic() < self._pulled_at + latency else ""

    def add(self, sound: Sound, dark: bool = False, words: str = "") -> None:
        with self._lock:
            self._queue.append((sound, dark, words))

    def skip(self, words: str) -> None:
        """Drop every queued sound that has these words."""
        with self._lock:
            self._queue = deque(each for each in self._queue if each[2] != words)

    def clear(self) -> None:
        with self._lock:
            self.epoch += 1
            self._queue.clear()
            self._dark = self.lowered = False
            self._drone_level = 0.0

    def pull(self, frames: int, rate: int) -> Samples:
        """The next stretch of the signal: silence when there is nothing to play."""
        block = np.zeros(frames, np.float32)
        filled = 0
        with self._lock:
            if not (self._queue or self.expecting):
                self._dark = False
            while self._queue and filled < frames:
                sound, self._dark, self._words = self._queue.popleft()
                samples = sound.at(rate).samples
                count = min(len(samples), frames - filled)
                block[filled : filled + count] = samples[:count]
                filled += count
                if count < len(samples):
                    self._queue.appendleft((Sound(samples[count:], rate), self._dark, self._words))
                self._pulled_at = time.monotonic()
            if droning := self._dark or self.droning:
                block += self._next_drone(frames, rate)
        # Over the whole block, since a step would click.
        before, self._gain = self._gain, LOWERED if self.lowered else 1.0
        if filled or droning:
            np.clip(block * np.linspace(before, self._gain, frames) * self.volume, -1, 1, out=block)
        return block

    def _next_drone(self, frames: int, rate: int) -> Samples:
        slope = (1 if self._dark else -1) / (FADE_SECONDS * rate)
        levels = np.clip(self._drone_level + slope * np.arange(1, frames + 1), 0, 1)
        stretch = drone(self._drone_seconds, frames, rate) * levels
        self._drone_level = float(levels[-1])
        self._drone_seconds += frames / rate
        return np.asarray(stretch, np.float32)
