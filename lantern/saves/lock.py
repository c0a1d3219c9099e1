"""One Lantern to a game. The system holds the locks, so that they end with the process, however that ends."""

import tempfile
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
        self._by_file: FileLock | None = None

    def cover_other_names(self) -> None:
        """A hard link or a renamed file is the same game, so the file that is there now is locked too."""
        with suppress(OSError):
            status = self._game.stat()
            path = Path(tempfile.gettempdir(), f"lantern-{status.st_dev}-{status.st_ino}.lock")
            if not self._by_file or Path(self._by_file.lock_file) != path:
                self._drop_file_lock()
                self._by_file = self._take(path)

    def release(self) -> None:
        self._drop_file_lock()
        self._by_name.release()

    def _drop_file_lock(self) -> None:
        if self._by_file:
            with suppress(OSError):
                Path(self._by_file.lock_file).unlink()
            self._by_file.release()
        self._by_file = None

    def _take(self, path: Path) -> FileLock:
        lock = FileLock(path, blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            message = (
                f"{self._game} is in use by another Lantern; quit that one first, or choose another game."
            )
            raise Taken(message, "it is in use by another Lantern") from None
        return lock
