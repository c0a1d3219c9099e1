"""Sound files as the microphone would give them: 16 kHz mono blocks."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voice.errors import VoiceError

RATE = 16_000
LOWEST_RATE, HIGHEST_RATE, MOST_CHANNELS = 1000, 768_000, 64
Samples = NDArray[np.float32]


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which makes the MP3 decoder print errors."""
        return False


class _Downmix:
    """An average in which an inverted channel cancels nothing, and a silent one takes no loudness away."""

    def __init__(self, channels: int) -> None:
        self._covariance = np.zeros((channels, channels))

    def mono(self, block: Samples) -> Samples:
        block = np.nan_to_num(block, posinf=0, neginf=0).clip(-1, 1)
        if block.shape[1] == 1:
            return block[:, 0]
        centred = block - block.mean(axis=0)
        self._covariance += centred.T @ centred
        levels = np.sqrt(self._covariance.diagonal()) + 1e-9
        loudest = levels.argmax()
        inverted = self._covariance[loudest] < -0.5 * levels * levels[loudest]
        weights = np.where(inverted, -1, 1) * levels[loudest] / levels.sum()
        return np.asarray(block @ weights, np.float32)


def read_blocks(path: Path) -> Iterator[Samples]:
    """Stream a WAV, FLAC, Ogg or MP3 file of any rate, sample format and number of channels."""
    seconds = 0.0
    try:
        with path.open("rb") as file:
            if not file.peek(1):
                raise VoiceError(f"The recording {path} is empty; record it again.")
            with _Stream(file) as sound:
                _check(path, sound.samplerate, sound.channels)
                downmix = _Downmix(sound.channels)
                resampler = soxr.ResampleStream(sound.samplerate, RATE, 1, dtype="float32")
                while len(block := sound.read(sound.samplerate // 10 + 1, dtype="float32", always_2d=True)):
                    seconds += len(block) / sound.samplerate
                    yield resampler.resample_chunk(downmix.mono(block))
                yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
    except OSError as error:
        raise VoiceError(f"Cannot open the recording {path} ({error.strerror}); check the path.") from error
    except (soundfile.SoundFileError, TypeError) as error:  # The second is for a name that ends in .raw.
        cause = f"{path} is cut off or damaged after {seconds:.1f} seconds"
        cause = cause if seconds else f"Cannot read {path} as sound"
        raise VoiceError(f"{cause}; give a whole WAV, FLAC, Ogg or MP3 file.") from error


def _check(path: Path, rate: int, channels: int) -> None:
    if not LOWEST_RATE <= rate <= HIGHEST_RATE or channels > MOST_CHANNELS:
        raise VoiceError(
            f"{path} has {rate:,} samples a second and a channel count of {channels}; "
            f"save it with {LOWEST_RATE:,} to {HIGHEST_RATE:,}, and at most {MOST_CHANNELS} channels."
        )


def read_whole(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))
