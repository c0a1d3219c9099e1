"""All that one sentence brings, for each place where it is shown or said."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from grammar.lines import Line, printed, spoken
from lantern.conversation.company import Private
from lantern.understanding.heard import Heard


@dataclass(frozen=True)
class Reply:
    # For the terminal: a secret has lost its words and its slots. None for the greeting.
    heard: Heard | None
    lines: Sequence[Line]
    # Waiting for a yes or a no.
    asking: bool
    # The reply ended on a question, so an answer needs no wake phrase for a few seconds.
    listening: bool
    state: dict[str, Any]
    # What the page gives as heard. None if the reply is not for the page.
    caption: str | None = ""
    private: Sequence[Private] = ()
    # The players whose names it changed, the old to the new.
    renamed: Mapping[str, str] = field(default_factory=dict)
    # The sentence came too late to mean anything.
    late: bool = False

    @property
    def say(self) -> str:
        """For the terminal."""
        return printed(self.lines)

    @property
    def aloud(self) -> str:
        """For the room."""
        return spoken(self.lines)

    @property
    def is_only_private(self) -> bool:
        return bool(self.private) and not self.aloud

    @property
    def intent(self) -> str | None:
        return next((each.intent for each in self.heard.known_commands[-1:]), None) if self.heard else None
