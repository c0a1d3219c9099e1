"""Writing and changing power tags and weakness tags."""

from engine.city_of_mist.cards import Card, cards, find_card, tags_of
from engine.city_of_mist.creation import events, gaps, limits
from engine.city_of_mist.creation.characters import meant
from engine.city_of_mist.creation.themes import card_meant, check_label
from engine.city_of_mist.growth.attention import owed_to
from engine.city_of_mist.growth.improvements import improve_theme
from engine.city_of_mist.sheets import Tag, Theme
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step

# More words than this are likelier several tags whose commas were not heard.
LONGEST_TAG = 4


def write_tags(step: Step[Game]) -> None:
    card = card_meant(step, "power_tags", "weakness_tags", likely=lambda card: bool(owed_to(step.game, card)))
    weakness = bool(step.slots.get("weakness"))
    theme, names = card.theme, step.need("tags", "which_new_tag", "new_tags")
    choice = "weakness" if weakness else "power_tag"
    if len(names) == 1 and _as_improvement(step, card, choice=choice, text=names[0]):
        return
    with limits.checked(step):
        for name in names:
            check_label(name, _taken(step.game, card), "tag_taken")
            if weakness:
                theme.weakness_tags.append(name)
            else:
                theme.power_tags.append(Tag(name))
        if len(tags_of(theme)) > limits.MOST_TAGS:
            raise Refusal("too_many_tags", most=limits.MOST_TAGS)
    if len(names) == 1 and len(names[0].split()) > LONGEST_TAG:
        step.confirm("long_tag", tag=names[0])
    step.tell(events.TagsWritten(theme.name, tuple(names), weakness))


def rename_tag(step: Step[Game]) -> None:
    card, old = _holder(step)
    theme, taken = card.theme, [tag for tag in _taken(step.game, card) if tag != old]
    new = check_label(step.text("which_new_tag", "new_tags"), taken, "tag_taken")
    theme.weakness_tags = [new if tag == old else tag for tag in theme.weakness_tags]
    if tag := _power_tag(theme, old):
        tag.name = new
    step.tell(events.TagRenamed(theme.name, old, new))


def strike_tag(step: Step[Game]) -> None:
    card, old = _holder(step)
    theme = card.theme
    if old in theme.weakness_tags and _as_improvement(step, card, choice="remove_weakness", tag=old):
        return
    step.confirm("really_strike_tag", tag=old, theme=theme.name)
    theme.power_tags = [tag for tag in theme.power_tags if tag.name != old]
    theme.weakness_tags = [tag for tag in theme.weakness_tags if tag != old]
    step.tell(events.TagStruckOut(theme.name, old))


def set_breadth(step: Step[Game]) -> None:
    (_, theme), name = _holder(step)
    tag = _power_tag(theme, name)
    if tag is None:
        raise Refusal("weakness_not_broad", tag=name)
    with limits.checked(step):
        tag.broad = step.slots["broad"]
    step.tell(events.BreadthSet(name, tag.broad))


def _as_improvement(step: Step[Game], card: Card, **choice: str) -> bool:
    """A change that an earned improvement would buy is that improvement."""
    gap = gaps.first(step.game)
    if not owed_to(step.game, card) or (gap and gaps.theme_of(step.game, gap) is card.theme):
        return False
    owner = {"name": card.owner} if card.owner else {"crew": True}
    step.slots = {**step.slots, **owner, "theme": card.theme.name, **choice}
    improve_theme(step)
    return True


def _holder(step: Step[Game]) -> tuple[Card, str]:
    """The card that holds the tag, and the tag as it is written there."""
    game, slots, said = step.game, step.slots, step.slots["tag"]
    name = meant(game, slots.get("name")).name
    holders = [card for card in cards(game) if find(said, tags_of(card.theme))]
    if "name" in slots:
        holders = [card for card in holders if card.owner in (name, "")]
    if len({card.owner for card in holders}) > 1 and "name" not in slots:
        raise Incomplete("whose_card_tag", "one_of_crew", "name", tag=said)
    if len(holders) > 1:
        chosen = find_card(game, slots)
        holders = [card for card in holders if card.theme is chosen.theme]
    if not holders:
        raise Incomplete("tag_not_on_cards", "written_tag", "tag", tag=said)
    card = holders[0]
    return card, find(said, tags_of(card.theme)) or said


def _taken(game: Game, card: Card) -> list[str]:
    rivals = (theme for owner, theme in cards(game) if not card.owner or owner in (card.owner, ""))
    return [tag for theme in rivals for tag in tags_of(theme)]


def _power_tag(theme: Theme, name: str) -> Tag | None:
    return next((tag for tag in theme.power_tags if tag.name == name), None)
