"""This part's share of the machine."""

from engine.city_of_mist.state import SCENE, Game
from engine.command import Ask
from engine.outcomes import Event
from engine.rules import Consequence, Move

PHASES: tuple[str, ...] = ("players",)
MOVES: list[Move[Game]] = []
CONSEQUENCES: list[Consequence[Game]] = [Consequence("begin_play", PHASES, SCENE)]
EVENTS: tuple[type[Event], ...] = ()
# The fields of this part's state and events that hold dictation, which the X card can erase.
DICTATED: frozenset[str] = frozenset()


def question(game: Game) -> Ask | None:
    return None
