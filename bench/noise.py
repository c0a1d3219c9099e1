"""Mixes noise into speech the way that the published speech-to-intent benchmark does."""

import numpy as np

from voice.recording import Samples

_FRAME = 2048


def mix(speech: Samples, noise: Samples, snr: float, chance: np.random.Generator) -> Samples:
    """Add a random stretch of `noise`, `snr` decibels below the speech, and bring the peak to 0.5."""
    start = chance.integers(len(noise) - len(speech))
    stretch = noise[start : start + len(speech)]
    mixed = speech + stretch * np.sqrt(_energy(speech) / _energy(stretch) / 10 ** (snr / 10))
    return np.asarray(mixed * 0.5 / np.abs(mixed).max(), np.float32)


def _energy(samples: Samples) -> float:
    """That of the loudest frame."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return float((frames**2).sum(axis=1).max())
