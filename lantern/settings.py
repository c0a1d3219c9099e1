"""How Lantern speaks, remembered from one evening to the next."""

import os
from typing import Annotated

import msgspec
import yaml

from grammar.lines import Mode
from lantern.documents import read_document
from lantern.errors import LanternError
from lantern.folders import settings_file

LOWEST, NORMAL, HIGHEST = 1, 5, 10
SET_ASIDE = "settings.broken.yaml"
Level = Annotated[int, msgspec.Meta(ge=LOWEST, le=HIGHEST)]


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    mode: Mode = "normal"
    speed: Level = NORMAL
    volume: Level = NORMAL
    voice: str | None = None
    # False leaves the talking to a screen reader.
    aloud: bool = True
    # Whether "undo", "repeat" and the like need no wake phrase just after a reply.
    follow_ups: bool = True
    # False leaves the storyteller's voice unused, though it is installed.
    storyteller: bool = True

    @property
    def speed_factor(self) -> float:
        return 1.12 ** (self.speed - NORMAL)

    @property
    def volume_factor(self) -> float:
        return self.volume / NORMAL

    @classmethod
    def load(cls) -> "Settings":
        """A file that cannot be used must not stop play; `notices` says what is wrong with it."""
        try:
            return _read()
        except LanternError:
            return cls()

    def store(self) -> None:
        path = settings_file()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(yaml.safe_dump(msgspec.to_builtins(self), allow_unicode=True), encoding="utf-8")
        if notices():
            path.replace(path.with_name(SET_ASIDE))
        draft.replace(path)


def notices() -> list[str]:
    try:
        _read()
    except LanternError as error:
        return [f"{error} I'm using the usual settings. If you change one, I keep your file as {SET_ASIDE}."]
    return []


def _read() -> Settings:
    # Unlike Path.exists, this does not raise for a folder that may not be entered.
    return read_document(settings_file(), Settings) if os.path.lexists(settings_file()) else Settings()
