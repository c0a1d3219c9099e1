"""How a command can end: in events, or in a declared refusal that changes nothing."""

from typing import Any

from msgspec import Struct


class Event(Struct, frozen=True, tag=True, tag_field="event"):
    """Something that happened. Saved games keep events by class and field name, so those never change."""


def events_in(module: str) -> tuple[type[Event], ...]:
    """The events that the module of this name has declared so far."""
    return tuple(kind for kind in Event.__subclasses__() if kind.__module__ == module)


class Refusal(Exception):
    """The command was not carried out. `reason` names the line that says why."""

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class NotNow(Refusal):
    """The machine has no such move from the present phase."""

    def __init__(self) -> None:
        super().__init__("not_now")


class Unconfirmed(Refusal):
    """The same command will pass with `confirmed` set. A "no" adds the slots of the detail `otherwise`."""


class Incomplete(Refusal):
    """The same command will pass once an answer of this kind fills the slot."""

    def __init__(self, reason: str, kind: str = "text", slot: str = "text", **details: Any) -> None:
        super().__init__(reason, **details)
        self.kind = kind
        self.slot = slot
