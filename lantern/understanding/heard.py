"""What passes between the conversation and the ear."""

from dataclasses import dataclass

from engine.command import Command

# Acting on a doubtful one of these is safer than asking.
URGENT = frozenset({"x_card", "stop_talking", "wake_up"})


@dataclass(frozen=True)
class Heard:
    """Something addressed to Lantern, spoken or typed."""

    # The words, without the wake phrase. Empty when the wake phrase came alone.
    text: str
    command: Command | None
    sure: bool
    woke: bool = False
    # The sentence after repair, for asking "did you mean…?".
    meant: str = ""
