"""A private PulseAudio server with a virtual microphone and speaker.

with VirtualAudio() as audio:
    game = subprocess.Popen(["lantern", "play"], env=audio.env)
    with audio.record() as recording:
        audio.inject(samples)
        recording.wait_for_speech()
    recording.samples
"""

import math
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

import numpy as np

from voice.recording import RATE, Samples

_RAW = ("--raw", "--format=float32le", "--channels=1")
_BLOCKS_A_SECOND = 50
_ALSA = "pcm.default { type pulse }\nctl.default { type pulse }\n"
_EARPIECE = "pcm.earpiece { type pulse device earpiece }\n"


def eventually(condition: Callable[[], object], seconds: float = 60) -> None:
    """Wait until `condition()` holds. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("it never happened")
        time.sleep(0.02)


class VirtualAudio:
    """Both devices are 48 kHz stereo. With `loop_ms`, the microphone hears the speaker that much later."""

    def __init__(self, loop_ms: int | None = None, earpiece: bool = False) -> None:
        self._loop_ms = loop_ms
        self._sinks = ["mic", "speaker", *["earpiece"] * earpiece]
        # A socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        (self._folder / "alsa.conf").write_text(_ALSA + _EARPIECE * earpiece)
        self.variables = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "speaker",
            # Hides the computer's real sound cards.
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
        }

    @property
    def env(self) -> dict[str, str]:
        """The whole environment for a process that is to use these devices."""
        return os.environ | self.variables

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        (self._folder / "socket").unlink(missing_ok=True)
        # Without norewinds, a new stream waits two seconds for its first block.
        modules = [f"module-null-sink sink_name={n} rate=48000 norewinds=1" for n in self._sinks]
        if self._loop_ms:
            # Left to adjust itself, the loop keeps changing its speed, as no room does.
            loop = f"latency_msec={self._loop_ms} adjust_time=0"
            modules.append(f"module-loopback source=speaker.monitor sink=mic {loop}")
        modules.append(f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1")
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder))
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=self.env | private,
            stderr=subprocess.DEVNULL,
        )
        eventually(
            lambda: subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode == 0
        )

    def kill(self) -> None:
        """Unplug both devices; `start` plugs them in again."""
        self._server.kill()
        self._server.wait()

    def freeze(self) -> None:
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._server.send_signal(signal.SIGCONT)

    def inject(self, samples: Samples, rate: int = RATE) -> None:
        """Play mono samples into the microphone, and return when they are over."""
        command = ["pacat", "--device=mic", *_RAW, f"--rate={rate}", "--latency-msec=200"]
        data = np.asarray(samples, "<f4").tobytes()
        subprocess.run(command, input=data, env=self.env, check=True, timeout=len(samples) / rate + 60)

    def record(self, device: str = "speaker") -> "Recording":
        """Start recording the "speaker", the "mic" or the "earpiece"."""
        return Recording(self.env, device)


def _is_loud(block: bytes) -> bool:
    return bool(np.abs(np.frombuffer(block, "<f4")).max() > 0.01)


class Recording:
    def __init__(self, env: dict[str, str], device: str) -> None:
        command = ["parec", f"--device={device}.monitor", *_RAW, f"--rate={RATE}", "--latency-msec=20"]
        self._process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE)
        self._blocks: list[bytes] = []
        # When the first sample was played, by `time.monotonic`: no block arrives before its time.
        self.began = math.inf
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        eventually(lambda: self._blocks)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while block := pipe.read(4 * RATE // _BLOCKS_A_SECOND):
                self.began = min(self.began, time.monotonic() - (len(self._blocks) + 1) / _BLOCKS_A_SECOND)
                self._blocks.append(block)

    @property
    def samples(self) -> Samples:
        """Everything so far, as 16 kHz mono."""
        data = b"".join(self._blocks[:])
        return np.frombuffer(data, "<f4", count=len(data) // 4)

    def wait_for_speech(self, quiet: float = 1.5) -> None:
        """Wait until there has been a sound, and then `quiet` seconds of none."""

        def over() -> bool:
            samples = self.samples
            loud = np.flatnonzero(np.abs(samples) > 0.01)
            return bool(len(loud) and len(samples) - loud[-1] > quiet * RATE)

        eventually(over)

    def wait_for_a_voice(self, seconds: float = 15) -> None:
        """Wait until there is more than a short sound, or give up."""
        start = len(self._blocks)
        with suppress(TimeoutError):
            eventually(lambda: sum(map(_is_loud, self._blocks[start:])) > _BLOCKS_A_SECOND // 4, seconds)

    def wait_for_silence(self, seconds: float) -> None:
        eventually(lambda: not any(map(_is_loud, self._blocks[-round(seconds * _BLOCKS_A_SECOND) :])), 120)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()
        self._reader.join()
