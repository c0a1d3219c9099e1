"""The complication that each lost theme leaves behind."""

from engine.city_of_mist.growth import events
from engine.city_of_mist.growth.loss import nemeses_of
from engine.city_of_mist.sheets import Nemesis
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.step import Step


def all_nemeses(game: Game) -> list[tuple[str, Nemesis]]:
    owners = [*(character.name for character in game.characters), ""]
    return [(owner, nemesis) for owner in owners for nemesis in nemeses_of(game, owner)]


def describe_nemesis(step: Step[Game]) -> None:
    """The newest that has no description, or else one more, which may appear at once."""
    game = step.game
    blank = [(owner, nemesis) for owner, nemesis in _among(step) if not nemesis.text]
    if blank:
        owner, nemesis = blank[-1]
    else:
        owner = "" if step.slots.get("crew") else game.character(step.slots.get("name")).name
        nemeses_of(game, owner).append(nemesis := Nemesis("", game.evening))
    nemesis.text = step.text("what_nemesis", owner=owner)
    step.tell(events.NemesisDescribed(owner, nemesis.text, nemesis.evening > game.evening))


def end_nemesis(step: Step[Game]) -> None:
    if not (among := _among(step)):
        raise Refusal("no_nemesis")
    said = step.slots.get("text", "").casefold()
    found = [each for each in among if said in each[1].text.casefold() or said in each[1].theme.casefold()]
    if len(found) != 1:
        raise Incomplete("which_nemesis")
    owner, nemesis = found[0]
    nemeses_of(step.game, owner).remove(nemesis)
    step.tell(events.NemesisEnded(owner, nemesis.text))


def _among(step: Step[Game]) -> list[tuple[str, Nemesis]]:
    game, slots = step.game, step.slots
    meant = "" if slots.get("crew") else game.character(slots["name"]).name if "name" in slots else None
    return [(owner, nemesis) for owner, nemesis in all_nemeses(game) if meant in (None, owner)]
