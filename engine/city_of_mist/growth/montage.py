"""Downtime: one activity for each character. The amounts come from outside the reference sheet."""

from collections.abc import Callable

from engine.city_of_mist.cards import is_crew
from engine.city_of_mist.growth import attention, events
from engine.city_of_mist.growth.evening import stage, tonight
from engine.city_of_mist.moves import bank, statuses
from engine.city_of_mist.sheets import HIGHEST_TIER, Character, StoryTag, Tag
from engine.city_of_mist.state import DOWNTIME, Game
from engine.dice import within
from engine.outcomes import Refusal
from engine.step import Step

HAUL = 3


def begin_montage(step: Step[Game]) -> None:
    if stage(step.game) == DOWNTIME and step.game.season.tonight.activities:
        step.confirm("montage_under_way")
    _begin(step)


def spend_downtime(step: Step[Game]) -> None:
    """It begins a Montage if none is under way, and the last character's choice ends it."""
    game, slots = step.game, step.slots
    under_way = stage(game) == DOWNTIME
    character = _chooser(step)
    activity = step.need("activity", "which_activity", "activity", name=character.name)
    if character.name in tonight(step).activities:
        step.confirm("downtime_spent" if under_way else "another_montage", name=character.name)
    if not under_way:
        _begin(step)
    tonight(step).activities[character.name] = activity
    step.tell(events.DowntimeSpent(character.name, activity))
    step.slots = slots | {"name": character.name}
    _ACTIVITIES[activity](step, character)
    if not still_to_choose(game):
        step.trigger("cut_to_scene")
        step.tell(events.SceneResumed())


def still_to_choose(game: Game) -> list[str]:
    chosen = game.season.on(game.evening).activities
    return [character.name for character in game.characters if character.name not in chosen]


def _begin(step: Step[Game]) -> None:
    tonight(step).activities.clear()
    step.trigger("cut_to_downtime")
    step.tell(events.MontageBegun())


def _chooser(step: Step[Game]) -> Character:
    """A theme points to its owner."""
    if "theme" in step.slots and (owner := attention.card_of_kind(step, None).owner):
        return step.game.character(owner)
    return step.game.character(step.slots.get("name"))


def _attend(step: Step[Game], character: Character) -> None:
    card = attention.card_of_kind(step, "logos")
    if is_crew(step.game, card.theme):
        step.confirm("crew_attention_in_montage", theme=card.theme.name)
    attention.mark_card(step, card)


def _explore(step: Step[Game], character: Character) -> None:
    card = attention.card_of_kind(step, "mythos")
    if card.theme.kind != "mythos":
        raise Refusal("not_a_mythos_theme", theme=card.theme.name)
    bank.gain(step, character, "clues", 1)
    attention.mark_card(step, card)


def _recover_tags(step: Step[Game], character: Character) -> None:
    themes = [theme for theme in step.game.themes_of(character) if not is_crew(step.game, theme)]
    tags: list[Tag | StoryTag] = [tag for theme in themes for tag in theme.power_tags]
    tags += [tag for tag in character.story_tags if tag.duration == "permanent"]
    if not (burnt := [tag for tag in tags if tag.burnt]):
        raise Refusal("no_tags_to_refresh", name=character.name)
    for tag in burnt:
        tag.burnt = False
    step.tell(events.TagsRefreshed(character.name, tuple(tag.name for tag in burnt)))


def _rest(step: Step[Game], character: Character) -> None:
    tiers = within(step.slots.get("amount", 1), 1, HIGHEST_TIER, "tiers rested")
    ongoing = [status.name for status in character.statuses if status.duration == "ongoing"]
    for name in [step.slots["status"]] if "status" in step.slots else ongoing:
        statuses.reduce(step, character, name, tiers)


_ACTIVITIES: dict[str, Callable[[Step[Game], Character], None]] = {
    "attend": _attend,
    "explore": _explore,
    "case": lambda step, character: bank.gain(step, character, "clues", HAUL),
    "prepare": lambda step, character: bank.gain(step, character, "juice", HAUL),
    "tags": _recover_tags,
    "rest": _rest,
}
