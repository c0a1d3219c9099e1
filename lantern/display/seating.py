"""Which devices are at which seats. The server's thread writes, and the game's thread reads."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lantern.conversation.company import Channel, Ear

# A page that has to reconnect has not left its seat.
_AWAY_SECONDS = 3.0


class Place(NamedTuple):
    """A device at a seat. A television has the seat ""."""

    seat: Ear
    device: str


class Seating:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._streams = Counter[Place]()
        # In the order of their coming.
        self._seen: dict[Place, float] = {}

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        with self._lock:
            self._forget_the_absent()
            self._streams[place] += 1
            self._seen[place] = time.monotonic()
        try:
            yield
        finally:
            with self._lock:
                self._streams -= Counter([place])
                self._seen[place] = time.monotonic()

    def listeners(self) -> list[Place]:
        """Anyone may choose any player's seat, so only the device that came first hears its whispers."""
        with self._lock:
            self._forget_the_absent()
            present = [place for place in self._seen if place.seat and place.device]
        first = {place.seat: place for place in reversed(present)}
        return [place for place in present if place.seat is Channel.MC_SEAT or first[place.seat] == place]

    def _forget_the_absent(self) -> None:
        oldest = time.monotonic() - _AWAY_SECONDS
        self._seen = {place: at for place, at in self._seen.items() if self._streams[place] or at > oldest}
