"""What can happen as cards are written and changed. An empty `name` stands for the whole crew."""

from engine.city_of_mist.sheets import Kind
from engine.outcomes import Event, events_in


class PlayersSeated(Event, frozen=True):
    players: tuple[str, ...]


class SeriesDescribed(Event, frozen=True):
    part: str
    text: str


class CharacterCreated(Event, frozen=True):
    name: str
    player: str


class ReadyMadeTaken(Event, frozen=True):
    name: str
    player: str
    mythos: str
    logos: str


class ThemesSupplied(Event, frozen=True):
    name: str
    themes: tuple[str, ...]


class ConceptGiven(Event, frozen=True):
    name: str
    kind: Kind
    text: str


class AwarenessChosen(Event, frozen=True):
    name: str
    mythos_themes: int


class ThemeCreated(Event, frozen=True):
    name: str
    theme: str
    # "mythos", "logos", "extra" or "crew".
    sort: str


class ThemeRenamed(Event, frozen=True):
    old: str
    theme: str


class ThemeRemoved(Event, frozen=True):
    name: str
    theme: str


class ThemebookChosen(Event, frozen=True):
    theme: str
    themebook: str


class TagsWritten(Event, frozen=True):
    theme: str
    tags: tuple[str, ...]
    weakness: bool


class TagRenamed(Event, frozen=True):
    theme: str
    old: str
    tag: str


class TagStruckOut(Event, frozen=True):
    theme: str
    tag: str


class BreadthSet(Event, frozen=True):
    tag: str
    broad: bool


class MotivationWritten(Event, frozen=True):
    theme: str
    kind: Kind
    text: str


class BondSet(Event, frozen=True):
    name: str
    crewmate: str
    bond: str
    points: int


class QuestionSkipped(Event, frozen=True):
    pass


class QuestionsGoOn(Event, frozen=True):
    """During play, the cards that are being made have another blank."""


class CardsFinished(Event, frozen=True):
    name: str


class PlayerJoined(Event, frozen=True):
    player: str


class PlayerLeft(Event, frozen=True):
    player: str


class CharacterLeft(Event, frozen=True):
    name: str


class CharacterReturned(Event, frozen=True):
    name: str


class SeriesBegun(Event, frozen=True):
    crew: tuple[str, ...]
    # Whether the sheet's limits are yet to be mentioned.
    from_cast: bool = False


ALL = events_in(__name__)
