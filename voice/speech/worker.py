"""Talks to one engine's process, and never waits on it for ever."""

import json
import os
import queue
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice import children

COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("child.py")))
STARTUP_SECONDS = 8.0
# An engine that is seen to be working, as on a slow or busy computer, may take this many times as long.
_LENIENCE = 4
_SPELL = 0.1


def deviceless_environment() -> dict[str, str]:
    """eSpeak contacts the sound server even to write a file, and hangs if that server does."""
    return os.environ | {"PULSE_SERVER": f"unix:{os.devnull}"}


class EngineError(Exception):
    """An engine died, or gave no sound."""


class EngineHung(EngineError):
    """An engine gave no answer in time."""


class Worker:
    def __init__(self, *arguments: str) -> None:
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._ready_by = time.monotonic() + STARTUP_SECONDS
        # If Lantern is killed, it ends when its input does.
        self._process = children.start([*COMMAND, *arguments], deviceless_environment())
        threading.Thread(target=self._read, daemon=True).start()

    def ask(self, seconds: float = 0.0, **request: object) -> Any:
        """What is left of STARTUP_SECONDS comes on top of `seconds`, until the first answer."""
        assert self._process.stdin
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            answer = json.loads(self._answer(seconds + max(0, self._ready_by - time.monotonic())))
        except (OSError, ValueError) as error:
            raise EngineError from error
        self._ready_by = 0.0
        return answer

    def close(self) -> None:
        assert self._process.stdin
        children.end(self._process)
        with suppress(OSError):
            self._process.stdin.close()

    def _answer(self, seconds: float) -> bytes:
        # In short spells, so that a standstill of the whole computer is not laid on the engine.
        spells = left = 1 + round(seconds / _SPELL)
        for _ in range(_LENIENCE * spells):
            try:
                if (line := self._answers.get(timeout=_SPELL)) != b"\n":
                    return line
                left = spells
            except queue.Empty:
                if not (left := left - 1):
                    break
        raise EngineHung

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")
