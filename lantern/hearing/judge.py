"""Decides if an utterance was meant for Lantern, and whether to act, to ask or to understand nothing."""

from enum import Enum, auto

from grammar.matching import Matcher
from lantern.hearing.answers import hear_answer
from lantern.hearing.heard import Heard
from lantern.hearing.readings import read
from lantern.hearing.wake import find_wake, whole
from voice.recognition.protocol import Evidence

# The most doubt about the wake phrase that is allowed. A clear command after it is evidence too.
_WAKE_BEFORE_COMMAND = 10.0
_WAKE_ALONE = 9.0
_WAKE_BEFORE_OTHER_WORDS = 6.0


class Attention(Enum):
    """What counts without the wake phrase."""

    ASLEEP = auto()
    ANSWERS = auto()
    WOKEN = auto()


class Judge:
    def __init__(self, matcher: Matcher, wake: str | None) -> None:
        self._matcher = matcher
        self._wake = wake

    def decide(self, evidence: Evidence, attention: Attention) -> Heard | None:
        """None for talk that was not addressed to Lantern."""
        called = find_wake(evidence, self._wake) if self._wake else None
        if called and called.doubt <= _WAKE_BEFORE_COMMAND:
            heard = read(evidence, called, self._matcher, woke=True)
            limit = _WAKE_BEFORE_OTHER_WORDS if heard.text else _WAKE_ALONE
            if heard.command or called.doubt <= limit or attention is Attention.WOKEN:
                return heard
            # Too like a call to be taken down as a dictated answer.
            return None
        if self._wake is None or attention is Attention.WOKEN:
            address = whole(evidence)
            return read(evidence, address, self._matcher, woke=self._wake is not None) if address else None
        return hear_answer(evidence, self._matcher) if attention is Attention.ANSWERS else None

    def wakes(self, evidence: Evidence) -> bool:
        called = find_wake(evidence, self._wake) if self._wake else None
        return called is not None and called.doubt <= _WAKE_BEFORE_COMMAND

    def awaits_dictation(self) -> bool:
        """Found by trying words that no template holds."""
        match = self._matcher.understand("Wendeline Quarry")
        return (
            match is not None
            and match.command.intent in self._matcher.scope.answers
            and self._matcher.takes_dictation(match.command)
        )
