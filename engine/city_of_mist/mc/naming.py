"""Who the MC is."""

from engine.city_of_mist.creation import gaps
from engine.city_of_mist.mc.events import McNamed
from engine.city_of_mist.state import Game
from engine.state import find
from engine.step import Step
from engine.table import check_name


def name_mc(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    gap = gaps.first(game)
    asked = gap.name if gap and gap.part == "name" else None
    if slots.get("nobody"):
        game.mc = ""
    else:
        said = slots.get("name") or slots.get("text") or asked or step.text("who_is_mc", "name")
        game.mc = find(said, game.people()) or check_name(said, [*game.nicknames])
    if gap and asked == game.mc and game.players[1:]:
        # The MC needs no character.
        game.series.skipped.append(gap)
    game.forget_all_but([*game.everyone(), *(each.name for each in game.series.absent)])
    step.tell(McNamed(game.mc))
