"""What the table says of its story in any game: headings, stakes, and minor characters and places."""

from collections.abc import Callable
from typing import Any, Literal

from engine.outcomes import Event, Refusal, events_in
from engine.state import Extra, GameState
from engine.step import Step
from engine.table import check_name, check_room

MOST_EXTRAS = 500


class SceneSet(Event, frozen=True):
    text: str
    # As a note has it.
    prompt: tuple[str, ...] = ()


class StakesSet(Event, frozen=True):
    text: str
    # Ahead of a roll, in its own sentence, or while its result is still open.
    when: Literal["ahead", "with", "after"] = "ahead"
    # What was being tried, if the same sentence told it.
    deed: str = ""


class Introduced(Event, frozen=True):
    name: str
    role: str
    place: bool
    detail: str = ""


class ExtraDropped(Event, frozen=True):
    name: str


def set_scene(step: Step[GameState]) -> None:
    step.game.open_scene(heading := step.text("which_scene"))
    step.tell(SceneSet(heading, tuple(step.slots.get("prompt", ()))))


def set_stakes(step: Step[Any]) -> None:
    step.tell(
        StakesSet(step.text("which_stakes"), step.slots.get("when", "ahead"), step.optional_text("deed"))
    )


def introduce(step: Step[GameState]) -> None:
    """To introduce someone again says anew what they are."""
    game, role, detail = step.game, step.optional_text("role"), step.optional_text("detail")
    name = step.text("which_extra", "name")
    if not (extra := game.extra(name)):
        check_room(len(game.extras), MOST_EXTRAS, "minor characters and places")
        extra = Extra(check_name(name, [*game.people(), *game.nicknames]))
        game.extras.append(extra)
    if role or detail:
        extra.role, extra.detail = role or extra.role, detail
    extra.place |= bool(step.slots.get("somewhere"))
    step.tell(Introduced(extra.name, extra.role, extra.place, extra.detail))


def drop_extra(step: Step[GameState]) -> None:
    game = step.game
    if not (extra := game.extra(step.slots["name"])):
        raise Refusal("unknown_name", name=step.slots["name"])
    game.extras.remove(extra)
    game.forget_all_but(game.everyone())
    step.tell(ExtraDropped(extra.name))


RULES: tuple[Callable[[Step[Any]], None], ...] = (set_scene, set_stakes, introduce, drop_extra)
EVENTS = events_in(__name__)
