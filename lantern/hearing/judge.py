"""Decides if an utterance was meant for Lantern, and whether to act, to ask or to understand nothing."""

import re
from dataclasses import replace
from enum import Enum, auto

from engine.command import Command
from lantern.hearing.answers import hear_answer
from lantern.hearing.choice import NEARLY
from lantern.hearing.readings import read
from lantern.hearing.wake import Address, best_address, find_wake, might_wake, whole
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.recognition.likeness import letters, likeness
from voice.recognition.protocol import Evidence

# The most doubt about the wake phrase that is allowed. Beyond the last, Lantern asks before it acts.
_BEFORE_ANY_WORDS, _BEFORE_LOOSE_WORDS, _ALONE, _BEFORE_A_COMMAND = 3.5, 5.2, 5.8, 6.5
_AS_WRITTEN = 0.75
_CLEARLY_BETTER, _CLEAR_WORDS = 4.0, 3.0


class Attention(Enum):
    """What counts without the wake phrase."""

    ASLEEP = auto()
    ANSWERS = auto()
    WOKEN = auto()


class Judge:
    def __init__(self, understander: Understander, wake: str | None) -> None:
        self._understander = understander
        self._wake = wake

    def decide(self, evidence: Evidence, attention: Attention) -> Heard | None:
        """None for talk that was not addressed to Lantern."""
        near = evidence.foreground()
        first = self._decide(near, attention) if near else None
        if first and first.command:
            return first
        if (
            near
            and not first
            and self._wake
            and might_wake(near, self._wake)
            and attention is Attention.ASLEEP
        ):
            return None
        # The call may also come from a quieter player, before or after a louder one.
        return self._decide(evidence, attention) or first

    def _decide(self, evidence: Evidence, attention: Attention) -> Heard | None:
        called = find_wake(evidence, self._wake) if self._wake else None
        if called is None and self._wake and attention is not Attention.WOKEN:
            return hear_answer(evidence, self._understander) if attention is Attention.ANSWERS else None
        address = called or whole(evidence)
        if address is None:
            return None
        heard, settled = read(evidence, address, self._understander)
        if not settled and (larger := evidence.larger_model()):
            again = best_address(larger, self._wake) if called and self._wake else whole(larger)
            heard = self._second_opinion(larger, again or address, heard)
        heard = replace(heard, woke=self._wake is not None)
        return heard if attention is Attention.WOKEN else self._if_called(heard, address)

    def _if_called(self, heard: Heard, address: Address) -> Heard | None:
        """What follows the phrase is evidence too: a near miss is seldom followed by just a command."""
        doubt = address.doubt
        if doubt <= _BEFORE_ANY_WORDS or not heard.text:
            return heard if doubt <= _ALONE else None
        match = self._understander.understand(heard.text) if heard.command else None
        # A search of the grammar finds some exact command in any words.
        written = heard.sure or any(likeness(heard.text, rest) >= _AS_WRITTEN for rest in address.rests)
        if not match or match.best.cost > NEARLY or not written:
            return heard.doubting("faint_call") if doubt <= _BEFORE_LOOSE_WORDS else None
        return heard if doubt <= _BEFORE_A_COMMAND else heard.doubting("faint_call")

    def _second_opinion(self, larger: Evidence, address: Address, first: Heard) -> Heard:
        """Dictation has no grammar to check it, so the two models must agree, or the larger be certain."""
        heard, _ = read(larger, address, self._understander)
        ours, theirs = heard.command, first.command
        if not (ours and heard.sure and self._understander.matcher.takes_dictation(ours)):
            return heard
        if theirs and _sounds(ours) == _sounds(theirs):
            return heard
        sentence, rival = (f"{address.lead} {each.text}".strip() for each in (heard, first))
        fit, rivals_fit = larger.score([sentence, rival])
        clear = fit - rivals_fit >= _CLEARLY_BETTER
        # Some word of a long note is always unclear, and no rule hangs on it.
        if clear and not self._understander.matcher.takes_prose(ours):
            texts = [value for value in ours.slots.values() if isinstance(value, str)]
            clear = all(larger.clarity(sentence, text) >= _CLEAR_WORDS for text in texts[-1:])
        return heard if clear else heard.doubting("unclear_dictation")

    def wakes(self, evidence: Evidence) -> bool:
        wake = self._wake
        return wake is not None and any(
            each and find_wake(each, wake) for each in (evidence.foreground(), evidence)
        )

    def awaits_dictation(self) -> bool:
        """Found by trying words that no template holds."""
        matcher = self._understander.matcher
        command = matcher.listed("Wendeline Quarry")
        return (
            command is not None
            and command.intent in matcher.scope.answers
            and matcher.takes_dictation(command)
        )


def _sounds(command: Command) -> str:
    """The command's letters, without the little words that noise adds and removes."""
    return letters(re.sub(r"\b(an?|the)\b", "", str(command), flags=re.I))
