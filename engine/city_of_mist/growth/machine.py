"""This part's share of the machine."""

from engine.city_of_mist.growth import events
from engine.city_of_mist.state import Game
from engine.outcomes import Event
from engine.rules import Consequence, Move

MOVES: list[Move[Game]] = []
CONSEQUENCES: list[Consequence[Game]] = []
EVENTS: tuple[type[Event], ...] = tuple(
    kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__
)
# The fields of this part's state and events that hold dictation, which the X card can erase.
DICTATED: frozenset[str] = frozenset()
