"""The Creeping Menace."""

from engine.step import Step
from engine.touched_by_evil import events
from engine.touched_by_evil.state import Game, Menace


def moves(roll: int, face: int, chapter: int) -> bool:
    """It moves on a roll up to the Chapter, and also on any odd roll once its face shows six."""
    return roll <= chapter or (face == 6 and roll % 2 == 1)


def roll(step: Step[Game]) -> bool:
    """Roll for the Moment that ended. True if the Menace has caught up, and so gone back to its start."""
    game = step.game
    thrown = step.dice.d6("menace")
    moved = moves(thrown, game.menace.face, game.chapter)
    if moved:
        game.menace = Menace(game.menace.position + 1)
    else:
        game.menace.face = min(game.menace.face + 1, 6)
    step.tell(events.MenaceRolled(thrown, moved, game.steps_behind, game.menace.face))
    caught = game.steps_behind == 0
    if caught:
        game.menace = Menace()
    return caught
