"""The ways that a Phase ends, and Capture."""

from engine.hiding_phase import events
from engine.hiding_phase.state import Ending, Game
from engine.outcomes import Incomplete, Refusal
from engine.step import Step


def end(step: Step[Game], ending: Ending, child: str) -> None:
    game = step.game
    game.ending, game.thrower, game.holder = ending, child, game.after(child)
    game.choices, game.exposed, game.dispersed, game.just_passed = [], None, False, False
    step.tell(events.PhaseEnded(ending, child))
    step.trigger("phase_ends")


def reveal(step: Step[Game]) -> None:
    end(step, "revealed", _child(step))


def end_phase(step: Step[Game]) -> None:
    if step.game.dispersed:
        end(step, "slipped_away", step.game.thrower)
    else:
        step.confirm("not_dispersed")
        end(step, "called_off", step.game.holder)


def capture(step: Step[Game]) -> None:
    """Only the Authority captures: after a Child is spotted, or in the midst of a Phase."""
    game, child = step.game, _child(step)
    game.captives = list(dict.fromkeys([*game.captives, child]))
    if game.ending:
        step.tell(events.Captured(child))
    else:
        end(step, "captured", child)


def release(step: Step[Game]) -> None:
    game = step.game
    if "child" not in step.slots and len(game.captives) != 1:
        raise Incomplete("who_is_freed", "child", "child") if game.captives else Refusal("no_captives")
    child = game.child(step.slots["child"]) if "child" in step.slots else game.captives[0]
    if child in game.captives:
        game.captives.remove(child)
    else:
        # An older saved game has no list of its captives.
        step.confirm("not_a_captive", child=child)
    step.tell(events.Released(child))


def _child(step: Step[Game]) -> str:
    game = step.game
    if "child" in step.slots:
        return game.child(step.slots["child"])
    return game.thrower if game.ending else game.holder
