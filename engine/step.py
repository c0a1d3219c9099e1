"""One command on its way through a game's machine."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from engine.dice import Dice
from engine.outcomes import Event, Incomplete, Refusal, Unconfirmed
from engine.state import GameState

S = TypeVar("S", bound=GameState)
LONGEST_TEXT = 2000


class Step(Generic[S]):
    """The model that `transitions` drives. It works on a copy of the game, kept only on success."""

    trigger: Callable[[str], bool]  # Set by the machine.

    def __init__(self, game: S, slots: dict[str, Any], dice: Dice) -> None:
        self.game = game
        self.slots = slots
        self.dice = dice
        self.events: list[Event] = []

    @property
    def state(self) -> str:
        return self.game.phase

    @state.setter
    def state(self, phase: str) -> None:
        self.game.phase = phase

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def confirm(self, reason: str, **details: Any) -> None:
        if not self.slots.get("confirmed"):
            raise Unconfirmed(reason, **details)

    def need(self, slot: str, reason: str, kind: str, **details: Any) -> Any:
        if self.slots.get(slot) in (None, []):
            raise Incomplete(reason, kind, slot, **details)
        return self.slots[slot]

    def text(self, reason: str, kind: str = "text", **details: Any) -> str:
        """The dictated text, which is asked for if the command came without it."""
        if not (text := self.optional_text("text")):
            raise Incomplete(reason, kind, **details)
        return text

    def optional_text(self, slot: str) -> str:
        text = str(self.slots.get(slot, "")).strip()
        if len(text) > LONGEST_TEXT:
            raise Refusal("too_long", longest=LONGEST_TEXT)
        return text
