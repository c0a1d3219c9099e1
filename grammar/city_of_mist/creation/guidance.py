"""The questions of creation, and who is who."""

from engine.city_of_mist.state import Game
from grammar.lines import Lines


def question(game: Game) -> Lines:
    return ()


def who_is(game: Game, name: str) -> str:
    return f"{name}."
