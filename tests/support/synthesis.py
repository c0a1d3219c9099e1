"""Synthesized players, from flite and espeak-ng, which are quick and need no download."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from voice.recording import RATE, read_whole

FLITE = ("slt", "rms", "awb", "kal16")


@cache
def synthesize(text, voice="rms"):
    """Speech with no silence at its ends."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        flite = ["flite", "-voice", voice, "-t", text, "-o", path]
        espeak = ["espeak-ng", "-v", voice, "-s", "155", "-w", path, "--", text]
        subprocess.run(flite if voice in FLITE else espeak, check=True, capture_output=True)
        samples = read_whole(path)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    samples = samples[loud[0] : loud[-1] + 1]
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
