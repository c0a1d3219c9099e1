"""One Lantern to a game. The system holds the lock, so that it ends with the process, however that ends."""

import os
import sys
import weakref
from contextlib import ExitStack, suppress
from pathlib import Path

from lantern.saves.troubles import Taken

if sys.platform == "win32":
    import msvcrt

    _HELD = PermissionError

    def _seize(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    _HELD = BlockingIOError

    def _seize(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """On a file beside the game, because on macOS a lock on the game itself would shut SQLite out."""

    def __init__(self, game: Path) -> None:
        """Raises Taken, or OSError if the folder cannot be written. `game` has its links resolved."""
        self._path = game.with_name(f".{game.name}.lock")
        try:
            while not self._take():
                pass
        except _Held:
            message = f"{game} is in use by another Lantern; quit that one first, or choose another game."
            raise Taken(message, "it is in use by another Lantern") from None
        # It runs once: when called, when the game is dropped, or at exit.
        self.release = weakref.finalize(self, _release, self._path, self._descriptor)

    def _take(self) -> bool:
        """False if the last holder removed the file between its opening and its locking."""
        with ExitStack() as on_failure:
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
            on_failure.callback(os.close, self._descriptor)
            try:
                _seize(self._descriptor)
            except _HELD:
                raise _Held from None
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(self._descriptor), self._path.stat()):
                    on_failure.pop_all()
                    return True
        return False


def _release(path: Path, descriptor: int) -> None:
    # Windows removes no file that is open. Elsewhere, it must go while it is still locked.
    if sys.platform == "win32":
        os.close(descriptor)
    with suppress(OSError):
        path.unlink()
    if sys.platform != "win32":
        os.close(descriptor)


class _Held(Exception):
    pass
