"""What can happen in The Hiding Phase."""

from engine.hiding_phase.state import Card, Die, Ending
from engine.outcomes import Event, events_in


class ChildrenNamed(Event, frozen=True):
    names: tuple[str, ...]


class ChildJoined(Event, frozen=True):
    child: str


class ChildLeft(Event, frozen=True):
    child: str


class ThreatDescribed(Event, frozen=True):
    # "Thunder" or "Cloud".
    threat: str
    text: str
    # No Phase has begun, so it takes the place of any that was given before.
    in_setup: bool = False


class TonesNamed(Event, frozen=True):
    tones: tuple[str, str]


class PhaseAnnounced(Event, frozen=True):
    """The table is to make the opening roll with its own dice."""


class PhaseBegan(Event, frozen=True):
    number: int
    dice: tuple[Die, Die]
    overtone: str | None
    box: int
    child: str


class OvertoneSet(Event, frozen=True):
    tone: str
    # "chosen", "default" or "stymie".
    cause: str


class Stayed(Event, frozen=True):
    child: str
    die: Die
    hidden: bool


class Dispersed(Event, frozen=True):
    child: str
    # The higher first.
    dice: tuple[Die, Die]
    # "hidden", "exposed" or "stymie".
    outcome: str


class CardRolled(Event, frozen=True):
    card: Card


class CardWritten(Event, frozen=True):
    card: Card
    text: str


class CardCorrected(Event, frozen=True):
    card: Card
    was: str
    text: str


class CardRemoved(Event, frozen=True):
    card: Card
    text: str


class MysteryAnswered(Event, frozen=True):
    mystery: str
    # May be empty.
    text: str


class FeatGiven(Event, frozen=True):
    child: str
    text: str
    tone: str | None


class FeatRenamed(Event, frozen=True):
    child: str
    was: str
    text: str


class FeatRemoved(Event, frozen=True):
    child: str
    text: str


class FeatUsed(Event, frozen=True):
    child: str
    text: str


class FeatToned(Event, frozen=True):
    die: Die


class MarkerChanged(Event, frozen=True):
    box: int
    marked: bool
    # "thrown", "chosen" where the dice gave the choice, or "overruled".
    cause: str


class MarkerLeft(Event, frozen=True):
    box: int
    marked: bool


class DicePassed(Event, frozen=True):
    child: str


class Captured(Event, frozen=True):
    child: str


class Released(Event, frozen=True):
    child: str


class PhaseEnded(Event, frozen=True):
    ending: Ending
    child: str


ALL = events_in(__name__)
