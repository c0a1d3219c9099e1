"""The newest news, handed from the game's thread to each browser without waiting for any."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from grammar.view import Panel
from lantern.conversation.company import Channel, Ear
from lantern.display.news import Caption, Hearing, Message, News, Seat
from lantern.display.seating import Place, Seating
from lantern.display.showing import Showing

# The page takes a longer silence for a lost connection.
_HEARTBEAT_SECONDS = 5
# A browser opens only six connections for all its tabs, and the X card must find one free.
_MOST_STREAMS = 4


@dataclass(frozen=True)
class Board:
    """All that any device is shown. It is replaced whole, so the server never sees half a change."""

    turn: int = 0
    hearing: Hearing = "off"
    hushes: int = 0
    captions: Sequence[Caption] = ()
    games: Mapping[Ear, Showing] = field(default_factory=dict)
    seats: Sequence[Seat] = ()
    # The names that players have had, to those that they have now.
    renamed: Mapping[str, str] = field(default_factory=dict)
    messages: Mapping[Place, Sequence[Message]] = field(default_factory=dict)
    mc_captions: Sequence[Caption] = ()
    case: Sequence[Panel] = ()

    def seated(self, seat: Ear) -> Ear:
        """The seat that a device has, if it asks for this one."""
        if isinstance(seat, Channel):
            return seat
        names = [each.name for each in self.seats]
        return next((name for name in (seat, self.renamed.get(seat)) if name and name in names), "")


class Feed:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.board = Board()
        self.seating = Seating()
        self._loop = loop
        self._followers: set[asyncio.Event] = set()
        self._streams = Counter[str]()
        self._closed = False

    def change(self, **changes: Any) -> None:
        self.board = replace(self.board, **changes)
        self._loop.call_soon_threadsafe(self._wake_followers)

    def close(self) -> None:
        self._closed = True
        self.change()

    async def follow(self, asked: Place, computer: str) -> AsyncIterator[bytes]:
        """Server-sent events. A stream that ends is opened again by the page."""
        changed, held = asyncio.Event(), self._streams[computer] < _MOST_STREAMS
        self._followers.add(changed)
        self._streams[computer] += held
        try:
            while True:
                changed.clear()
                closed, place = self._closed, self.place(asked)
                with self.seating.at(place):
                    yield b"data: " + msgspec.json.encode(self._news(place)) + b"\n\n"
                    if closed or not held:
                        return
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._followers.discard(changed)
            self._streams[computer] -= held

    def place(self, asked: Place) -> Place:
        return Place(self.board.seated(asked.seat), asked.device)

    def _news(self, place: Place) -> News:
        board, mc = self.board, place.seat is Channel.MC_SEAT
        *earlier, newest = (board.mc_captions if mc else board.captions) or [Caption(mark="")]
        return News(
            **msgspec.structs.asdict(newest),
            earlier=earlier,
            turn=board.turn,
            hearing=board.hearing,
            hushes=board.hushes,
            game=board.games.get(place.seat),
            seats=board.seats,
            seat=place.seat if isinstance(place.seat, str) else "",
            mc=mc,
            case=board.case if mc else (),
            ear=place in self.seating.listeners(),
            private=board.messages.get(place, ()),
        )

    def _wake_followers(self) -> None:
        for changed in self._followers:
            changed.set()
