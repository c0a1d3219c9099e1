"""Speech as it might sound later in the evening: with more noise, or from further away."""

import numpy as np

from voice.recording import RATE, Samples

# Decibels below the loudest eighth of a second, and below the direct sound.
_NOISE, _ECHO = 18, 5
_FRAME = RATE // 8
_ECHO_SAMPLES, _FIRST_ECHO = round(0.4 * RATE), round(0.003 * RATE)
# The noise is pink above this many hertz, and flat below.
_RUMBLE = 150


def in_other_rooms(samples: Samples) -> list[Samples]:
    """As it is, noisy, distant, and both. The same speech always gives the same four."""
    chance = np.random.default_rng(0)
    distant = [_distant(samples, chance) for _ in range(2)]
    return [samples, _noisy(samples, chance), distant[0], _noisy(distant[1], chance)]


def _noisy(samples: Samples, chance: np.random.Generator) -> Samples:
    slope = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), _RUMBLE) ** -0.5
    noise = np.fft.irfft(np.fft.rfft(chance.standard_normal(len(samples))) * slope, len(samples))
    loudest = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1).max()
    return np.asarray(samples + noise * loudest / noise.std() * 10 ** (-_NOISE / 20), np.float32)


def _distant(samples: Samples, chance: np.random.Generator) -> Samples:
    room = chance.standard_normal(_ECHO_SAMPLES) * np.logspace(0, -3, _ECHO_SAMPLES)
    room[:_FIRST_ECHO] = 0
    room *= 10 ** (-_ECHO / 20) / np.sqrt((room**2).sum())
    room[0] = 1
    size = 1 << (len(samples) + len(room)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size))[: len(samples)].astype(
        np.float32
    )
