"""The few seconds in which speech needs no wake phrase."""

from dataclasses import dataclass

from lantern.hearing.judge import Attention
from lantern.hearing.spelling import spoken_words

_AFTER_WAKE, _AFTER_QUESTION, _FOR_DICTATION = 8.0, 6.0, 10.0
# People start to speak as they press a key, and answer over a question's last word.
_EARLY_PRESS, _EARLY_ANSWER = 0.5, 0.7
# So many words of other talk make a conversation. Whoever invents a name may first ask the table.
_ASIDE, _ASIDE_IN_DICTATION = 2, 8


@dataclass
class Window:
    attention: Attention
    start: float
    end: float
    dictation: bool = False
    _other_words: int = 0

    @classmethod
    def woken(cls, now: float) -> "Window":
        return cls(Attention.WOKEN, now - _EARLY_PRESS, now + _AFTER_WAKE)

    @classmethod
    def answering(cls, now: float, dictation: bool) -> "Window":
        return cls(Attention.ANSWERS, now, now + _seconds(dictation), dictation)

    def wait_for_question(self, now: float) -> None:
        """Lantern is still asking. Any sound passes for dictation, so that must wait for the very end."""
        self.start = now if self.dictation else now - _EARLY_ANSWER
        self.end, self._other_words = now + _seconds(self.dictation), 0

    def survives(self, talk: str) -> bool:
        """After a cough it does. After "More tea?", a "yes" is no longer for Lantern."""
        self._other_words += len(spoken_words(talk))
        if self.dictation:
            return self._other_words <= _ASIDE_IN_DICTATION
        return self._other_words + talk.endswith("?") <= _ASIDE


def _seconds(dictation: bool) -> float:
    return _FOR_DICTATION if dictation else _AFTER_QUESTION
