"""The ways that a Phase ends."""

from engine.hiding_phase import events
from engine.hiding_phase.state import Ending, Game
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
    if step.game.ending:
        step.tell(events.Captured(_child(step)))
    else:
        end(step, "captured", _child(step))


def _child(step: Step[Game]) -> str:
    game = step.game
    if "child" in step.slots:
        return game.child(step.slots["child"])
    return game.thrower if game.ending else game.holder
