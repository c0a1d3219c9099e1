"""Noise and rooms. Noise is mixed the way that the published speech-to-intent benchmark does it."""

from functools import cache

import numpy as np

from bench.options import Options
from voice.recording import RATE, Samples, read_whole

_FRAME = 2048
# Direct sound over reverberation at a table's distance, in decibels.
_DIRECT = 5
_FIRST_REFLECTION = round(0.003 * RATE)


@cache
def kitchen(options: Options) -> Samples:
    return read_whole(options.speech / "kitchen-noise.flac")


def mix(speech: Samples, noise: Samples, snr: float, chance: np.random.Generator) -> Samples:
    """Add a random stretch of `noise`, `snr` decibels below the speech, and bring the peak to 0.5."""
    if len(noise) <= len(speech):
        noise = np.resize(noise, len(noise) + len(speech))
    start = chance.integers(len(noise) - len(speech))
    stretch = noise[start : start + len(speech)]
    return level(speech + stretch * np.sqrt(_energy(speech) / _energy(stretch) / 10 ** (snr / 10)))


def level(samples: Samples) -> Samples:
    return np.asarray(samples * 0.5 / np.abs(samples).max(), np.float32)


def pad(samples: Samples, before: float, after: float) -> Samples:
    """With so many seconds of silence."""
    return np.pad(samples, (round(before * RATE), round(after * RATE)))


def reverberate(speech: Samples, chance: np.random.Generator) -> Samples:
    """A direct path, then noise that falls by 60 dB in 0.3 to 0.5 seconds."""
    length = round(chance.uniform(0.3, 0.5) * RATE)
    room = chance.standard_normal(length) * np.logspace(0, -3, length)
    room[:_FIRST_REFLECTION] = 0
    room *= 10 ** (-_DIRECT / 20) / np.sqrt((room**2).sum())
    room[0] = 1
    whole = len(speech) + length - 1
    size = 1 << whole.bit_length()
    return np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(room, size))[:whole].astype(np.float32)


def _energy(samples: Samples) -> float:
    """That of the loudest frame."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return float((frames**2).sum(axis=1).max())
