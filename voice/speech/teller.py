"""Talks to the storyteller's process, which gets only the time that nothing else wants."""

import json
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from models import store
from models.catalogue import STORYTELLER
from voice import children
from voice.errors import VoiceError
from voice.sounds import Sound
from voice.speech import kokoro
from voice.speech.synthesizer import levelled
from voice.speech.text import clauses
from voice.speech.worker import EngineError, deviceless_environment

# How often it is asked whether Lantern is busy, and how long the work stays suspended after that.
_SPELL, _CALM = 0.015, 0.4
_CRASHED = "The storyteller's voice stopped working; it may need more free memory."
_FAULTS = {
    kokoro.DAMAGED: STORYTELLER.damage,
    kokoro.NO_PHONEMES: "The storyteller's voice needs eSpeak; install espeak-ng or the piper extra.",
}


def kokoro_command() -> list[str]:
    folder = store.root() / STORYTELLER.name
    pins = [each for file in STORYTELLER.files for each in (str(folder / file.name), file.sha256)]
    return [sys.executable, "-P", kokoro.__file__, *pins]


class Teller:
    """One thread renders; any may `abandon`."""

    def __init__(self, command: Sequence[str | Path], idle: bool = True) -> None:
        self._answers: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        environment = deviceless_environment() | {"OPENBLAS_NUM_THREADS": "1"}
        try:
            self._process = children.start(command, environment, idle)
        except OSError as error:
            raise VoiceError(_CRASHED) from error
        threading.Thread(target=self._read, daemon=True).start()

    def render(self, piece: str, speed: float, busy: Callable[[], bool] = lambda: False) -> Sound:
        """Raises VoiceError. A busy computer may starve the process, so no wait is too long."""
        assert self._process.stdin
        with suppress(OSError):  # It has ended, and its status says why.
            self._process.stdin.write(
                json.dumps({"clauses": clauses(piece), "speed": speed}).encode() + b"\n"
            )
            self._process.stdin.flush()
        if (answer := self._answer(busy)) is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(5)
            raise VoiceError(_FAULTS.get(self._process.returncode, _CRASHED))
        try:
            return levelled(Sound(np.frombuffer(answer, np.float32), kokoro.KOKORO_RATE), piece, speed)
        except EngineError:
            raise VoiceError(_CRASHED) from None

    def abandon(self) -> None:
        """Waits for nothing, since an idle process is slow even to die."""
        self._process.kill()

    def close(self) -> None:
        assert self._process.stdin
        children.end(self._process)
        with suppress(OSError):
            self._process.stdin.close()

    def _answer(self, busy: Callable[[], bool]) -> bytes | None:
        # Priority is not enough: the process would still share a core's caches, and the memory bus.
        suspended, calm_at = False, 0.0
        try:
            while True:
                if busy():
                    calm_at = time.monotonic() + _CALM
                if suspended != (time.monotonic() < calm_at):
                    children.suspend(self._process, suspended := not suspended)
                with suppress(queue.Empty):
                    return self._answers.get(timeout=_SPELL)
        finally:
            children.suspend(self._process, False)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while len(head := stream.read(4)) == 4:
                if len(samples := stream.read(size := int.from_bytes(head))) == size:
                    self._answers.put(samples)
        self._answers.put(None)
