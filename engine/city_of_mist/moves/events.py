"""What happens in the core moves. `name` is always the character, and is empty for the crew or the scene."""

from typing import Literal

from msgspec import Struct

from engine.city_of_mist.sheets import Duration
from engine.outcomes import Event, events_in

Outcome = Literal["miss", "weak", "strong", "dynamite"]
Resource = Literal["clues", "juice"]


class Factor(Struct, frozen=True):
    """One thing that raised or lowered a Power. For help, `tag` is the crewmate."""

    kind: Literal["tag", "status", "burn", "help", "bonus"]
    tag: str
    amount: int
    # False for a status beside a higher one.
    counts: bool = True
    # The crewmate whose weakness it is.
    name: str = ""


class MoveRolled(Event, frozen=True):
    name: str
    move: str
    outcome: Outcome
    power: int
    score: int
    # Empty when a tag was burnt for a hit.
    dice: tuple[int, ...] = ()
    factors: tuple[Factor, ...] = ()
    # The Power was spoken, so the factors changed nothing.
    stated: bool = False
    # The table's first hit with this move.
    first: bool = False
    # It used a tag of the same character's previous move.
    repeated: bool = False


class StatusTaken(Event, frozen=True):
    name: str
    status: str
    incoming: int
    # What it stacked up to.
    tier: int
    pips: int


class StatusReduced(Event, frozen=True):
    name: str
    status: str
    # Zero when it is gone.
    tier: int


class StatusSet(Event, frozen=True):
    name: str
    status: str
    tier: int
    pips: int


class DangerFaced(Event, frozen=True):
    name: str
    status: str
    incoming: int
    # How much of it got through.
    taken: int
    # If it had just been given, the status that it had become a part of.
    recorded_as: str = ""


class KinshipSettled(Event, frozen=True):
    status: str
    other_status: str
    stacks: bool


class DurationSet(Event, frozen=True):
    """Of a story tag or a status."""

    name: str
    tag: str
    duration: Duration


class StoryTagAdded(Event, frozen=True):
    name: str
    tag: str
    duration: Duration
    danger: str = ""


class StoryTagEnded(Event, frozen=True):
    name: str
    tag: str


class TagBurnt(Event, frozen=True):
    name: str
    tag: str


class TagRecovered(Event, frozen=True):
    name: str
    tag: str


class BankChanged(Event, frozen=True):
    name: str
    resource: Resource
    how: Literal["gained", "spent", "set"]
    amount: int
    left: int


class BankShared(Event, frozen=True):
    name: str
    crewmate: str
    resource: Resource
    amount: int


class ClueNoted(Event, frozen=True):
    """Either text may be empty."""

    name: str
    question: str
    answer: str
    # It says more of a Clue that the story already has.
    amends: bool
    # The question has only now been given.
    asked: bool = False


class EffectsChosen(Event, frozen=True):
    name: str
    effects: tuple[str, ...]


class HandLent(Event, frozen=True):
    """Help, or Hurt where the amount is below zero, for a crewmate's next move."""

    name: str
    crewmate: str
    amount: int
    # The points that remain, or None when Juice paid for it.
    left: int | None


class DynamiteDeclared(Event, frozen=True):
    name: str
    move: str
    dynamite: bool


class SpotlightMoved(Event, frozen=True):
    name: str


ALL = events_in(__name__)
