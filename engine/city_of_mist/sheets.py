"""What stands on a character's cards.

A card's name is stored under a key of its own, which tells it from a person's name when words are erased.
"""

from typing import Literal

from msgspec import Struct, field

from engine.state import Gone, drop, unless

Kind = Literal["mythos", "logos"]
Duration = Literal["temporary", "ongoing", "permanent"]

THEMES = 4
# The boxes of a theme's Attention track, and of its Fade or Crack track.
TRACK = 3
HIGHEST_TIER = 6


class Tag(Struct, rename={"name": "tag"}):
    name: str
    burnt: bool = False
    broad: bool = False


class StoryTag(Struct, rename={"name": "tag"}):
    name: str
    duration: Duration = "temporary"
    burnt: bool = False
    # The revealed Danger that bears one of the scene's tags.
    danger: str = ""


class Status(Struct, rename={"name": "status"}):
    name: str
    tier: int
    pips: int = 0
    duration: Duration = "ongoing"


class Theme(Struct, rename={"name": "theme"}):
    name: str
    kind: Kind
    power_tags: list[Tag] = field(default_factory=list)
    weakness_tags: list[str] = field(default_factory=list)
    themebook: str = ""
    # The Mystery of a Mythos theme, or the Identity of a Logos theme.
    motivation: str = ""
    attention: int = 0
    # Fade on a Mythos theme, or Crack on a Logos theme.
    decay: int = 0
    improvements: list[str] = field(default_factory=list)
    nascent: bool = False

    def forget(self, gone: Gone) -> None:
        drop(self.power_tags, lambda tag: gone(tag.name))
        drop(self.weakness_tags, gone)
        self.motivation = unless(gone, self.motivation)


class Nemesis(Struct):
    theme: str
    # The first evening in which it may appear.
    evening: int
    text: str = ""


class Character(Struct):
    name: str
    player: str = ""
    # The legend within, and the everyday life.
    mythos: str = ""
    logos: str = ""
    themes: list[Theme] = field(default_factory=list)
    extra_themes: list[Theme] = field(default_factory=list)
    statuses: list[Status] = field(default_factory=list)
    story_tags: list[StoryTag] = field(default_factory=list)
    clues: int = 0
    juice: int = 0
    # Points, by the name of the crewmate.
    help: dict[str, int] = field(default_factory=dict)
    hurt: dict[str, int] = field(default_factory=dict)
    build_up: int = 0
    evolutions: list[str] = field(default_factory=list)
    nemeses: list[Nemesis] = field(default_factory=list)
    transformed: Literal["avatar", "sleeper"] | None = None

    def rating(self, kind: Kind) -> int:
        return sum(theme.kind == kind for theme in self.themes)

    def forget(self, gone: Gone) -> None:
        for theme in (*self.themes, *self.extra_themes):
            theme.forget(gone)
        drop(self.statuses, lambda status: gone(status.name))
        drop(self.story_tags, lambda tag: gone(tag.name))
        self.mythos, self.logos = unless(gone, self.mythos), unless(gone, self.logos)


class Minor(Struct):
    """What the rules keep of one of the game's `extras`."""

    name: str
    statuses: list[Status] = field(default_factory=list)


# Anyone but a Danger who can take a status.
Bearer = Character | Minor
