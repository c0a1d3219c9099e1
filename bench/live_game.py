"""A real `lantern play` on the virtual devices."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from bench.noise import level, pad
from bench.pulse import VirtualAudio, eventually
from bench.synthesis import spoken
from voice.recording import Samples, read_whole

LOOP_MS = 100
_ROSE = {"name": "Rose", "profession": "nurse", "loved_ones": ["Tom", "Grace", "Walter"]}
_CAST = {"players": ["Ann", "Ben"], "touched_ones": [_ROSE]}


class LiveGame:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        # The JSON lines so far. The first is printed once Lantern is listening.
        self.lines: list[dict[str, Any]] = []
        self.last_line_at = launched = time.monotonic()
        threading.Thread(target=self._read, daemon=True).start()
        eventually(lambda: self.lines)
        self.launch_seconds = time.monotonic() - launched

    def type(self, line: str) -> None:
        assert self.process.stdin
        count = len(self.lines)
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        eventually(lambda: self.has_more_than(count))

    def has_more_than(self, count: int) -> bool:
        return len(self.lines) > count

    def _read(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self.last_line_at = time.monotonic()
            self.lines.append(json.loads(line))


def player(text: str, voice: str) -> Samples:
    return pad(level(read_whole(spoken(text, voice))), 0.1, 0.1)


@contextmanager
def live_game(
    audio: VirtualAudio,
    recognizer: str,
    errors: IO[str] | None = None,
    arguments: Sequence[str] = (),
    storyteller: bool = True,
) -> Iterator[LiveGame]:
    """A new game with default settings, which leaves nothing behind. With no `arguments`, it has a cast."""
    with tempfile.TemporaryDirectory() as home:
        cast = Path(home) / "cast.json"
        cast.write_text(json.dumps(_CAST), encoding="utf-8")
        if not storyteller:
            (Path(home) / "settings.yaml").write_text("storyteller: false", encoding="utf-8")
        options = [*(arguments or ("--cast", str(cast))), "--json", "--seed", "1", "--recognizer", recognizer]
        with subprocess.Popen(
            [sys.executable, "-m", "lantern", "play", *options],
            env=audio.env | {"LANTERN_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
        ) as process:
            try:
                yield LiveGame(process)
            finally:
                process.kill()
