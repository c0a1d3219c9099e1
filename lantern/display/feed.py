"""The newest news, handed from the game's thread to each browser without waiting for any."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct, structs

from lantern.display.showing import Showing

Hearing = Literal["off", "asleep", "waiting", "listening", "lost"]
# The page takes a longer silence for a lost connection.
_HEARTBEAT_SECONDS = 5


class News(Struct, frozen=True):
    # Each caption has its own mark, even across restarts, so that the page announces it exactly once.
    mark: str = ""
    heard: str = ""
    said: str = ""
    dark: bool = False
    hearing: Hearing = "off"
    game: Showing | None = None


class Feed:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.news = News()
        self._loop = loop
        self._followers: set[asyncio.Event] = set()
        self._closed = False

    def caption(self, heard: str, said: str, dark: bool, game: Showing | None) -> None:
        self._publish(News(secrets.token_hex(8), heard, said, dark, self.news.hearing, game))

    def show(self, game: Showing) -> None:
        """Under the caption that stands."""
        self._publish(structs.replace(self.news, game=game))

    def hears(self, hearing: Hearing) -> None:
        if hearing != self.news.hearing:
            self._publish(structs.replace(self.news, hearing=hearing))

    def close(self) -> None:
        self._closed = True
        self._publish(self.news)

    async def follow(self) -> AsyncIterator[bytes]:
        """Server-sent events. Each holds everything, so a slow browser just misses those in between."""
        changed = asyncio.Event()
        self._followers.add(changed)
        try:
            while True:
                changed.clear()
                closed = self._closed
                yield b"data: " + msgspec.json.encode(self.news) + b"\n\n"
                if closed:
                    return
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._followers.discard(changed)

    def _publish(self, news: News) -> None:
        self.news = news
        self._loop.call_soon_threadsafe(self._wake_followers)

    def _wake_followers(self) -> None:
        for changed in self._followers:
            changed.set()
