"""Talks to one engine's process, and never waits on it for ever."""

import json
import os
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("child.py")))
STARTUP_SECONDS = 20.0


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
        self._grace = STARTUP_SECONDS
        # In its own session, Ctrl-C passes it by; it ends when its input does.
        self._process = subprocess.Popen(
            [*COMMAND, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=deviceless_environment(),
            start_new_session=True,
        )
        threading.Thread(target=self._read, daemon=True).start()

    def ask(self, seconds: float = 0.0, **request: object) -> Any:
        """The first request has STARTUP_SECONDS on top of `seconds`."""
        assert self._process.stdin
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            answer = json.loads(self._answers.get(timeout=seconds + self._grace))
        except queue.Empty:
            raise EngineHung from None
        except (OSError, ValueError) as error:
            raise EngineError from error
        self._grace = 0.0
        return answer

    def close(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")
