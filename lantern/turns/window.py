"""The few seconds in which speech needs no wake phrase."""

from dataclasses import dataclass

from lantern.hearing.judge import Attention
from lantern.hearing.spelling import spoken_words
from lantern.turns import timing

# So many words of other talk make a conversation. Whoever invents a name may first ask the table.
_ASIDE, _ASIDE_IN_DICTATION = 2, 8


@dataclass
class Window:
    attention: Attention
    start: float
    seconds: float
    dictation: bool = False
    # A reply has been given since it opened, as to a typed line.
    answered: bool = False
    # From when to when Lantern spoke unasked.
    spoken_over: tuple[float, float] | None = None
    _early: float = 0.0
    _other_words: int = 0

    @classmethod
    def woken(cls, now: float) -> "Window":
        return cls(Attention.WOKEN, now - timing.EARLY_PRESS, timing.EARLY_PRESS + timing.AFTER_CALL)

    @classmethod
    def following_up(cls, now: float) -> "Window":
        return cls(Attention.FOLLOW_UPS, now, timing.AFTER_REPLY)

    @classmethod
    def answering(cls, now: float, dictation: bool) -> "Window":
        return cls(
            Attention.ANSWERS, now, timing.FOR_DICTATION if dictation else timing.AFTER_QUESTION, dictation
        )

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def holds(self, moment: float) -> bool:
        if self.spoken_over and self.spoken_over[0] <= moment <= self.spoken_over[1]:
            return False
        return self.start - self._early <= moment <= self.end

    def outlast_the_notice(self, now: float) -> None:
        """A notice is no answer to a call, so the caller has the whole time again once it is over."""
        if now <= self.end:
            self.spoken_over = (self.spoken_over[0] if self.spoken_over else now, now)
            self.seconds = now - self.start + timing.AFTER_CALL

    def wait_for_the_reply(self, now: float) -> None:
        """Lantern is still speaking. Any sound passes for dictation, so that must wait for the very end."""
        self.start, self._other_words = now, 0
        self._early = 0.0 if self.dictation else timing.EARLY_ANSWER

    def survives(self, talk: str) -> bool:
        """After a cough it does. After "More tea?", a "yes" is no longer for Lantern."""
        self._other_words += len(spoken_words(talk))
        if self.dictation:
            return self._other_words <= _ASIDE_IN_DICTATION
        return self._other_words + talk.endswith("?") <= _ASIDE
