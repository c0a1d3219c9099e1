"""One Lantern to a game. The system holds the locks, so that they end with the process, however that ends."""

import tempfile
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lantern.saves.troubles import Taken


class Lock:
    """Not on the game itself, because on macOS that would shut SQLite out."""

    def __init__(self, game: Path) -> None:
        """Raises Taken, or OSError if the folder cannot be written. `game` has its links resolved."""
        self._game = game
        self._by_name = self._take(game.with_name(f".{game.name}.lock"))
        self._by_file: dict[Path, Callable[[], object]] = {}

    def cover_other_names(self) -> None:
        """A hard link or a renamed file is the same game, so the file that is there now is locked too."""
        with suppress(OSError):
            status = self._game.stat()
            path = Path(tempfile.gettempdir(), f"lantern-{status.st_dev}-{status.st_ino}.lock")
            if path not in self._by_file:
                for release in self._by_file.values():
                    release()
                self._by_file = {}
                self._by_file[path] = self._take(path)

    def release(self) -> None:
        for release in (*self._by_file.values(), self._by_name):
            release()

    def _take(self, path: Path) -> Callable[[], object]:
        """Returns what releases it, which runs once: when called, when the game is dropped, or at exit."""
        lock = FileLock(path, blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            message = (
                f"{self._game} is in use by another Lantern; quit that one first, or choose another game."
            )
            raise Taken(message, "it is in use by another Lantern") from None
        return weakref.finalize(self, _give_up, lock)


def _give_up(lock: FileLock) -> None:
    # It must go while it is still locked. Whoever has it open already finds that out, and starts afresh.
    if lock.is_locked:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
    lock.release()
