"""Finding the theme that a command is about, by its name or by one of its tags."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engine.city_of_mist.sheets import Theme
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete
from engine.state import find
from engine.step import Step
from engine.table import check_name

# Stands for the crew theme, whatever its name.
CREW_THEME = "crew theme"
# The themebook of a further crew theme, which lies among the shared Extra themes.
CREW_BOOK = "Crew"


class Card(NamedTuple):
    # Empty for a theme that the crew shares.
    owner: str
    theme: Theme


def cards(game: Game) -> list[Card]:
    own = [Card(each.name, theme) for each in game.characters for theme in (*each.themes, *each.extra_themes)]
    return [*own, *(Card("", theme) for theme in game.shared_themes)]


def card_of(game: Game, theme: Theme) -> Card:
    return next(card for card in cards(game) if card.theme is theme)


def is_crew(game: Game, theme: Theme) -> bool:
    return theme is game.crew_theme or theme.themebook == CREW_BOOK


def tags_of(theme: Theme) -> list[str]:
    return [*(tag.name for tag in theme.power_tags), *theme.weakness_tags]


def new_tag(step: Step[Game], theme: Theme, question: str) -> str:
    """The dictated tag, which the theme must not have already."""
    text = check_name(step.text(question, theme=theme.name), [])
    if find(text, tags_of(theme)):
        raise Incomplete("tag_on_card", theme=theme.name)
    return text


def find_card(game: Game, slots: Mapping[str, Any], likely: Callable[[Card], bool] = lambda _: False) -> Card:
    """Where no theme is named, the only `likely` one is meant. The spotlight settles a tie of names."""
    name, said = game.character(slots.get("name")).name, slots.get("theme")
    among = [card for card in cards(game) if "name" not in slots or card.owner in (name, "")]
    if slots.get("crew"):
        among = [card for card in among if not card.owner]
    found = _called(game, said, among) if said else list(filter(likely, among))
    if said and not found:
        reason = "theme_not_theirs" if "name" in slots else "theme_not_found"
        raise Incomplete(reason, "theme_meant", "theme", name=name, theme=said)
    near = [card for card in found if card.owner == name] or [card for card in found if not card.owner]
    if len(near or found) == 1:
        return (near or found)[0]
    if said and not near and len({card.owner for card in found}) > 1:
        raise Incomplete("theme_owner_unclear", "theme_owner", "name", theme=said)
    raise Incomplete("theme_unclear", "theme_meant", "theme")


def _called(game: Game, said: str, among: list[Card]) -> list[Card]:
    return (
        [card for card in among if find(said, [card.theme.name])]
        or [card for card in among if find(said, tags_of(card.theme))]
        or [card for card in among if said == CREW_THEME and is_crew(game, card.theme)]
    )
