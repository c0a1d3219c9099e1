"""For each game, the table that is measured and the commands that it says: bench/games."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from engine.command import Command

_DICTATED = ("text", "topics")


class Case(msgspec.Struct, frozen=True):
    say: str
    intent: str
    slots: dict[str, Any] = {}

    @property
    def is_dictated(self) -> bool:
        return any(name in _DICTATED for name in self.slots)

    def is_right(self, command: Command) -> bool:
        return command.intent == self.intent and _comparable(command.slots) == _comparable(self.slots)


class Whole(msgspec.Struct, frozen=True):
    """A game from first launch to its ending."""

    dice: list[int]
    lines: list[str]


class Script(msgspec.Struct, frozen=True):
    cast: dict[str, Any]
    commands: list[Case]
    whole: Whole
    # Typed before anything is measured.
    first: list[str] = []


@cache
def script(game: str) -> Script:
    return msgspec.yaml.decode((Path(__file__).parent / "games" / f"{game}.yaml").read_bytes(), type=Script)


def _comparable(slots: dict[str, Any]) -> dict[str, Any]:
    return {name: _words(str(value)) if name in _DICTATED else value for name, value in slots.items()}


def _words(text: str) -> list[str]:
    """No ear can tell "harbour" from "harbor"."""
    return re.findall(r"\w+", re.sub(r"(?<=\w{3})our\b", "or", text.casefold().replace("'", "")))
