"""What can happen in Touched by Evil."""

from engine.outcomes import Event, events_in
from engine.touched_by_evil.state import Card, Fate, Key, Scar


class PlayersSeated(Event, frozen=True):
    names: tuple[str, ...]


class PlayChosen(Event, frozen=True):
    troupe: bool


class TouchedOneNamed(Event, frozen=True):
    name: str


class ProfessionGiven(Event, frozen=True):
    name: str
    text: str


class LovedOnesNamed(Event, frozen=True):
    name: str
    names: tuple[str, ...]


class LovedOneDescribed(Event, frozen=True):
    name: str
    loved_one: str
    relation: str
    reason: str


class LovedOneRemoved(Event, frozen=True):
    name: str
    loved_one: str


class CallGiven(Event, frozen=True):
    name: str
    text: str


class PremiseGiven(Event, frozen=True):
    """`part` is the setting, the catalyst or the call."""

    part: str
    text: str


class PlayerJoined(Event, frozen=True):
    player: str


class PlayerLeft(Event, frozen=True):
    player: str


class PlayerMoved(Event, frozen=True):
    player: str
    after: str


class SeatsSwapped(Event, frozen=True):
    player: str
    other: str


class StarterDrawn(Event, frozen=True):
    player: str


class TurnSkipped(Event, frozen=True):
    player: str


class ChapterBegan(Event, frozen=True):
    chapter: int
    station: str
    roll: int | None
    # The table has gone back to it.
    back: bool = False


class MomentBegan(Event, frozen=True):
    player: str
    name: str
    opens_chapter: bool


class MomentEnded(Event, frozen=True):
    player: str


class ShadowAdded(Event, frozen=True):
    text: str


class ShadowReturned(Event, frozen=True):
    """The text is empty when the table did not say which."""

    text: str


class ShadowCorrected(Event, frozen=True):
    was: str
    text: str


class ShadowsMerged(Event, frozen=True):
    was: str
    text: str


class ShadowRemoved(Event, frozen=True):
    text: str


class MenaceRolled(Event, frozen=True):
    roll: int
    moved: bool
    steps_behind: int
    face: int


class DarkMomentBegan(Event, frozen=True):
    victim: str
    loved_one: str
    name: str
    opens_chapter: bool


class LovedOneChosen(Event, frozen=True):
    victim: str
    loved_one: str
    instead_of: str


class RevelationBegan(Event, frozen=True):
    """No Loved One can bear a Dark Moment, so the Evil shows one detail instead."""


class DarkMomentEnded(Event, frozen=True):
    pass


class Scarred(Event, frozen=True):
    loved_one: str
    scar: Scar


class ActionRolled(Event, frozen=True):
    name: str
    helpers: tuple[str, ...]
    pool: tuple[int, ...]
    opposition: tuple[int, ...]
    won: bool
    key: Key | None


class WinBought(Event, frozen=True):
    name: str
    quality: int
    key: Key | None


class FailureAccepted(Event, frozen=True):
    name: str
    key: Key | None


class ContestRolled(Event, frozen=True):
    names: tuple[str, ...]
    highest: tuple[int, ...]
    winner: str | None
    again: bool = False
    # Of the first.
    helpers: tuple[str, ...] = ()


class ContestSettled(Event, frozen=True):
    winner: str | None


class UneaseRose(Event, frozen=True):
    """Three means that it has gone back to zero and something worse follows."""

    name: str
    unease: int
    neurosis_line: int


class NeurosisDeepened(Event, frozen=True):
    name: str
    card: Card
    line: int
    text: str
    # It takes the place of what was read before.
    corrected: bool = False


class NeurosisDescribed(Event, frozen=True):
    name: str
    card: Card
    text: str


class NeurosisForced(Event, frozen=True):
    name: str
    card: Card
    line: int
    text: str


class NoEasyWayOut(Event, frozen=True):
    name: str


class EpilogueKeyTurned(Event, frozen=True):
    name: str
    key: Key


class EvilEnded(Event, frozen=True):
    ending: str
    roll: int
    bonus: int


class FateMet(Event, frozen=True):
    name: str
    fate: Fate
    roll: int | None


class StoryEnded(Event, frozen=True):
    pass


class Overruled(Event, frozen=True):
    """The table set a value by hand."""

    what: str
    value: int | str | None
    name: str = ""


ALL = events_in(__name__)
