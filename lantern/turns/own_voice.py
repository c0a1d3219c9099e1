"""What Lantern has just been saying, so that it never acts on an echo that the canceller let through."""

import math
from collections import deque
from dataclasses import dataclass

from lantern.hearing.spelling import spoken_words
from lantern.turns.sentence import Sentence
from lantern.understanding.heard import URGENT, Heard
from voice.detection import Utterance
from voice.recognition.likeness import likeness
from voice.recognition.protocol import Evidence

# Seconds. Wireless loudspeakers are the latest.
LATEST_ECHO = 1.0
_ALIKE = 0.7
_RIVALS, _AS_WELL = 6, 1.0
# A player who starts this little before the end of a reply has waited for it.
_PROMPT = 0.1


@dataclass
class _Piece:
    words: str
    end: float
    start: float


class OwnVoice:
    def __init__(self, wake: str | None) -> None:
        self._wake = wake
        self._pieces: deque[_Piece] = deque(maxlen=40)
        self.speaking = False
        # When Lantern was last speaking, on the audio's clock.
        self.end = -math.inf

    def note(self, words: str, now: float) -> None:
        """Call for every frame, with the words of the sentence that is sounding, if any."""
        if words:
            if not self.speaking or self._pieces[-1].words != words:
                self._pieces.append(_Piece(words, now, now))
            self._pieces[-1].end = self.end = now
        self.speaking = bool(words)

    def overlaps(self, utterance: Utterance) -> bool:
        return utterance.start < self.end - _PROMPT

    def sift(self, sentence: Sentence, called: bool) -> Heard | None:
        """None if it may be Lantern's own. `called` says that the wake phrase was in this very utterance."""
        heard, utterance, quiet_before = sentence.heard, sentence.utterance, sentence.quiet_before
        if heard is None:
            return None
        own = self._words_during(utterance)
        waited = not self.overlaps(utterance)
        # An echo would be over by now, or would have let the words before it through as well.
        if not own or (waited and (utterance.end > self.end + LATEST_ECHO or quiet_before > LATEST_ECHO)):
            return heard
        urgent = heard.command is not None and heard.command.intent in URGENT
        echoed = _holds(own, heard.text) or _holds(own, heard.meant)
        if called and self._wake and _holds(own, self._wake):
            return heard if urgent and not heard.decision.doubts and not echoed else None
        if echoed and not (called and urgent):
            return None
        # Hints can turn a scrap of echo into the wake phrase, so the plain transcript must bear it out.
        doubtful = called and not (sentence.certain or urgent)
        if doubtful and not _holds(spoken_words(sentence.words), self._wake or ""):
            return None
        if heard.command is None:
            # Words spoken over Lantern's are easily garbled, so it falls silent and listens.
            return Heard("", woke=True) if called else None
        return heard

    def explains(self, utterance: Utterance, evidence: Evidence, call: str) -> bool:
        """Whether a few of Lantern's own words fit the sound as well as a call with no wake phrase does.

        The canceller lets scraps through until it has learnt the room, and they are written as anything.
        """
        own, written = self._words_during(utterance), evidence.transcript()
        runs = {" ".join(own[at : at + length]) for at in range(len(own)) for length in (1, 2, 3)}
        rivals = sorted(sorted(runs), key=lambda run: -likeness(run, written))[:_RIVALS]
        fit, *theirs = evidence.score([f"{words.strip('.!').capitalize()}." for words in (call, *rivals)])
        return any(each >= fit - _AS_WELL for each in theirs)

    def _words_during(self, utterance: Utterance) -> list[str]:
        return [
            word
            for piece in self._pieces
            if piece.start < utterance.end and piece.end + LATEST_ECHO > utterance.start
            for word in spoken_words(piece.words)
        ]


def _holds(own: list[str], text: str) -> bool:
    """Whether some run of Lantern's words sounds like the text."""
    words = spoken_words(text)
    said = " ".join(words)
    return bool(words) and any(
        likeness(" ".join(own[start : start + length]), said) >= _ALIKE
        for length in range(max(1, len(words) - 1), len(words) + 2)
        for start in range(len(own))
    )
