"""PortAudio streams that cannot hang their caller and can tell when they have failed.

When a sound server freezes, PortAudio reports nothing, and opening or closing blocks. So every
call into it runs in a thread that can be left behind.
"""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voice.errors import VoiceError
from voice.portaudio import NAMES, Kind, devices, library, pick
from voice.recording import RATE, Samples

STALL_SECONDS = 2.0
_OPEN_SECONDS = 4.0
_RESTART_SECONDS = 8.0
_CLOSE_SECONDS = 1.0
# Each block wakes several threads, which is most of the cost of listening to silence.
_BLOCKS_PER_SECOND = {"input": 25, "output": 50}
# Enough buffer to ride out the recognizer's hold on the processor.
_LATENCY_SECONDS = 0.08
_WHICHEVER_IS_USUAL = ("default", "sysdefault", "pulse", "pipewire", "Microsoft Sound Mapper - Output")
_MISSING = {"input": "connect one", "output": "connect one and start again"}

# PortAudio is one global, and not thread-safe.
_lock = threading.RLock()
_open: list["Stream"] = []
_left_behind: list[threading.Thread] = []
_exiting = threading.Event()


class Unresponsive(VoiceError):
    """The sound system gave no answer in time. It may yet."""

    def __init__(self, kind: Kind) -> None:
        super().__init__(f"The {NAMES[kind]} does not respond; check the computer's sound settings.")


class Stream:
    """A running stream. `exchange` gets each block of frames by channels, to read or to fill.

    While `busy` returns true, `rescan` will not interrupt it.
    """

    def __init__(
        self,
        kind: Kind,
        device: str | None,
        exchange: Callable[[Samples, int], None],
        busy: Callable[[], bool] = lambda: False,
    ) -> None:
        self.busy = busy
        self.closed = False
        self.rate = 0
        self.latency = _LATENCY_SECONDS
        self._exchange = exchange
        self._stream: Any = None
        self._problem: VoiceError = Unresponsive(kind)
        self._ended = False
        self._quiet_for = 0.0
        self._checked_at = time.monotonic()
        with _lock:
            _ask(lambda: self._start(kind, device))
            if self._stream is None:
                self.closed = True
                raise self._problem
            _open.append(self)

    def has_failed(self) -> bool:
        """Whether the stream has ended or stalled. Ask several times a second."""
        now = time.monotonic()
        # A long gap between checks means that the whole program stood still, not the device.
        self._quiet_for += min(now - self._checked_at, 0.25)
        self._checked_at = now
        return self._ended or self._quiet_for > STALL_SECONDS

    def close(self) -> None:
        with _lock:
            if not self.closed:
                self.closed = True
                _open.remove(self)
                _attempt("close", self._stream.close, _CLOSE_SECONDS)

    def _start(self, kind: Kind, device: str | None) -> None:
        try:
            sounddevice = library()
            index, info = _find(sounddevice, kind, device)
        except VoiceError as error:
            self._problem = error
            return
        make = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
        for self.rate, channels in _formats(info, kind):
            stream = None
            try:
                stream = make(
                    device=index,
                    samplerate=self.rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=self.rate // _BLOCKS_PER_SECOND[kind],
                    latency=_LATENCY_SECONDS,
                    callback=self._on_block,
                    finished_callback=self._on_end,
                )
                self._ended = False
                stream.start()
            except sounddevice.PortAudioError:
                if stream is not None:
                    stream.close()
                continue
            self.latency = stream.latency + 1 / _BLOCKS_PER_SECOND[kind]
            self._stream = stream
            if self.closed:  # The caller gave up waiting.
                stream.close()
            return
        self._problem = VoiceError(f"The {NAMES[kind]} will not open; close other programs that use it.")

    def _on_block(self, block: Samples, *_: object) -> None:
        self._quiet_for = 0.0
        if self.closed:
            block.fill(0)
        else:
            self._exchange(block, self.rate)

    def _on_end(self) -> None:
        self._ended = True


def names(kind: Kind) -> list[str]:
    """Raises VoiceError if the sound system cannot list its devices."""
    outcome: list[list[str] | VoiceError] = [Unresponsive(kind)]

    def look() -> None:
        try:
            outcome[0] = list(devices(kind))
        except VoiceError as error:
            outcome[0] = error

    with _lock:
        _ask(look)
    if isinstance(result := outcome[0], VoiceError):
        raise result
    return result


def usual(kind: Kind) -> list[str]:
    """The names of the device that is used when none is chosen."""
    found = list(_WHICHEVER_IS_USUAL)
    with _lock:
        _ask(lambda: found.append(_find(library(), kind, None)[1]["name"]))
    return found


def rescan() -> bool:
    """Have PortAudio list the devices afresh, which it does only when it starts.

    This closes every stream; their owners see `closed` and open new ones.
    Returns false, having done nothing, while a stream is busy.
    """

    def restart() -> None:
        sounddevice = library()
        with suppress(sounddevice.PortAudioError):
            sounddevice._terminate()
        sounddevice._initialize()

    with _lock:
        if _exiting.is_set() or any(stream.busy() for stream in _open):
            return False
        _close_all()
        # Restarting under a call that is still running would free what it is using.
        if not (_is_stuck("open") or _is_stuck("close")):
            _attempt("open", restart, _RESTART_SECONDS)
    return True


@atexit.register
def _exit() -> None:
    _exiting.set()
    with _lock:
        _close_all()


def _close_all() -> None:
    for stream in list(_open):
        stream.close()


def _find(sounddevice: Any, kind: Kind, name: str | None) -> tuple[int | None, dict[str, Any]]:
    if name:
        found = devices(kind)
        info = found[pick(kind, name, list(found))]
        return info["index"], info
    try:
        return None, sounddevice.query_devices(kind=kind)
    except sounddevice.PortAudioError:
        raise VoiceError(f"No {NAMES[kind]} was found; {_MISSING[kind]}.") from None


def _formats(info: dict[str, Any], kind: Kind) -> list[tuple[int, int]]:
    """Rates and channel counts to try, the device's own rate first."""
    most = info[f"max_{kind}_channels"]
    # Some systems send a single channel to the left speaker alone.
    counts = (1, min(2, most), most) if kind == "input" else (min(2, most), 1, most)
    rates = (int(info["default_samplerate"]), 48_000, 44_100, RATE)
    return list(dict.fromkeys((rate, count) for rate in rates for count in counts))


def _ask(call: Callable[[], object]) -> None:
    if not (_exiting.is_set() or _is_stuck("open")):
        # A server that has not let a stream close is not worth a long wait.
        _attempt("open", call, _CLOSE_SECONDS if _is_stuck("close") else _OPEN_SECONDS)


def _attempt(purpose: str, call: Callable[[], object], seconds: float) -> None:
    def run() -> None:
        # Each caller judges by the outcome: a stream, or none.
        with suppress(Exception):
            call()

    thread = threading.Thread(target=run, name=purpose, daemon=True)
    thread.start()
    # In short spells, so that a standstill of the whole program is not laid on the device.
    for _ in range(round(10 * seconds)):
        thread.join(0.1)
    _left_behind[:] = [each for each in (*_left_behind, thread) if each.is_alive()]


def _is_stuck(purpose: str) -> bool:
    return any(thread.name == purpose and thread.is_alive() for thread in _left_behind)
