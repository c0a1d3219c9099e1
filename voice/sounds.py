"""Lantern's wordless sounds, all generated: the earcons and the drone."""

from functools import cache
from typing import NamedTuple

import numpy as np
import soxr

from voice.passage import Earcon
from voice.recording import Samples

SOUND_RATE = 22_050

# Each note is (start in seconds, pitch in hertz, seconds that it rings).
_NOTES: dict[Earcon, tuple[tuple[float, float, float], ...]] = {
    # A quick rising fifth, short so that it is over before the command begins.
    "listening": ((0.0, 659.3, 0.1), (0.06, 987.8, 0.12)),
    # Two soft low notes, falling a little: a shrug.
    "not_understood": ((0.0, 349.2, 0.18), (0.15, 311.1, 0.25)),
    # Clicks that come closer together, as a die settles. Brief, because the result waits for it.
    "dice": (
        (0.0, 1900, 0.03),
        (0.055, 2500, 0.025),
        (0.095, 1600, 0.025),
        (0.125, 2300, 0.02),
        (0.145, 1850, 0.02),
    ),
    # A slow minor chord, walking away downstairs.
    "microphone_lost": ((0.0, 880.0, 0.3), (0.2, 698.5, 0.3), (0.4, 587.3, 0.3), (0.6, 440.0, 0.45)),
    # Two level ticks, like a clock.
    "waiting": ((0.0, 1250, 0.06), (0.3, 1250, 0.06)),
    # One soft note and its echo an octave up, as a letter slips under a door.
    "private": ((0.0, 523.3, 0.16), (0.14, 1046.5, 0.2)),
}

# (hertz, strength). Close pairs beat slowly; the upper partials carry on a laptop's small speaker.
_DRONE = ((55.0, 0.03), (55.25, 0.015), (82.5, 0.02), (110.0, 0.014), (165.0, 0.008), (165.5, 0.005))


class Sound(NamedTuple):
    samples: Samples
    rate: int

    def at(self, rate: int) -> "Sound":
        return self if rate == self.rate else Sound(soxr.resample(self.samples, self.rate, rate), rate)


def silence(seconds: float) -> Sound:
    return Sound(np.zeros(round(seconds * SOUND_RATE), np.float32), SOUND_RATE)


@cache
def earcon_sound(earcon: Earcon) -> Sound:
    notes = _NOTES[earcon]
    times = np.arange(round(max(start + ring for start, _, ring in notes) * SOUND_RATE)) / SOUND_RATE
    mix = np.zeros(len(times))
    for start, pitch, ring in notes:
        age = np.clip(times - start, 0, ring)
        envelope = np.minimum(age / (ring / 30), 1) * (1 - age / ring) ** 3
        mix += envelope * (np.sin(2 * np.pi * pitch * age) + 0.25 * np.sin(4 * np.pi * pitch * age))
    return Sound((0.25 * mix / np.abs(mix).max()).astype(np.float32), SOUND_RATE)


def drone(start: float, frames: int, rate: int) -> Samples:
    """The stretch of the endless drone that begins `start` seconds in."""
    times = start + np.arange(frames) / rate
    partials = [strength * np.sin(2 * np.pi * pitch * times) for pitch, strength in _DRONE]
    return np.asarray(np.sum(partials, axis=0), np.float32)
