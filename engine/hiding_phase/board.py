"""The markers on the Hiding Board."""

from engine.dice import within
from engine.hiding_phase import events
from engine.hiding_phase.state import BOXES, Die, Game
from engine.outcomes import Refusal
from engine.step import Step


def gives_away(game: Game, die: Die) -> bool:
    return die.box not in game.free


def mark_by_face(step: Step[Game], die: Die, other: Die | None = None) -> None:
    """A free box must be marked. A marked one, and the other die's box, are the player's choice."""
    game = step.game
    game.choices = [other.face] if other else []
    if die.face in game.marked:
        game.choices.insert(0, die.face)
    else:
        _turn_over(step, die.face, "thrown")


def add_marker(step: Step[Game]) -> None:
    _set(step, marked=True)


def remove_marker(step: Step[Game]) -> None:
    _set(step, marked=False)


def move_marker(step: Step[Game]) -> None:
    _change(step, step.slots["source"], marked=False)
    _change(step, step.slots["target"], marked=True)


def leave_marker(step: Step[Game]) -> None:
    box = step.game.choices.pop(0)
    step.tell(events.MarkerLeft(box, box in step.game.marked))


def use_second_die(step: Step[Game]) -> None:
    box = step.game.choices[-1]
    _change(step, box, marked=box not in step.game.marked)


def _set(step: Step[Game], marked: bool) -> None:
    game = step.game
    offered = [box for box in game.choices if (box in game.marked) != marked]
    boxes = offered[:1] if offered and "boxes" not in step.slots else step.need("boxes", "which_box", "boxes")
    # A correction leaves one number where the list was.
    for box in dict.fromkeys([boxes] if isinstance(boxes, int) else boxes):
        _change(step, box, marked)


def _change(step: Step[Game], box: int, marked: bool) -> None:
    game = step.game
    within(box, BOXES[0], BOXES[-1], "box")
    if (box in game.marked) == marked:
        raise Refusal("already_marked" if marked else "not_marked", box=box)
    _turn_over(step, box, "chosen" if box in game.choices else "overruled")
    game.choices = [choice for choice in game.choices if choice != box]


def _turn_over(step: Step[Game], box: int, cause: str) -> None:
    step.game.marked = sorted({*step.game.marked} ^ {box})
    step.tell(events.MarkerChanged(box, box in step.game.marked, cause))
