"""Geek Out During Credits: how the crew has grown, and what its members mean to each other."""

from engine.city_of_mist.cards import Card, find_card, is_crew
from engine.city_of_mist.creation.limits import MOST_POINTS
from engine.city_of_mist.growth import attention, events
from engine.city_of_mist.growth.evening import stage, tonight
from engine.city_of_mist.sheets import Character, Tag
from engine.city_of_mist.state import CREDITS, Game
from engine.dice import within
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step

MOST_PLACED = 10


def roll_credits(step: Step[Game]) -> None:
    record = tonight(step)
    if record.credits:
        step.confirm("credits_rolled")
    record.crew_growth, record.bonded = 0, []
    _begin(step)


def grow_crew(step: Step[Game]) -> None:
    """Each player may answer once, with Attention or a recovered crew tag."""
    game = step.game
    themes = [theme for theme in game.shared_themes if is_crew(game, theme)]
    if not themes:
        raise Refusal("no_crew_theme_to_grow")
    _join(step)
    if tonight(step).crew_growth >= len(game.characters):
        step.confirm("crew_grown")
    tonight(step).crew_growth += 1
    burnt = [tag for theme in themes for tag in theme.power_tags if tag.burnt]
    growth = step.need("growth", "which_growth", "crew_growth") if burnt else step.slots.get("growth")
    if growth == "tag":
        _recover(step, burnt)
    else:
        attention.mark_card(step, _crew_card(step))


def deepen_bond(step: Step[Game]) -> None:
    _join(step)
    character, record = step.game.character(step.slots.get("name")), tonight(step)
    _add_points(step, character, 1)
    if character.name in record.bonded:
        step.confirm("bond_named", name=character.name)
    else:
        record.bonded.append(character.name)


def place_points(step: Step[Game]) -> None:
    """First those that a lost crew theme has brought. In the credits, any other is a player's answer."""
    character, owed = step.game.character(step.slots.get("name")), step.game.season.points_owed
    amount = within(step.slots.get("amount", 1), 1, MOST_PLACED, "points placed")
    if owed.get(character.name):
        owed[character.name] = max(owed[character.name] - amount, 0)
    elif stage(step.game) == CREDITS and amount == 1:
        deepen_bond(step)
        return
    _add_points(step, character, amount)


def _begin(step: Step[Game]) -> None:
    tonight(step).credits = True
    step.trigger("cut_to_credits")
    step.tell(events.CreditsBegun())


def _join(step: Step[Game]) -> None:
    """An answer to one of the credits' questions, given in the midst of play, may be only talk."""
    if stage(step.game) != CREDITS and not tonight(step).credits:
        if not step.slots.get("credits"):
            step.confirm("credits_not_rolling")
        _begin(step)


def _crew_card(step: Step[Game]) -> Card:
    game = step.game
    return find_card(game, {**step.slots, "crew": True}, lambda card: is_crew(game, card.theme))


def _recover(step: Step[Game], burnt: list[Tag]) -> None:
    if not burnt:
        raise Refusal("no_crew_tag_burnt")
    said = step.slots.get("tag")
    found = [tag for tag in burnt if not said or find(said, [tag.name])]
    if len(found) != 1:
        raise Incomplete("which_crew_tag", "card_tag", "tag")
    found[0].burnt = False
    step.tell(events.TagsRefreshed("", (found[0].name,)))


def _add_points(step: Step[Game], character: Character, amount: int) -> None:
    crewmate = step.game.character(step.slots["crewmate"]).name
    if crewmate == character.name:
        raise Incomplete("bond_with_whom", "theme_owner", "name", name=crewmate)
    bond = step.need("bond", "which_bond", "bond")
    points = character.help if bond == "help" else character.hurt
    points[crewmate] = within(points.get(crewmate, 0) + amount, 0, MOST_POINTS, "bond_points")
    step.tell(events.BondDeepened(character.name, crewmate, bond, amount, points[crewmate]))
