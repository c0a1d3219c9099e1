"""Two dice and a Power."""

from collections import Counter
from fractions import Fraction
from itertools import product

from engine.city_of_mist.moves.events import MoveRolled, Outcome
from engine.city_of_mist.sheets import Character
from engine.city_of_mist.state import Game
from engine.dice import REPORTED
from engine.outcomes import Incomplete
from engine.step import Step


def outcome(score: int, dynamite: bool = False) -> Outcome:
    if dynamite and score >= 12:
        return "dynamite"
    return "strong" if score >= 10 else "weak" if score >= 7 else "miss"


def throw(step: Step[Game], character: Character) -> tuple[int, ...]:
    """Both faces, or their total alone if that is all that the table said."""
    said = step.slots.get(REPORTED + "move") or [step.slots.get("total", 0)]
    total = said if isinstance(said, int) else said[0] * (len(said) == 1)
    if not 2 <= total <= 12:
        dice = step.dice.pool("move", 2, character.name)
        if len(dice) < 2:
            raise Incomplete("both_dice", "faces", REPORTED + "move")
        return dice
    if total <= 6 and total != step.slots.get("total"):
        raise Incomplete("both_dice", "faces", REPORTED + "move")
    return (total,)


def roll(step: Step[Game], character: Character, move: str, power: int) -> int:
    dice = throw(step, character)
    score = sum(dice) + power
    step.tell(MoveRolled(character.name, move, outcome(score), power, score, dice))
    return score


def odds(power: int, dynamite: bool = False) -> dict[Outcome, Fraction]:
    """Of each outcome that can happen."""
    ways = Counter(outcome(sum(dice) + power, dynamite) for dice in product(range(1, 7), repeat=2))
    return {result: Fraction(count, 36) for result, count in ways.items()}
