"""What happens in the core moves. `name` is always the character."""

from typing import Literal

from engine.outcomes import Event

Outcome = Literal["miss", "weak", "strong", "dynamite"]


class MoveRolled(Event, frozen=True):
    name: str
    move: str
    outcome: Outcome
    power: int
    score: int
    # Empty when a tag was burnt for a hit.
    dice: tuple[int, ...] = ()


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
