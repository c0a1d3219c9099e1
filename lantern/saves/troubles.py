"""What can go wrong with a saved game, in a player's words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from lantern.errors import LanternError

_FULL = "the disk is full"
_READ_ONLY = "its file or folder is read-only"
GONE = "its file has been moved or deleted"
# By the start of SQLite's name for the error, or by the system's. The first that fits is taken.
_CAUSES = {
    "SQLITE_READONLY_DBMOVED": GONE,
    **dict.fromkeys(("SQLITE_FULL", "ENOSPC", "EDQUOT"), _FULL),
    **dict.fromkeys(("SQLITE_READONLY", "EROFS", "EACCES", "EPERM"), _READ_ONLY),
    "SQLITE_CANTOPEN": "its folder is read-only, full or gone",
    "SQLITE_IOERR": "the disk is full or faulty",
    "SQLITE_BUSY": "another program is using its file",
}


class NotSaved(LanternError):
    """The file refused a change, and the game is as it was before. The message is the cause alone."""


class Unusable(LanternError):
    """`cause` can stand in the middle of a spoken sentence, and names no path."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


class Damaged(Unusable):
    def __init__(self, path: Path | None) -> None:
        message = f"{path} is damaged and is left untouched; try lantern restore, or use another game."
        super().__init__(message, "its file is damaged")


class Taken(Unusable):
    """The file belongs to a game that is in play, or that a new one would overwrite."""


def cause_of(error: BaseException) -> str:
    if isinstance(error, Unusable):
        return error.cause
    return _outside_cause(error) or getattr(error, "strerror", None) or str(error)


@contextmanager
def reading(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (
        sqlite3.Error,
        msgspec.MsgspecError,
        LookupError,
        TypeError,
        ValueError,
        RecursionError,
        OSError,
    ) as error:
        if cause := _outside_cause(error):
            raise Unusable(f"{path} cannot be read ({cause}); mend that and try again.", cause) from error
        raise Damaged(path) from error


def _outside_cause(error: BaseException) -> str | None:
    name = getattr(error, "sqlite_errorname", None) or errno.errorcode.get(getattr(error, "errno", 0), "")
    return next((cause for start, cause in _CAUSES.items() if name.startswith(start)), None)
