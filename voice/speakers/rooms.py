"""Speech as it might sound later in the evening: with less noise or more, or from further away."""

import numpy as np

from voice.recording import RATE, Samples

# Decibels below the loudest eighth of a second, and below the direct sound.
_NOISE, _ECHO = 18, 5
_FRAME = RATE // 8
_ECHO_SAMPLES, _FIRST_ECHO = round(0.4 * RATE), round(0.003 * RATE)
# The noise is pink above this many hertz, and flat below.
_RUMBLE = 150
_HOP = 256
# Noise is judged from the quietest fifth. More than its mean is taken out, since it comes and goes.
_QUIETEST, _TAKEN_OUT, _LEAST_LEFT = 0.2, 3, 0.02


def in_other_rooms(samples: Samples) -> list[Samples]:
    """As it is, quiet, noisy, distant, and distant in noise. The same speech always gives the same five."""
    chance = np.random.default_rng(0)
    quiet = _quiet(samples)
    distant = [_distant(quiet, chance) for _ in range(2)]
    return [samples, quiet, _noisy(quiet, chance), distant[0], _noisy(distant[1], chance)]


def _quiet(samples: Samples) -> Samples:
    """Spectral subtraction. Otherwise the noise of the lesson is learnt as a part of the voice."""
    window = np.sqrt(np.hanning(2 * _HOP + 1)[:-1])
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, 2 * _HOP), 2 * _HOP)[::_HOP]
    spectra = np.fft.rfft(frames * window)
    powers = np.abs(spectra) ** 2
    unpadded = powers[2:-3]
    totals = unpadded.sum(axis=1)
    noise = unpadded[totals <= np.quantile(totals, _QUIETEST)].mean(axis=0)
    smooth = (powers + np.roll(powers, 1, axis=0) + np.roll(powers, -1, axis=0)) / 3
    left = np.maximum(1 - _TAKEN_OUT * noise / np.maximum(smooth, 1e-12), _LEAST_LEFT)
    cleaned = np.fft.irfft(spectra * np.sqrt(left)) * window
    joined = (cleaned[1:, :_HOP] + cleaned[:-1, _HOP:]).ravel()
    return joined[_HOP:][: len(samples)].astype(np.float32)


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
