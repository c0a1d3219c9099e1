"""Whom a status is for: one of the crew, or a minor character."""

from engine.city_of_mist.sheets import Bearer, Minor
from engine.city_of_mist.state import Game
from engine.state import Extra, find
from engine.step import Step
from engine.story import MOST_EXTRAS, Introduced
from engine.table import check_name, check_room


def bearer(step: Step[Game], *, welcoming: bool = False) -> Bearer:
    """If `welcoming`, a stranger may be added. The screen has no say in that, so a guess learns nothing."""
    game = step.game
    name = step.slots.get("name", step.slots.get("spender"))
    absent = (each.name for each in game.series.absent)
    if welcoming and name and not find(name, [*game.everyone(), *game.nicknames, *absent]):
        step.confirm("add_minor", name=name)
        check_room(len(game.extras), MOST_EXTRAS, "minor characters and places")
        game.extras.append(Extra(check_name(name, [])))
        step.tell(Introduced(name, "", place=False))
    found = game.bearer(name)
    if isinstance(found, Minor) and found not in game.minors:
        game.minors.append(found)
    return found
