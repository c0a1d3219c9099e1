"""Synthesized players, from flite and espeak-ng."""

from functools import cache

import numpy as np
import soundfile

from bench.synthesis import render
from voice.recording import RATE


@cache
def synthesize(text, voice="rms"):
    samples = render(text, voice)
    samples.flags.writeable = False
    return samples


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def join(parts, voice="rms", gap=2.0):
    """Each part is a sentence, samples, or seconds of silence that replace the `gap` between sentences."""
    pieces, pause = [], 0.5
    for part in parts:
        if isinstance(part, int | float):
            pause = part
        else:
            pieces += [silence(pause), synthesize(part, voice) if isinstance(part, str) else part]
            pause = gap
    return np.concatenate([*pieces, silence(pause)])


def write_wav(path, parts, voice="rms", gap=2.0):
    """Write `join(parts)` to `path`, and return the path."""
    soundfile.write(path, join(parts, voice, gap), RATE)
    return path
