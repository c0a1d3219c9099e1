"""What can happen as characters grow. An empty `name` stands for the whole crew."""

from engine.city_of_mist.sheets import Kind
from engine.outcomes import Event, events_in


class SessionBegun(Event, frozen=True):
    evening: int


class VoiceoverGiven(Event, frozen=True):
    name: str


class FlashbackPlayed(Event, frozen=True):
    name: str


class FlashbackTold(Event, frozen=True):
    name: str
    text: str
    # The story had only that there was one.
    first: bool


class PastMoveChosen(Event, frozen=True):
    name: str


class FlashbackRestored(Event, frozen=True):
    name: str


class MontageBegun(Event, frozen=True):
    pass


class DowntimeSpent(Event, frozen=True):
    name: str
    activity: str


class TagsRefreshed(Event, frozen=True):
    name: str
    tags: tuple[str, ...]


class CreditsBegun(Event, frozen=True):
    pass


class BondDeepened(Event, frozen=True):
    name: str
    crewmate: str
    bond: str
    amount: int
    total: int


class SceneResumed(Event, frozen=True):
    new: bool = False


class AttentionMarked(Event, frozen=True):
    name: str
    theme: str
    attention: int


class ImprovementEarned(Event, frozen=True):
    name: str
    theme: str
    tag_only: bool


class ThemeMatured(Event, frozen=True):
    name: str
    theme: str


class ImprovementForgone(Event, frozen=True):
    name: str
    theme: str


class DecayReset(Event, frozen=True):
    name: str
    theme: str
    kind: Kind


class ThemeImproved(Event, frozen=True):
    name: str
    theme: str
    choice: str
    text: str = ""
    was: str = ""


class DecayMarked(Event, frozen=True):
    name: str
    theme: str
    kind: Kind
    decay: int


class TrackSet(Event, frozen=True):
    name: str
    theme: str
    track: str
    value: int


class ThemeLost(Event, frozen=True):
    name: str
    theme: str


class NemesisDescribed(Event, frozen=True):
    name: str
    text: str
    waiting: bool


class NemesisEnded(Event, frozen=True):
    name: str
    text: str


class BuildUpGained(Event, frozen=True):
    name: str
    amount: int
    build_up: int


class CrewPointsEarned(Event, frozen=True):
    amount: int


class EvolutionEarned(Event, frozen=True):
    name: str


class EvolutionChosen(Event, frozen=True):
    name: str
    text: str


class BuildUpSet(Event, frozen=True):
    name: str
    build_up: int


class EvolutionRemoved(Event, frozen=True):
    name: str
    text: str


class CharacterTransformed(Event, frozen=True):
    name: str
    into: str | None


class SeasonTurned(Event, frozen=True):
    finale: bool
    goal: str = ""


class GoalSet(Event, frozen=True):
    goal: str


class NascentThemeDue(Event, frozen=True):
    name: str
    kind: Kind | None
    extra: bool


class NascentThemeForgone(Event, frozen=True):
    name: str


class NascentThemeBegun(Event, frozen=True):
    name: str
    theme: str
    kind: Kind


class NascentThemeFilled(Event, frozen=True):
    name: str
    theme: str
    part: str
    text: str


ALL = events_in(__name__)
