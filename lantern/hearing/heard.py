"""What passes between the conversation and the ear."""

from dataclasses import dataclass

from engine.command import Command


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
