"""What the MC does. An event holds only what the table may know: a hidden thing goes by its handle."""

from engine.city_of_mist.mc.state import DetailKind
from engine.outcomes import Event, events_in


class McNamed(Event, frozen=True):
    # Empty for nobody.
    name: str


class CaseOpened(Event, frozen=True):
    dangers: int
    locations: int
    clues: int


class CaseClosed(Event, frozen=True):
    pass


class EntryHidden(Event, frozen=True):
    handle: str
    new: bool
    # What the table called it until now, so that the story can take it back.
    title: str = ""


class EntryRemoved(Event, frozen=True):
    title: str


class SecretKept(Event, frozen=True):
    # Whose it is; empty for the case's own.
    title: str
    kind: str
    # Its place among those of its kind; zero where that is of no use.
    number: int = 0


class SecretDropped(Event, frozen=True):
    title: str
    kind: str


class DangerRevealed(Event, frozen=True):
    danger: str
    size: int


class LocationRevealed(Event, frozen=True):
    location: str
    depth: int


class LocationEntered(Event, frozen=True):
    location: str


class DetailRevealed(Event, frozen=True):
    title: str
    kind: DetailKind
    label: str
    text: str


class SpectrumRevealed(Event, frozen=True):
    danger: str
    spectrum: str
    maximum: int
    countdown: bool


class FilterRevealed(Event, frozen=True):
    danger: str
    spectrum: str
    tiers: int


class DangerAfflicted(Event, frozen=True):
    danger: str
    # Empty while the Danger is hidden.
    label: str
    # What was left after its size and filters, and what that stacked up to.
    taken: int
    tier: int
    pips: int
    size: int = 0
    filtered: int = 0
    member: bool = False
    # It is new and on no spectrum, though the Danger has some.
    stray: bool = False
    # It was taken earlier, and now moves to a spectrum.
    again: bool = False


class DangerUnharmed(Event, frozen=True):
    danger: str
    immune: bool


class DangerEased(Event, frozen=True):
    danger: str
    label: str
    tier: int


class StatusCounted(Event, frozen=True):
    danger: str


class CountdownMoved(Event, frozen=True):
    danger: str
    forward: bool
    # Empty and zero while the countdown is hidden.
    spectrum: str = ""
    tier: int = 0
    maximum: int = 0


class SpectrumMaxed(Event, frozen=True):
    danger: str
    spectrum: str
    collective: bool = False


class CountdownEnded(Event, frozen=True):
    danger: str
    # Its place among the Danger's outcomes; zero if it has none.
    outcome: int


class MemberOvercome(Event, frozen=True):
    danger: str
    fallen: int


class DefeatRuled(Event, frozen=True):
    danger: str
    overcome: bool
    collective: bool = False


class CollectiveSized(Event, frozen=True):
    danger: str
    size: int


class DangerStruck(Event, frozen=True):
    danger: str
    size: int


ALL = events_in(__name__)
