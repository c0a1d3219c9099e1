"""The processes that Lantern starts, so that none outlives it."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    _OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _OWN_GROUP = 0

_started: list[subprocess.Popen[bytes]] = []


def start(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> subprocess.Popen[bytes]:
    # In a session of its own, or on Windows a group, Ctrl-C passes it by, and is not taken for its crash.
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=env,
        start_new_session=True,
        creationflags=_OWN_GROUP,
    )
    _started.append(process)
    return process


def end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    with suppress(ValueError):  # Two threads may end it at once.
        _started.remove(process)


def succeeds(
    command: Sequence[str | Path],
    given: bytes = b"",
    seconds: float | None = None,
    env: Mapping[str, str] | None = None,
) -> bool:
    """Run a program to its end. Raises subprocess.TimeoutExpired after `seconds`."""
    with start(command, env) as process:
        try:
            process.communicate(given, seconds)
        finally:
            end(process)
    return process.returncode == 0


def kill_all() -> None:
    """Waits for nothing, so that a signal handler may call it."""
    for process in list(_started):
        process.kill()
