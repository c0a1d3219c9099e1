"""A crew as it is written in a cast file."""

from msgspec import Struct, field

from engine.city_of_mist.sheets import Character, Kind, Tag, Theme
from engine.city_of_mist.state import Game
from engine.step import Step


class CastTheme(Struct):
    name: str
    kind: Kind
    power_tags: list[str] = field(default_factory=list)
    weakness_tags: list[str] = field(default_factory=list)


class CastCharacter(Struct):
    name: str
    player: str = ""
    themes: list[CastTheme] = field(default_factory=list)


class Cast(Struct):
    characters: list[CastCharacter]
    players: list[str] = field(default_factory=list)
    crew_theme: CastTheme | None = None


def take_cast(step: Step[Game], cast: Cast) -> None:
    game = step.game
    game.players = list(cast.players)
    game.characters = [
        Character(each.name, each.player, themes=list(map(_theme, each.themes))) for each in cast.characters
    ]
    game.crew_theme = _theme(cast.crew_theme) if cast.crew_theme else None
    step.trigger("begin_play")


def _theme(theme: CastTheme) -> Theme:
    return Theme(theme.name, theme.kind, list(map(Tag, theme.power_tags)), list(theme.weakness_tags))
