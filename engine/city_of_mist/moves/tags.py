"""Finding a tag, burning and recovering it, and story tags."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.city_of_mist.mc import finding
from engine.city_of_mist.moves import bank, statuses
from engine.city_of_mist.moves.events import DurationSet, StoryTagAdded, StoryTagEnded, TagBurnt, TagRecovered
from engine.city_of_mist.sheets import Character, StoryTag, Tag, Theme
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.step import Step

MOST_STORY_TAGS = 40


class Held(NamedTuple):
    """A tag where it lies."""

    name: str
    # Empty for the crew's and the scene's.
    owner: str
    # None for a weakness.
    tag: Tag | StoryTag | None
    theme: Theme | None = None
    crispy: bool = False

    @property
    def burnt(self) -> bool:
        return bool(self.tag and self.tag.burnt)

    @property
    def temporary(self) -> bool:
        return isinstance(self.tag, StoryTag) and self.tag.duration == "temporary"


def everywhere(game: Game) -> Iterator[Held]:
    for each in game.characters:
        yield from _on_cards(each.name, each.themes, crispy=False)
        yield from _on_cards(each.name, each.extra_themes, crispy=True)
        yield from (Held(tag.name, each.name, tag) for tag in each.story_tags)
    yield from _on_cards("", game.shared_themes, crispy=True)
    yield from (Held(tag.name, "", tag) for tag in game.story_tags)


def called(game: Game, name: str) -> list[Held]:
    return [held for held in everywhere(game) if held.name.casefold() == name.casefold()]


def at_hand(game: Game, character: Character, name: str) -> Held | None:
    """Of two tags with one name, the unburnt is meant, and then the character's own."""
    found = [held for held in called(game, name) if held.owner in (character.name, "")]
    return min(found, key=lambda held: held.burnt, default=None)


def weakness_called(game: Game, name: str) -> Held | None:
    return next((held for held in called(game, name) if held.tag is None), None)


def burn(step: Step[Game], held: Held) -> None:
    """A story tag that is not permanent is gone once it burns."""
    assert held.tag
    held.tag.burnt = True
    step.tell(TagBurnt(held.owner, held.name))
    if isinstance(held.tag, StoryTag) and held.tag.duration != "permanent":
        end(step, held)


def end(step: Step[Game], held: Held) -> None:
    shelf = _shelf(step.game, held.owner)
    shelf[:] = [tag for tag in shelf if tag is not held.tag]
    step.tell(StoryTagEnded(held.owner, held.name))


def check_burnable(held: Held) -> None:
    if held.tag is None:
        raise Refusal("weakness_never_burns", tag=held.name)
    if held.burnt:
        raise Refusal("tag_is_burnt", tag=held.name)


def burn_tag(step: Step[Game]) -> None:
    for held in _named(step):
        check_burnable(held)
        burn(step, held)
    bank.pay(step, sum(isinstance(event, TagBurnt) for event in step.events))


def recover_tag(step: Step[Game]) -> None:
    if step.slots.get("all"):
        owner = "" if step.slots.get("crew") else bank.subject(step).name
        found = [held for held in everywhere(step.game) if held.burnt and held.owner == owner]
        if not found:
            raise Refusal("nothing_burnt_of" if owner else "nothing_burnt_shared", name=owner)
    else:
        found = _named(step)
    for held in found:
        if not (held.tag and held.burnt):
            raise Refusal("tag_not_burnt", tag=held.name)
        held.tag.burnt = False
        step.tell(TagRecovered(held.owner, held.name))


def add_story_tag(step: Step[Game]) -> None:
    """It is the scene's unless a character is named."""
    game, slots = step.game, step.slots
    name = statuses.short(step.need("tag", "which_story_tag", "story_tag"))
    owner = game.character(slots["name"]).name if "name" in slots else ""
    if any(not owner or held.owner in (owner, "") for held in called(game, name)):
        raise Refusal("tag_exists_already", tag=name)
    if len(_shelf(game, owner)) >= MOST_STORY_TAGS:
        raise Refusal("too_many_story_tags", most=MOST_STORY_TAGS)
    bank.pay(step, 1)
    tag = StoryTag(name, slots.get("duration", "temporary" if "juice" in slots else "ongoing"))
    if "danger" in slots:
        shown = [each for each in game.screen.dangers if each.revealed]
        if not (danger := finding.called(shown, slots["danger"])):
            raise Refusal("nothing_known")
        tag.danger = danger.title
    _shelf(game, owner).append(tag)
    step.tell(StoryTagAdded(owner, name, tag.duration, tag.danger))


def remove_story_tag(step: Step[Game]) -> None:
    if step.slots.get("all"):
        scene = [held for held in everywhere(step.game) if not held.owner]
        found = [
            held for held in scene if isinstance(held.tag, StoryTag) and held.tag.duration != "permanent"
        ]
        if not found:
            raise Refusal("no_passing_tags")
    else:
        found = _named(step)
    for held in found:
        if held.theme:
            raise Refusal("not_a_story_tag", tag=held.name)
        end(step, held)


def set_duration(step: Step[Game]) -> None:
    character, name, duration = bank.subject(step), step.slots["tag"], step.slots["duration"]
    if status := statuses.named(character.statuses, name):
        status.duration = duration
        step.tell(DurationSet(character.name, status.name, duration))
        return
    held = _find(step, name)
    if not isinstance(held.tag, StoryTag):
        raise Refusal("not_a_story_tag", tag=held.name)
    held.tag.duration = duration
    step.tell(DurationSet(held.owner, held.name, duration))


def _named(step: Step[Game]) -> list[Held]:
    return [_find(step, name) for name in dict.fromkeys(step.need("tags", "which_tag_meant", "tag_names"))]


def _find(step: Step[Game], name: str) -> Held:
    """Outside a move, anyone's tag may be meant."""
    found = called(step.game, name)
    if not found:
        raise Incomplete("tag_not_known", "tag_names", "tags", tag=name)
    if "name" in step.slots:
        held = at_hand(step.game, bank.subject(step), name)
        if held is None:
            raise Refusal("tag_of_another", tag=found[0].name, owner=found[0].owner, name=step.slots["name"])
        return held
    if len({held.owner for held in found}) > 1:
        raise Incomplete("whose_tag", "tag_owner", "name", tag=found[0].name)
    return found[0]


def _shelf(game: Game, owner: str) -> list[StoryTag]:
    return game.character(owner).story_tags if owner else game.story_tags


def _on_cards(owner: str, themes: list[Theme], *, crispy: bool) -> Iterator[Held]:
    for theme in themes:
        yield from (Held(tag.name, owner, tag, theme, crispy) for tag in theme.power_tags)
        yield from (Held(name, owner, None, theme) for name in theme.weakness_tags)
