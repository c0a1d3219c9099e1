"""Decides if an utterance was meant for Lantern, and whether to act, to ask or to understand nothing."""

from dataclasses import replace
from enum import Enum, auto

from grammar.matching import Matcher
from lantern.hearing.answers import hear_answer
from lantern.hearing.heard import Heard
from lantern.hearing.readings import read
from lantern.hearing.wake import address_again, find_wake, whole
from voice.recognition.protocol import Evidence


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
        nearer = evidence.nearer()
        first = self._decide(nearer, attention) if nearer else None
        if first and first.command:
            return first
        # The call may also come from a quieter player, before or after a louder one.
        return self._decide(evidence, attention) or first

    def _decide(self, evidence: Evidence, attention: Attention) -> Heard | None:
        called = find_wake(evidence, self._wake) if self._wake else None
        if called is None and self._wake and attention is not Attention.WOKEN:
            return hear_answer(evidence, self._matcher) if attention is Attention.ANSWERS else None
        address = called or whole(evidence)
        if address is None:
            return None
        heard, settled = read(evidence, address, self._matcher)
        if not settled and (closer := evidence.closer()):
            again = address_again(closer, self._wake, called) if called and self._wake else whole(closer)
            heard, _ = read(closer, again or address, self._matcher)
        return replace(heard, woke=self._wake is not None)

    def wakes(self, evidence: Evidence) -> bool:
        wake = self._wake
        return wake is not None and any(each and find_wake(each, wake) for each in (evidence.nearer(), evidence))

    def awaits_dictation(self) -> bool:
        """Found by trying words that no template holds."""
        match = self._matcher.understand("Wendeline Quarry")
        return (
            match is not None
            and match.command.intent in self._matcher.scope.answers
            and self._matcher.takes_dictation(match.command)
        )
