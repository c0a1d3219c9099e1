"""Synthesized players, from flite, espeak-ng and Piper."""

import hashlib
import os
import subprocess
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import platformdirs
import soundfile

from bench.options import BenchError
from voice.recording import RATE, Samples, read_whole
from voice.speech.child import Piper
from voice.speech.engines import PiperEngine

CACHE = platformdirs.user_cache_path("lantern", appauthor=False) / "bench"
_FLITE_VOICES = ("slt", "rms", "awb", "kal16")


def voices() -> list[str]:
    return [*_FLITE_VOICES, "en-us", "en-gb", *_piper_models()]


def render(text: str, voice: str) -> Samples:
    """Speech with no silence at its ends. A voice is flite's, Piper's, or espeak-ng's ("en-gb")."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        if voice in _FLITE_VOICES:
            _run("flite", "-voice", voice, "-t", text, "-o", str(path))
        elif voice in _piper_models():
            _piper(voice).save(text, 1.0, str(path))
        else:
            _run("espeak-ng", "-v", voice, "-s", "155", "-w", str(path), "--", text)
        samples = read_whole(path)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[loud[0] : loud[-1] + 1]


def spoken(text: str, voice: str) -> Path:
    """A recording kept between runs: rendering is slow, and Piper never says a thing the same way twice."""
    path = CACHE / "speech" / voice / f"{hashlib.sha256(text.encode()).hexdigest()[:24]}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.flac")
        soundfile.write(draft, np.clip(render(text, voice), -1, 1), RATE)
        draft.replace(path)
    return path


def _run(*command: str) -> None:
    try:
        subprocess.run(command, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise BenchError(f"Cannot synthesize speech with {command[0]}; install it and its voices.") from error


@cache
def _piper_models() -> dict[str, str]:
    return PiperEngine().voices if find_spec("piper") else {}


@cache
def _piper(voice: str) -> Piper:
    return Piper(_piper_models()[voice])
