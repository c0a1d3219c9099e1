"""Line editing and history on a terminal. There is no prompt, and a finished line is never drawn again."""

import _thread
import asyncio
import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from typing import TextIO

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from lantern.terminal import interrupts
from lantern.terminal.keyboard import Typist, is_terminal


class Editor:
    """Everything that touches the screen happens on the editor's own thread."""

    def __init__(self, typist: Typist, screen: TextIO) -> None:
        self._typist = typist
        # The history stays in memory: on disk it would outlive what the X card erases.
        self._line = Buffer(multiline=False)
        output = create_output(screen)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = output.enable_bell = False
        self._app: Application[None] = Application(
            Layout(Window(BufferControl(self._line), wrap_lines=True, dont_extend_height=True)),
            key_bindings=self._bindings(),
            color_depth=ColorDepth.MONOCHROME,
            erase_when_done=True,
            output=output,
        )
        # Escape must stop speech at once, and not wait to see whether it begins an arrow key.
        self._app.ttimeoutlen = 0.05
        self._app.key_processor.before_key_press += lambda _: typist.key_pressed()
        self._loop = asyncio.new_event_loop()
        self._started = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        # Lantern may have to leave before the editor has put the terminal back.
        interrupts.last_acts.append(restore := _terminal_restorer())
        threading.Thread(target=self._loop.run_forever, name="keyboard", daemon=True).start()
        finished = asyncio.run_coroutine_threadsafe(self._edit(), self._loop)
        self._started.wait()
        with ExitStack() as stack:
            stack.callback(interrupts.last_acts.remove, restore)
            stack.callback(self._loop.call_soon_threadsafe, self._loop.stop)
            stack.callback(finished.result)
            stack.callback(self._loop.call_soon_threadsafe, self._finish)
            if is_terminal(sys.stdout):
                stack.enter_context(redirect_stdout(_WholeLines(partial(self._print, sys.stdout))))
            if is_terminal(sys.stderr):
                stack.enter_context(redirect_stderr(_WholeLines(partial(self._print, sys.stderr))))
            yield

    async def _edit(self) -> None:
        try:
            with suppress(EOFError, OSError):  # The terminal hung up.
                await self._app.run_async(self._started.set, set_exception_handler=False, handle_sigint=False)
        finally:
            self._started.set()
            self._typist.input_ended()

    def _finish(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        keys.add("enter")(lambda _: self._enter())
        keys.add("c-c")(lambda _: _thread.interrupt_main())
        keys.add("c-d", filter=Condition(lambda: not self._line.text))(lambda _: self._typist.input_ended())
        keys.add("c-z")(lambda _: self._app.suspend_to_background())
        return keys

    def _enter(self) -> None:
        app, text = self._app, self._line.text
        self._line.cursor_position = len(text)
        # Keys that came in one burst are not on the screen yet.
        app.render_counter += 1
        app.renderer.render(app, app.layout)
        app.output.write_raw("\r\n")
        app.renderer.reset()
        self._line.reset(append_to_history=True)
        for line in text.splitlines() or [""]:
            self._typist.line_entered(line)

    def _print(self, stream: TextIO, text: str) -> None:
        def above_the_line() -> None:
            if self._line.text:
                self._app.renderer.erase()
            stream.write(text)
            stream.flush()
            self._app.invalidate()

        self._loop.call_soon_threadsafe(above_the_line)


def _terminal_restorer() -> Callable[[], None]:
    if sys.platform == "win32":
        return lambda: None  # The shell there sets the console's modes for itself.
    import termios

    keys = sys.stdin.fileno()
    return partial(termios.tcsetattr, keys, termios.TCSANOW, termios.tcgetattr(keys))


class _WholeLines(io.StringIO):
    """Stands in for an output stream, and passes on only finished lines."""

    def __init__(self, emit: Callable[[str], None]) -> None:
        super().__init__()
        self._emit = emit
        self._unfinished = ""
        self._lock = threading.Lock()

    def write(self, text: str) -> int:
        with self._lock:
            lines, end, self._unfinished = (self._unfinished + text).rpartition("\n")
            if end:
                self._emit(lines + end)
        return len(text)
