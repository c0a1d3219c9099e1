"""Takes what the speaker plays out of what the microphone hears, with WebRTC's echo canceller."""

import math
from collections import deque
from typing import TYPE_CHECKING

import numpy as np
import soxr

from voice.errors import VoiceError
from voice.recording import RATE, Samples

if TYPE_CHECKING:
    from livekit.rtc import AudioFrame

# Ten milliseconds. A frame of any other length aborts the process.
_FRAME = RATE // 100
# The canceller rests once the speaker has been silent for so many frames, which is most of the evening.
_RINGING = 100
# Played sound that waits all through this many frames shows that the microphone has lost some.
_WATCH = 100
_SLACK = 4 * _FRAME
_MOST_BLOCKS = 250


class EchoCanceller:
    """Pairs each frame of the microphone with one of the speaker, so that the echo's delay holds still."""

    def __init__(self) -> None:
        try:
            # Imported late because it is slow. Only its audio processing is used, which opens no connection.
            from livekit import rtc

            self._module = rtc.AudioProcessingModule(echo_cancellation=True)
        except (ImportError, OSError) as error:
            raise VoiceError(
                "Echo cancellation cannot run on this computer, so use headphones or a key to interrupt me."
            ) from error
        self._rtc = rtc
        self._blocks: deque[tuple[Samples, int]] = deque(maxlen=_MOST_BLOCKS)
        self._resampler, self._rate = soxr.ResampleStream(RATE, RATE, 1), RATE
        self._reference = self._heard = np.zeros(0, np.float32)
        self._silent_frames = _RINGING
        self._watched, self._least_waiting = 0, math.inf

    def played(self, samples: Samples, rate: int) -> None:
        """Every block that goes to the speaker, silence included. Quick enough for the audio thread."""
        self._blocks.append((samples, rate))

    def cancel(self, block: Samples) -> Samples:
        """The microphone's next block without the echo. Less than a frame may be kept for the next call."""
        self._gather()
        heard = np.concatenate([self._heard, block])
        whole = len(heard) - len(heard) % _FRAME
        heard, self._heard = heard[:whole], heard[whole:]
        for frame in heard.reshape(-1, _FRAME):
            reference = self._next_reference()
            self._silent_frames = 0 if reference.any() else self._silent_frames + 1
            if self._silent_frames < _RINGING:
                self._module.process_reverse_stream(self._packed(reference))
                self._module.process_stream(packed := self._packed(frame))
                frame[:] = np.frombuffer(packed.data, np.int16) / 32767
        return heard

    def _gather(self) -> None:
        while self._blocks:
            samples, rate = self._blocks.popleft()
            if rate != self._rate:
                # The better qualities hand over their sound in large lumps, and so late.
                self._resampler, self._rate = soxr.ResampleStream(rate, RATE, 1, quality="LQ"), rate
            self._reference = np.concatenate([self._reference, self._resampler.resample_chunk(samples)])

    def _next_reference(self) -> Samples:
        self._watched += 1
        self._least_waiting = min(self._least_waiting, len(self._reference) - _FRAME)
        if self._watched == _WATCH:
            # A reference that comes after its echo is of no use.
            if self._least_waiting > 2 * _SLACK:
                self._reference = self._reference[int(self._least_waiting) - _SLACK :]
            self._watched, self._least_waiting = 0, math.inf
        if len(self._reference) < _FRAME:
            return np.zeros(_FRAME, np.float32)
        reference, self._reference = self._reference[:_FRAME], self._reference[_FRAME:]
        return reference

    def _packed(self, frame: Samples) -> "AudioFrame":
        data = (np.clip(np.nan_to_num(frame), -1, 1) * 32767).astype(np.int16)
        return self._rtc.AudioFrame(bytearray(data.tobytes()), RATE, 1, _FRAME)
