"""What the sheet allows a new character. The table may overrule any of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from engine.city_of_mist.sheets import THEMES, Character, Kind, Theme
from engine.city_of_mist.state import Game
from engine.step import Step

POWER_TAGS, WEAKNESS_TAGS = 3, 1
THEMEBOOKS: dict[Kind, tuple[str, ...]] = {
    "mythos": ("Adaptation", "Bastion", "Divination", "Expression", "Mobility", "Relic", "Subversion"),
    "logos": (
        *("Defining Event", "Defining Relationship", "Mission", "Personality"),
        *("Possessions", "Routine", "Training"),
    ),
}
# Lantern's own bounds, which keep the state and the grammar small. These cannot be overruled.
MOST_PEOPLE, MOST_THEMES, MOST_TAGS, MOST_POINTS = 20, 12, 20, 99


class Breach(Struct, frozen=True):
    """`limit` names the line that explains it. `name` is a character or a theme."""

    limit: str
    name: str
    count: int = 0


def kind_of(themebook: str) -> Kind | None:
    return next((kind for kind, books in THEMEBOOKS.items() if themebook.title() in books), None)


def power_tags_due(theme: Theme) -> int:
    return 1 if theme.nascent else POWER_TAGS


def excesses(game: Game) -> Iterator[Breach]:
    for character in game.characters:
        yield from _excesses(character)
        for theme in character.extra_themes:
            yield from _too_many_tags(theme, spare=0)
    for theme in game.shared_themes:
        yield from _too_many_tags(theme, spare=0)


def shortfalls(game: Game) -> Iterator[Breach]:
    for character in game.characters:
        if len(character.themes) < THEMES:
            yield Breach("few_themes", character.name, len(character.themes))
    owned = (theme for each in game.characters for theme in (*each.themes, *each.extra_themes))
    for theme in (*owned, *game.shared_themes):
        if len(theme.power_tags) < power_tags_due(theme):
            yield Breach("few_power_tags", theme.name, len(theme.power_tags))
        if not theme.weakness_tags:
            yield Breach("no_weakness_tag", theme.name)


def breaches(game: Game) -> list[Breach]:
    return [*excesses(game), *shortfalls(game)]


@contextmanager
def checked(step: Step[Game]) -> Iterator[None]:
    """Ask before a change that goes over a limit, or further over it."""
    before = set(excesses(step.game))
    yield
    for breach in excesses(step.game):
        if breach not in before:
            step.confirm(f"overrule_{breach.limit}", name=breach.name, count=breach.count)


def _excesses(character: Character) -> Iterator[Breach]:
    name, themes = character.name, character.themes
    if len(themes) > THEMES:
        yield Breach("many_themes", name, len(themes))
    if len(themes) >= THEMES and not character.transformed:
        yield from (Breach(f"no_{kind}_theme", name) for kind in THEMEBOOKS if not character.rating(kind))
    for theme in themes:
        yield from _too_many_tags(theme, spare=1)
    if (enlarged := sum(any(_too_many_tags(theme, spare=0)) for theme in themes)) > 1:
        yield Breach("many_extra_tags", name, enlarged)
    if (broad := sum(tag.broad for theme in themes for tag in theme.power_tags)) > 1:
        yield Breach("many_broad_tags", name, broad)


def _too_many_tags(theme: Theme, spare: int) -> Iterator[Breach]:
    if len(theme.power_tags) > POWER_TAGS + spare:
        yield Breach("many_power_tags", theme.name, len(theme.power_tags))
    if len(theme.weakness_tags) > WEAKNESS_TAGS + spare:
        yield Breach("many_weakness_tags", theme.name, len(theme.weakness_tags))
