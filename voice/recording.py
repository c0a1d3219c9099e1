"""Sound files as the microphone would give them: 16 kHz mono blocks."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voice.errors import VoiceError

RATE = 16_000
Samples = NDArray[np.float32]


def read_blocks(path: Path) -> Iterator[Samples]:
    """Stream a WAV, FLAC, Ogg or MP3 file of any rate and any number of channels."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            resampler = soxr.ResampleStream(sound.samplerate, RATE, 1, dtype="float32")
            while len(block := sound.read(sound.samplerate // 10 + 1, dtype="float32", always_2d=True)):
                yield resampler.resample_chunk(np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1))
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except OSError as error:
        raise VoiceError(f"Cannot open the recording {path} ({error.strerror}); check the path.") from error
    except soundfile.SoundFileError as error:
        raise VoiceError(f"Cannot read {path} as sound; give a whole WAV, FLAC, Ogg or MP3 file.") from error


def read_whole(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))
