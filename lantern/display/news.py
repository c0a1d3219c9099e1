"""What one device is told. Each piece of news holds everything, so a slow browser just misses some."""

import secrets
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from grammar.view import Panel
from lantern.display.showing import Showing

Hearing = Literal["off", "asleep", "waiting", "listening", "lost"]


def _mark() -> str:
    """Each has its own, even across restarts, so that the page announces it exactly once."""
    return secrets.token_hex(8)


class Caption(Struct, frozen=True):
    heard: str = ""
    said: str = ""
    dark: bool = False
    mark: str = field(default_factory=_mark)


class Message(Struct, frozen=True):
    """For one ear. Its speech comes in so many parts."""

    said: str
    parts: int
    mark: str = field(default_factory=_mark)


class Seat(Struct, frozen=True):
    name: str
    character: str | None


class News(Caption, frozen=True, kw_only=True):
    earlier: Sequence[Caption]
    turn: int
    hearing: Hearing
    # It rises when speech is to stop.
    hushes: int
    game: Showing | None
    seats: Sequence[Seat]
    seat: str
    mc: bool
    case: Sequence[Panel]
    # Whether this device gets its seat's messages.
    ear: bool
    private: Sequence[Message]
