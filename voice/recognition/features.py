"""Mel spectrograms: logarithmic for Whisper, and plain for telling voices apart."""

from functools import cache

import numpy as np

from voice.recording import RATE, Samples

_FRAME = 400
_HOP = 160


def log_mel(samples: Samples, length: int, bands: int) -> Samples:
    """Bands by frames, for `samples` padded with silence to `length` frames."""
    window = np.zeros(length * _HOP, np.float32)
    window[: len(samples)] = samples[: len(window)]
    levels = np.log10(np.maximum(mel(window, bands), 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


def mel(samples: Samples, bands: int) -> Samples:
    """Power, as bands by frames, with a hundred frames to the second."""
    padded = np.pad(samples, _FRAME // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1].astype(np.float32))) ** 2
    # einsum, because a matrix product would leave BLAS threads spinning on the cores that Whisper needs.
    return np.asarray(np.einsum("bf,tf->bt", _filters(bands), power))


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale, which is linear below 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, peak, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    triangles = np.maximum(0, np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak)))
    return np.asarray(triangles * 2 / (high - low), np.float32)
