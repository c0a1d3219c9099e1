"""Ctrl-C and a polite kill, at any instant. It imports little, so that it is in place at once."""

import _thread
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

CTRL_C = 128 + signal.SIGINT
STOPPED = "Stopped."
# Time to say a last sentence and tidy up. After that, whatever is stuck is left.
_GRACE_SECONDS = 6.0
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

# What must be done however Lantern leaves. None of it may block.
last_acts: list[Callable[[], None]] = []
# The exit status, once a signal has come.
status: int | None = None


def leave_on_signal() -> None:
    """For while there is nothing to tidy. An exception would be mangled by a library that is loading."""

    def at_once(number: int, _: object) -> None:
        if number == signal.SIGINT and status is None:
            with suppress(OSError, RuntimeError):
                print(STOPPED, file=sys.stderr, flush=True)
        leave(status or 128 + number)

    _handle(at_once)


def unwind_on_signal() -> None:
    """The first signal raises in the main thread, and a second one leaves at once."""

    def unwind(number: int, _: object) -> None:
        global status
        status = 128 + number
        leave_on_signal()
        # A finalizer may swallow the exception, and would print it.
        sys.unraisablehook = lambda _: None
        _thread.start_new_thread(_leave_soon, (status,))
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(status)

    _handle(unwind)


def leave(status: int) -> NoReturn:
    """Without waiting for any thread."""
    for act in list(last_acts):
        with suppress(Exception):
            act()
    os._exit(status)


def _leave_soon(status: int) -> None:
    time.sleep(_GRACE_SECONDS)
    leave(status)


def _handle(handler: Callable[[int, object], None]) -> None:
    for number in _SIGNALS:
        # Under nohup, a hang-up is to be ignored.
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)
