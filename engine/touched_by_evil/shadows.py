"""The list of Shadows."""

from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step
from engine.touched_by_evil import events
from engine.touched_by_evil.state import Game


def add_shadow(step: Step[Game]) -> None:
    game = step.game
    text = step.text("which_shadow")
    if known := find(text, game.shadows):
        _return(step, known)
    else:
        # Lantern reminds the table once, and a detail of the Evil is exempt.
        if game.moment.new_shadows == 1 and game.phase != "revelation":
            step.confirm("second_shadow", text=text)
        game.shadows.append(text)
        game.moment.new_shadows += 1
        step.tell(events.ShadowAdded(text))


def reuse_shadow(step: Step[Game]) -> None:
    if not step.game.shadows:
        raise Refusal("no_shadows")
    _return(step, _known(step, "text") if "text" in step.slots else "")


def correct_shadow(step: Step[Game]) -> None:
    shadows = step.game.shadows
    was = _known(step, "was")
    text = step.text("which_correction", was=was)
    same = find(text, [shadow for shadow in shadows if shadow != was])
    if same:
        # A new Shadow that was an old one after all has still touched the Moment.
        step.game.moment.reused |= _strike(step.game, was)
        step.tell(events.ShadowsMerged(was, same))
    else:
        shadows[shadows.index(was)] = text
        step.tell(events.ShadowCorrected(was, text))


def remove_shadow(step: Step[Game]) -> None:
    game = step.game
    text = _known(step, "text")
    _strike(game, text)
    step.tell(events.ShadowRemoved(text))


def _strike(game: Game, text: str) -> bool:
    """Take a Shadow off the list. True if it was new in this Moment."""
    new = game.shadows.index(text) >= len(game.shadows) - game.moment.new_shadows
    game.moment.new_shadows -= new
    game.shadows.remove(text)
    return new


def _return(step: Step[Game], text: str) -> None:
    step.game.moment.reused = True
    step.tell(events.ShadowReturned(text))


def _known(step: Step[Game], slot: str) -> str:
    """The Shadow named in the slot, or else the newest."""
    shadows = step.game.shadows
    if not shadows:
        raise Refusal("no_shadows")
    known = find(step.slots.get(slot, shadows[-1]), shadows)
    if known is None:
        raise Refusal("unknown_shadow", text=step.slots[slot])
    return known
