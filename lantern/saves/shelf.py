"""The games that were saved without `--save`."""

from itertools import count
from pathlib import Path

from lantern.folders import saves_folder

SUFFIX = ".lantern"


def saved_games(game: str = "") -> list[Path]:
    """The most recently played first."""
    paths = saves_folder().glob(f"{game}*{SUFFIX}")
    return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def free_path(game: str) -> Path:
    paths = (saves_folder() / f"{game}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())
