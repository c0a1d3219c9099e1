"""The copies that are kept beside a game: one of each evening's end, and whatever a restoring replaced."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from lantern.saves.erasure import Erasure
from lantern.saves.file import GameFile, is_vacant, snapshot
from lantern.saves.saved_game import SavedGame
from lantern.saves.troubles import NotSaved, Unusable, cause_of

SUFFIX = ".lantern"


def folder(game: Path) -> Path:
    return game.with_name(f"{game.name}.copies")


def kept(game: Path) -> list[Path]:
    """The oldest first."""
    with suppress(OSError):
        return sorted(folder(game).glob(f"*{SUFFIX}"), key=lambda copy: (copy.stat().st_mtime, copy.name))
    return []


def keep(saved: SavedGame, evening: int) -> str | None:
    """Returns why it could not be done, if it could not."""
    if saved.path is None:
        return None
    try:
        folder(saved.path).mkdir(exist_ok=True)
        GameFile(folder(saved.path) / f"evening-{evening}{SUFFIX}").write(saved.copy_into, like=saved.path)
    except (OSError, sqlite3.Error) as error:
        return cause_of(error)
    return None


def restore(game: Path, copy: Path) -> Path | None:
    """Returns where the file that stood there has gone. Raises Unusable."""
    SavedGame.open(copy).close()
    file, aside = GameFile(game), None
    try:
        file.lock()
        with closing(snapshot(copy)) as source:
            if not is_vacant(game):
                # Opening it plays back the journal of a step that was cut off.
                with suppress(Unusable):
                    snapshot(game).close()
                names = (folder(game) / f"replaced-{number}{SUFFIX}" for number in count(1))
                aside = Path(shutil.copy(game, next(name for name in names if not os.path.lexists(name))))
            file.write(source.backup)
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error)
        raise Unusable(f"{game} cannot be restored ({cause}); mend that first.", cause) from error
    finally:
        file.release()
    return aside


def erase(game: Path, erasure: Erasure) -> int:
    """Returns how many copies could not be reached."""
    missed = 0
    # A Lantern that was killed may have left a draft.
    for draft in (*folder(game).glob(".*.new"), GameFile(game).draft):
        with suppress(OSError):
            draft.unlink()
    for copy in kept(game):
        try:
            made = copy.stat()
            with closing(SavedGame.unlocked(copy)) as saved, saved.transaction():
                saved.erase(erasure)
            os.utime(copy, ns=(made.st_atime_ns, made.st_mtime_ns))
        except (OSError, Unusable, NotSaved):
            missed += 1
    return missed


def hold(game: Path, erasure: Erasure) -> bool:
    """Whether any copy has something for the erasure to take."""
    for copy in kept(game):
        with suppress(Unusable), closing(SavedGame.open(copy)) as saved:
            if saved.holds(erasure):
                return True
    return False
