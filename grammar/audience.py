"""Where a sentence comes from, and whom a line of the reply is for."""

from enum import Enum, StrEnum, auto


class Source(StrEnum):
    # The microphone: anyone at the table may have said it, and all have heard it.
    ROOM = "room"
    # The display's page, in a player's hand.
    SEAT = "seat"
    # The keyboard or a pipe. In a game with a game master, it is theirs.
    TERMINAL = "terminal"


class Audience(Enum):
    EVERYONE = auto()
    # Speech and the page.
    ROOM = auto()
    # The printed reply and the JSON lines.
    TERMINAL = auto()
