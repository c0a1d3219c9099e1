"""Typed lines, from a terminal or a pipe."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Protocol, TextIO

from lantern.text import read_lines


class Typist(Protocol):
    """Told what is typed, on the keyboard's thread."""

    def key_pressed(self) -> None: ...

    def line_entered(self, line: str) -> None: ...

    def input_ended(self) -> None: ...


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def typed_lines() -> Iterator[str]:
    """Blank lines too, until the input ends. A pipe's encoding does not depend on the locale."""
    if sys.stdin is None:
        return
    yield from read_lines(sys.stdin.fileno(), sys.stdin.encoding if is_terminal(sys.stdin) else None)


@contextmanager
def keyboard(typist: Typist, as_json: bool) -> Iterator[None]:
    """Tells the typist what is typed, and leaves the terminal as it was found."""
    with ExitStack() as stack:
        if screen := _screen(as_json, stack):
            # Imported here, so that piped play starts sooner.
            from lantern.terminal.editor import Editor

            stack.enter_context(Editor(typist, screen).running())
        else:
            threading.Thread(target=_read, args=(typist,), name="keyboard", daemon=True).start()
        yield


def _read(typist: Typist) -> None:
    with suppress(OSError):  # A terminal that hangs up has ended its input.
        for line in typed_lines():
            typist.line_entered(line)
    typist.input_ended()


def _screen(as_json: bool, stack: ExitStack) -> TextIO | None:
    """Where to show the line being edited. None leaves the editing to the terminal itself."""
    if not is_terminal(sys.stdin) or os.environ.get("TERM") in ("dumb", "unknown"):
        return None
    if is_terminal(sys.stdout):
        return None if as_json else sys.stdout
    if sys.platform == "win32":
        return None
    try:
        terminal = os.open(os.ttyname(sys.stdin.fileno()), os.O_WRONLY | os.O_NOCTTY)
    except OSError:
        return None
    return stack.enter_context(os.fdopen(terminal, "w", encoding=sys.stdin.encoding))
