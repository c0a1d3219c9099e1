"""Speech that has paused: how long to wait for more, and whether what follows belongs to it."""

import re
from dataclasses import dataclass

from lantern.hearing.judge import Attention
from lantern.hearing.spelling import spoken_words
from lantern.understanding.heard import URGENT, Heard
from lantern.understanding.understander import Understander
from voice.detection import Utterance
from voice.recognition.protocol import Evidence

# Seconds of silence that end a sentence which may go on, and a dictated answer.
_UNFINISHED, _THINKING = 0.85, 1.5
# Speech this near a "yes" makes it a part of other talk.
SAME_TALK = 0.65
_AFTERTHOUGHT_WORDS = 3
_TAKING_BACK = frozenset({"no", "cancel", "correct", "undo"})


@dataclass(frozen=True)
class Sentence:
    utterance: Utterance
    evidence: Evidence
    attention: Attention
    # What it means unless it goes on; None for the table's own talk.
    heard: Heard | None
    # Seconds since the last talk that was not for Lantern.
    quiet_before: float

    @property
    def certain(self) -> bool:
        return self.heard is not None and self.heard.command is not None and self.heard.sure

    @property
    def addressed(self) -> bool:
        """Whether it is more than a possible answer."""
        return self.heard is not None and (self.heard.woke or self.attention is not Attention.ANSWERS)

    def dictated(self, understander: Understander) -> bool:
        return bool(
            self.heard and self.heard.command and understander.matcher.takes_dictation(self.heard.command)
        )

    def hold(self, understander: Understander) -> float:
        """The silence after which it is over."""
        command = self.heard.command if self.heard else None
        if command is None:
            return _UNFINISHED if self.addressed else SAME_TALK
        if command.intent in URGENT:
            return 0.0
        if self.dictated(understander) and command.intent in understander.scope.answers:
            return _THINKING
        if self.utterance.broken or not self.certain or understander.matcher.could_go_on(command):
            return _UNFINISHED
        return 0.0 if self.addressed else SAME_TALK

    def goes_on_as(self, joined: "Sentence", added: str, understander: Understander) -> bool:
        """Whether the words `added` after this command continue it. Otherwise they are other talk."""
        before, after = self.heard, joined.heard
        if not (before and before.command and after and after.command):
            return False
        if not self.certain or self.utterance.broken:
            return True
        if after.command == before.command:
            return False
        short = len(spoken_words(added)) <= _AFTERTHOUGHT_WORDS
        if (
            self.dictated(understander)
            and before.woke
            and after.command.intent not in understander.scope.answers
        ):
            # Any words fit dictation, so go by where the recognizer ends the sentence.
            last = re.escape(spoken_words(before.text)[-1])
            return short or not re.search(rf"\b{last}[.?!] ", after.text, re.I)
        return after.sure or (short and after.command.intent == before.command.intent)


def takes_back(words: str, understander: Understander) -> bool:
    match = understander.understand(words)
    return bool(match) and match.command.intent in _TAKING_BACK
