"""Keeps the storyteller supplied with what may be told next, in moments when Lantern has nothing to do."""

from collections.abc import Iterator

from grammar.lines import Line
from lantern.conversation.session import Session
from lantern.play.foresight import Foresight
from lantern.play.passages import passages
from voice.passage import Passage
from voice.speech import Mouth


class Telling:
    """For the thread that changes the game."""

    def __init__(self, mouth: Mouth) -> None:
        self._mouth = mouth
        self._coming: Iterator[list[Line]] | None = None
        self._foreseen: list[list[Passage]] = []

    @property
    def has_work(self) -> bool:
        return self._coming is not None

    def begin(self, session: Session) -> None:
        """After each reply, since any may have changed what is to come."""
        self._foreseen = []
        self._mouth.foresee([])
        wanted = self._mouth.can_tell and session.settings.aloud and not session.asleep
        self._coming = iter(Foresight(session)) if wanted else None

    def work(self) -> None:
        """A few milliseconds' worth."""
        lines = next(self._coming, None) if self._coming else None
        if lines is None:
            self._coming = None
        elif lines:
            self._foreseen.append(passages(lines))
            self._mouth.foresee(self._foreseen)
