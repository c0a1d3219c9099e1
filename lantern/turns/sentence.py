"""Speech that has paused, as the floor needs to know it. Nothing here needs a recognizer."""

import re
from dataclasses import dataclass

from lantern.hearing.judge import Attention
from lantern.hearing.spelling import spoken_words
from lantern.turns import timing
from lantern.understanding.heard import Heard
from voice.detection import Utterance

_AFTERTHOUGHT_WORDS = 3
UNCALLED = (Attention.ANSWERS, Attention.FOLLOW_UPS)


@dataclass(frozen=True)
class Sentence:
    utterance: Utterance
    attention: Attention
    # Seconds since the last talk that was not for Lantern.
    quiet_before: float
    # All of it, as it was first written.
    words: str
    # What it means unless it goes on; None for the table's own talk.
    heard: Heard | None
    # The silence after which it is over.
    wait: float = timing.SAME_TALK
    # As the judgement has them.
    final: bool = True
    plainly_called: bool = False
    # Whether it holds words of the speaker's own, and whether it answers the open question.
    dictated: bool = False
    answers: bool = False
    # Whether it only reads something out, so that answering too soon does no harm.
    harmless: bool = False

    @property
    def has_command(self) -> bool:
        return self.heard is not None and self.heard.command is not None

    @property
    def certain(self) -> bool:
        return self.heard is not None and self.has_command and self.heard.sure

    @property
    def called(self) -> bool:
        return self.heard is not None and self.heard.woke

    @property
    def addressed(self) -> bool:
        """Whether it is more than a possible answer or follow-up."""
        return self.heard is not None and (self.called or self.attention not in UNCALLED)

    @property
    def is_only_a_call(self) -> bool:
        return self.heard is not None and self.plainly_called and not self.heard.text

    @property
    def cannot_wait(self) -> bool:
        """Whether even a short pause ends it."""
        return self.final and self.harmless and self.wait == timing.WHOLE

    def goes_on_as(self, joined: "Sentence", added: str) -> bool:
        """Whether the words `added` after this command continue it. Otherwise they are other talk."""
        before, after = self.heard, joined.heard
        if not (before and before.command and after and after.command):
            return False
        if not self.certain or self.utterance.broken or self.wait == timing.UNFINISHED:
            return True
        if after.command == before.command:
            return False
        short = len(spoken_words(added)) <= _AFTERTHOUGHT_WORDS
        if self.dictated and before.woke and not joined.answers:
            # Any words fit dictation, so go by where the recognizer ends the sentence.
            last = re.escape(spoken_words(before.text)[-1])
            return short or not re.search(rf"\b{last}[.?!] ", after.text, re.I)
        return after.sure or (short and after.command.intent == before.command.intent)
