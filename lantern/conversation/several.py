"""Several commands as one: in a question, and in a saved step."""

from collections.abc import Sequence
from typing import Any

import msgspec

from engine.command import Command
from engine.dice import Throws
from engine.rules import Result

SEVERAL = "several"


def as_one(commands: Sequence[Command]) -> Command:
    return Command(SEVERAL, {"commands": msgspec.to_builtins(commands)}) if commands[1:] else commands[0]


def parts(command: Command) -> list[Command]:
    return (
        msgspec.convert(command.slots["commands"], list[Command]) if command.intent == SEVERAL else [command]
    )


def joined(first: Result[Any], second: Result[Any]) -> Result[Any]:
    """One step that does both, so that one undo takes both back."""
    throws = Throws(first.throws.faces | second.throws.faces, first.throws.loaded + second.throws.loaded)
    return Result(
        as_one([*parts(first.command), *parts(second.command)]),
        second.game,
        first.events + second.events,
        throws,
    )
