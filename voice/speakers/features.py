"""What is measured in a voice: its length, the network's input, and the pitch."""

import numpy as np

from voice.recognition.features import mel
from voice.recording import RATE, Samples

_SYLLABLE, _STEP = 2048, 512
# Thirteen decibels below the loudest syllable.
_NEAR = 0.05

_BANDS = 40
# Mean power of a loud frame. The network takes plain power, and learnt on speech at about this level.
_LEVEL = 0.6
# Fifteen decibels below the loud frames there is more room than voice.
_QUIET = 0.03
_SMOOTHING, _MARGIN = 5, 5

_PITCH_FRAME, _PITCH_HOP, _PITCH_SIZE = 640, 320, 1024
_LOWEST, _HIGHEST, _LAST_HARMONIC = 64, 400, 1500
_VOWEL = 0.1


def loud_seconds(samples: Samples) -> float:
    """From the first loud syllable to the last. Unlike a count of frames, noise does not lengthen it."""
    if len(samples) < _SYLLABLE:
        return 0
    powers = (np.lib.stride_tricks.sliding_window_view(samples, _SYLLABLE)[::_STEP] ** 2).mean(axis=1)
    loud = np.flatnonzero(powers >= _NEAR * powers.max())
    return float((loud[-1] - loud[0]) * _STEP / RATE)


def spoken_frames(samples: Samples) -> Samples:
    """Frames by bands, a hundred to the second, at one level and without the pauses."""
    frames = mel(samples, _BANDS).T
    powers = frames.sum(axis=1)
    smooth = np.convolve(powers, np.ones(_SMOOTHING), "same")
    loud = smooth > _QUIET * np.quantile(smooth, 0.95)
    if not loud.any():
        return frames[:0]
    kept = np.convolve(loud, np.ones(2 * _MARGIN + 1), "same") > 0
    return np.asarray(frames[kept] * (_LEVEL / powers[loud].mean()), np.float32)


def pitch(samples: Samples) -> float:
    """The median over the clearest vowels, in octaves above the lowest voice."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, _PITCH_FRAME)[::_PITCH_HOP]
    powers = (frames**2).sum(axis=1)
    vowels = frames[powers >= _VOWEL * np.quantile(powers, 0.95)]
    hertz = np.fft.rfftfreq(_PITCH_SIZE, 1 / RATE)
    # Magnitudes and not powers, so that one strong harmonic is not taken for the pitch.
    spectra = np.abs(np.fft.rfft(vowels * np.hanning(_PITCH_FRAME), _PITCH_SIZE))
    echoes = np.fft.irfft(spectra * ((hertz > _LOWEST) & (hertz < _LAST_HARMONIC)))
    shortest = RATE // _HIGHEST
    clarity = echoes[:, shortest : RATE // _LOWEST] / np.maximum(echoes[:, :1], 1e-12)
    periods, best = shortest + clarity.argmax(axis=1), clarity.max(axis=1)
    return float(np.log2(RATE / np.median(periods[best >= np.median(best)]) / _LOWEST))
