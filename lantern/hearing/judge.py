"""Decides if an utterance was meant for Lantern, and whether to act, to ask or to understand nothing."""

from dataclasses import replace
from enum import Enum, auto

from grammar.matching import Matcher
from lantern.hearing.answers import hear_answer
from lantern.hearing.heard import Heard
from lantern.hearing.readings import read
from lantern.hearing.wake import Address, best_address, find_wake, might_wake, whole
from voice.recognition.likeness import letters
from voice.recognition.protocol import Evidence

# The most doubt about the wake phrase that is allowed. Beyond the last, Lantern asks before it acts.
_BEFORE_ANY_WORDS, _BEFORE_LOOSE_WORDS, _ALONE, _BEFORE_A_COMMAND = 3.5, 5.2, 5.8, 6.5
_NEARLY_EXACT = 0.3
_CLEARLY_BETTER = 4.0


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
        if (
            nearer
            and not first
            and self._wake
            and might_wake(nearer, self._wake)
            and attention is Attention.ASLEEP
        ):
            return None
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
            again = best_address(closer, self._wake) if called and self._wake else whole(closer)
            heard = self._second_opinion(closer, again or address, heard)
        heard = replace(heard, woke=self._wake is not None)
        return heard if attention is Attention.WOKEN else self._if_called(heard, address.doubt)

    def _if_called(self, heard: Heard, doubt: float) -> Heard | None:
        """What follows the phrase is evidence too: a near miss is seldom followed by just a command."""
        if doubt <= _BEFORE_ANY_WORDS or not heard.text:
            return heard if doubt <= _ALONE else None
        match = self._matcher.understand(heard.text) if heard.command else None
        if match is None or match.cost > _NEARLY_EXACT:
            return replace(heard, sure=False) if doubt <= _BEFORE_LOOSE_WORDS else None
        return heard if doubt <= _BEFORE_A_COMMAND else replace(heard, sure=False)

    def _second_opinion(self, closer: Evidence, address: Address, first: Heard) -> Heard:
        """Dictation has no grammar to check it, so Lantern asks if the two models wrote rival words."""
        heard, _ = read(closer, address, self._matcher)
        ours, theirs = heard.command, first.command
        if not (ours and theirs and ours.intent == theirs.intent and self._matcher.takes_dictation(ours)):
            return heard
        if letters(str(ours.slots)) == letters(str(theirs.slots)):
            return heard
        fit, rival = closer.score([f"{address.lead} {each.text}".strip() for each in (heard, first)])
        return replace(heard, sure=heard.sure and fit - rival >= _CLEARLY_BETTER)

    def wakes(self, evidence: Evidence) -> bool:
        wake = self._wake
        return wake is not None and any(
            each and find_wake(each, wake) for each in (evidence.nearer(), evidence)
        )

    def awaits_dictation(self) -> bool:
        """Found by trying words that no template holds."""
        match = self._matcher.understand("Wendeline Quarry")
        return (
            match is not None
            and match.command.intent in self._matcher.scope.answers
            and self._matcher.takes_dictation(match.command)
        )
