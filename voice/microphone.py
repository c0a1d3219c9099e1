"""The microphone as an endless run of 16 kHz mono blocks, across unplugging and plugging in."""

import threading
from collections import deque
from collections.abc import Callable, Iterator

import soxr

from voice.devices import Stream, rescan
from voice.errors import VoiceError
from voice.recording import RATE, Samples

# Half a minute. A listener that falls further behind loses the oldest sound.
QUEUE_BLOCKS = 750
_CHECK_SECONDS = 0.1
_RETRY_SECONDS = 1.5


class Microphone:
    """`on_lost` and `on_back` are called in turn, from the watchdog's thread."""

    def __init__(
        self, on_lost: Callable[[], None], on_back: Callable[[], None], device: str | None = None
    ) -> None:
        self._on_lost = on_lost
        self._on_back = on_back
        self._device = device
        self._blocks: deque[tuple[Samples, int]] = deque(maxlen=QUEUE_BLOCKS)
        self._arrived = threading.Condition()
        self.has_opened = self._flowing = False
        self._closed = threading.Event()
        self._watchdog: threading.Thread | None = None

    def open(self) -> None:
        """Start listening. If this raises VoiceError, the microphone is awaited as a lost one is."""
        try:
            stream = self._open()
        except VoiceError:
            self._start_watching(None)
            raise
        self._start_watching(stream)

    def close(self) -> None:
        self._closed.set()
        if self._watchdog and self._watchdog is not threading.current_thread():
            self._watchdog.join(2)

    def __iter__(self) -> Iterator[Samples]:
        resampler, resampler_rate = None, 0
        while not self._closed.is_set():
            with self._arrived:
                if not self._arrived.wait_for(lambda: self._blocks, _CHECK_SECONDS):
                    continue
                block, rate = self._blocks.popleft()
            if resampler is None or rate != resampler_rate:
                resampler, resampler_rate = soxr.ResampleStream(rate, RATE, 1, dtype="float32"), rate
            if len(block := resampler.resample_chunk(block)):
                yield block

    def _open(self) -> Stream:
        self._flowing = False
        stream = Stream("input", self._device, self._receive)
        self.has_opened = True
        return stream

    def _start_watching(self, stream: Stream | None) -> None:
        self._watchdog = threading.Thread(target=self._watch, args=(stream,), name="microphone", daemon=True)
        self._watchdog.start()

    def _receive(self, frames: Samples, rate: int) -> None:
        self._flowing = True
        with self._arrived:
            self._blocks.append((frames.mean(axis=1), rate))
            self._arrived.notify()

    def _watch(self, stream: Stream | None) -> None:
        lost = stream is None
        while not self._closed.wait(_CHECK_SECONDS if stream else _RETRY_SECONDS):
            if stream is None:
                rescan()  # It is put off while Lantern speaks, but a device that is known may still open.
                stream = self._reopen()
                continue
            if stream.closed:  # The speaker's rescan, which is no loss if it opens again.
                stream = self._reopen()
                failed = stream is None
            else:
                failed = stream.has_failed()
            if failed:
                if not lost:
                    lost = True
                    self._on_lost()
                if stream:
                    stream.close()
                stream = None
            elif lost and self._flowing:
                lost = False
                self._on_back()
        if stream:
            stream.close()

    def _reopen(self) -> Stream | None:
        try:
            return self._open()
        except VoiceError:
            return None
