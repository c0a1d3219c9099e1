"""A series of City of Mist. Each part of the rules keeps what only it needs in a field of its own."""

from msgspec import field

from engine.city_of_mist.creation.state import Series
from engine.city_of_mist.growth.state import Season
from engine.city_of_mist.mc.state import Screen, bare
from engine.city_of_mist.moves.state import Action
from engine.city_of_mist.sheets import Bearer, Character, Minor, Status, StoryTag, Theme
from engine.outcomes import Incomplete, Refusal
from engine.state import GameState, Gone, drop, find, unless

SCENE, DOWNTIME, CREDITS = "scene", "downtime", "credits"
PLAY = (SCENE, DOWNTIME, CREDITS)


class Game(GameState, kw_only=True):
    players: list[str] = field(default_factory=list)
    # The MC's name, if the table has given it. The MC need not be among the players.
    mc: str = ""
    characters: list[Character] = field(default_factory=list)
    # The index of the character who has the spotlight.
    spotlight: int = 0
    crew_theme: Theme | None = None
    # Extra themes that the whole crew shares.
    extra_themes: list[Theme] = field(default_factory=list)
    # Those of the scene, which anyone may invoke.
    story_tags: list[StoryTag] = field(default_factory=list)
    # Those minor characters who have had a status.
    minors: list[Minor] = field(default_factory=list)
    series: Series = field(default_factory=Series)
    action: Action = field(default_factory=Action)
    season: Season = field(default_factory=Season)
    screen: Screen = field(default_factory=Screen)

    def character(self, name: str | None = None) -> Character:
        """The one who is named, or else the one in the spotlight."""
        if not self.characters:
            raise Refusal("no_characters")
        if name is None:
            return self.characters[self.spotlight]
        for character in self.characters:
            if find(name, [character.name]):
                return character
        raise Incomplete("unknown_character", "character", "name", name=name)

    def bearer(self, name: str | None = None) -> Bearer:
        """As `character`, or else a minor character. One who never had a status is not in `minors`."""
        if not (name and (extra := self.extra(name))):
            return self.character(name)
        return next((each for each in self.minors if each.name == extra.name), Minor(extra.name))

    def others_statuses(self) -> list[Status]:
        """Those that the table knows on Dangers and minor characters."""
        on_dangers = (status for danger in self.screen.dangers for status in danger.known_statuses())
        return [*on_dangers, *(status for each in self.minors for status in each.statuses)]

    @property
    def shared_themes(self) -> list[Theme]:
        return [*([self.crew_theme] if self.crew_theme else []), *self.extra_themes]

    def themes_of(self, character: Character) -> list[Theme]:
        """Every theme whose tags this character may invoke."""
        return [*character.themes, *character.extra_themes, *self.shared_themes]

    def people(self) -> list[str]:
        host = [self.mc] if self.mc and self.mc not in self.players else []
        return [*self.players, *host, *(character.name for character in self.characters)]

    def forget(self, gone: Gone) -> None:
        super().forget(gone)
        drop(self.story_tags, lambda tag: gone(tag.name))
        for character in (*self.characters, *self.series.absent):
            character.forget(gone)
        for theme in self.shared_themes:
            theme.forget(gone)
        for minor in self.minors:
            drop(minor.statuses, lambda status: gone(status.name))
        drop(self.minors, lambda minor: not self.extra(minor.name))
        self.action.forget(gone)
        self.screen.forget(gone)
        series, season = self.series, self.season
        series.concept, series.city = unless(gone, series.concept), unless(gone, series.city)
        season.goal = unless(gone, season.goal)

    def open_scene(self, heading: str) -> None:
        screen, self.action.hit = self.screen, None
        screen.moved_on = not any(
            each.revealed and bare(each.title) in heading.casefold() for each in screen.entered
        )

    def forget_all_but(self, names: list[str]) -> None:
        super().forget_all_but(names)
        drop(self.minors, lambda minor: not self.extra(minor.name))

    def rename(self, old: str, new: str) -> None:
        def follow(name: str) -> str:
            return new if name == old else name

        self.players, self.mc = list(map(follow, self.players)), follow(self.mc)
        for character in self.characters:
            character.name, character.player = follow(character.name), follow(character.player)
            character.help = {follow(name): points for name, points in character.help.items()}
            character.hurt = {follow(name): points for name, points in character.hurt.items()}
        if (extra := self.extra(old)) and old.startswith("the "):
            # Whoever was only "the landlady" is still that.
            extra.role = extra.role or old
        for minor in self.minors:
            minor.name = follow(minor.name)
        for part in (self.series, self.action, self.season):
            part.rename(follow)
