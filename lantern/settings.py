"""How Lantern speaks, remembered from one evening to the next."""

from typing import Annotated

import msgspec
import yaml

from grammar.lines import Mode
from lantern.documents import read_document
from lantern.folders import settings_file

LOWEST, NORMAL, HIGHEST = 1, 5, 10
Level = Annotated[int, msgspec.Meta(ge=LOWEST, le=HIGHEST)]


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    mode: Mode = "normal"
    speed: Level = NORMAL
    volume: Level = NORMAL
    voice: str | None = None
    # False leaves the talking to a screen reader.
    aloud: bool = True

    @property
    def speed_factor(self) -> float:
        return 1.12 ** (self.speed - NORMAL)

    @property
    def volume_factor(self) -> float:
        return self.volume / NORMAL

    @classmethod
    def load(cls) -> "Settings":
        return read_document(settings_file(), cls) if settings_file().exists() else cls()

    def store(self) -> None:
        path = settings_file()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(yaml.safe_dump(msgspec.to_builtins(self), allow_unicode=True), encoding="utf-8")
        draft.replace(path)
