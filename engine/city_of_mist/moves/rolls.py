"""Two dice and a Power."""

from engine.city_of_mist.moves.events import MoveRolled, Outcome
from engine.city_of_mist.sheets import Character
from engine.city_of_mist.state import Game
from engine.step import Step


def outcome(score: int) -> Outcome:
    return "strong" if score >= 10 else "weak" if score >= 7 else "miss"


def roll(step: Step[Game], character: Character, move: str, power: int) -> int:
    dice = step.dice.pool("move", 2, character.name)
    score = sum(dice) + power
    step.tell(MoveRolled(character.name, move, outcome(score), power, score, dice))
    return score
