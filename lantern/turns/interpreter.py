"""Puts an utterance before the recognizers and the judge, more strictly while Lantern itself speaks."""

from collections.abc import Callable
from dataclasses import replace

from grammar.english.kinds import HESITATIONS
from grammar.english.tokens import keys
from lantern.hearing.hints import hints_for
from lantern.hearing.judge import Attention, Judge
from lantern.turns.own_voice import OwnVoice
from lantern.turns.sentence import Sentence
from lantern.understanding.heard import URGENT, Heard
from lantern.understanding.understander import Understander
from voice.detection import Utterance
from voice.foreground import foreground
from voice.recognition import Recognizers
from voice.recognition.protocol import Evidence, Take
from voice.recording import RATE, Samples

# With the quiet round it.
_LONGEST_OUTCRY = round(3.2 * RATE)
# How far below the transcript a call may score. A mumble fits nothing well, so there is a least score too.
_NEARLY_AS_WELL = 4.0
# One syllable fits a scrap of echo as well as -3.4, so "stop" must fit better than that.
_OUTCRIES = {"X card": -10.0, "X-card": -10.0, "Rule Zero": -10.0, "Rule zero": -10.0, "Stop.": -2.5}


class Interpreter:
    def __init__(
        self, recognizers: Recognizers, understander: Callable[[], Understander], wake: str | None
    ) -> None:
        self.own_voice = OwnVoice(wake)
        self._recognizers = recognizers
        self._understander = understander
        self._wake = wake

    @property
    def judge(self) -> Judge:
        return Judge(self._understander(), self._wake)

    def start(self) -> Take:
        return self._recognizers.start(hints_for(self._understander().matcher, self._wake))

    def examine(self, samples: Samples) -> Evidence:
        take = self.start()
        take.feed(samples)
        return take.finish()

    def interpret(
        self,
        utterance: Utterance,
        attention: Attention,
        quiet_before: float,
        evidence: Evidence | None = None,
    ) -> Sentence:
        evidence = evidence or self.examine(utterance.samples)
        heard = self.judge.decide(evidence, attention)
        called = heard is not None and heard.woke and attention is not Attention.WOKEN
        if heard is None and self.own_voice.overlaps(utterance):
            heard = self._outcry(utterance, evidence)
        elif heard and heard.text and called and self.own_voice.overlaps(utterance):
            heard = self._garbled_stop(heard, evidence) or heard
        if heard and heard.woke and heard.command is None and HESITATIONS.issuperset(keys(heard.text)):
            heard = replace(heard, text="")
        sentence = Sentence(utterance, evidence, attention, heard, quiet_before)
        return replace(sentence, heard=self.own_voice.sift(sentence, called))

    def _outcry(self, utterance: Utterance, evidence: Evidence) -> Heard | None:
        """ "X card" or "stop", said alone over Lantern's voice, needs no wake phrase."""
        if len(foreground(utterance.samples)) > _LONGEST_OUTCRY:
            return None
        # What is left of the echo may run into the call.
        evidence, understander = evidence.foreground() or evidence, self._understander()
        # Hints would make a call of any scrap, so only the plain transcript counts.
        match, heard = understander.understand(evidence.transcript()), None
        if match and match.command.intent in URGENT:
            heard = self.judge.decide(evidence, Attention.WOKEN)
        # Stopping by mistake costs little, so a doubtful one counts.
        if not (heard and heard.command and heard.command.intent in URGENT):
            heard = _misspelt_outcry(evidence, understander)
        return None if heard is None or self.own_voice.explains(utterance, evidence, heard.text) else heard

    def _garbled_stop(self, heard: Heard, evidence: Evidence) -> Heard | None:
        """Lantern's voice garbles a call over it, and the likeliest such call is to stop."""
        if not self._wake or (heard.command and heard.command.intent in URGENT):
            return None
        written, stop = evidence.score([f"{self._wake.title()}, {words}" for words in (heard.text, "stop.")])
        called = Heard("stop", self._understander().understand("stop"), True).doubting("poor_fit")
        return called if called.command and stop >= written - _NEARLY_AS_WELL else None


def _misspelt_outcry(evidence: Evidence, understander: Understander) -> Heard | None:
    """Two syllables give a transcript little to go on ("X, power"), so the calls themselves are scored."""
    if not (transcript := evidence.transcript()):
        return None
    written, *fits = evidence.score([transcript, *_OUTCRIES])
    for fit, call in sorted(zip(fits, _OUTCRIES, strict=True), reverse=True):
        match = fit >= max(written - _NEARLY_AS_WELL, _OUTCRIES[call]) and understander.understand(call)
        if match and match.command.intent in URGENT:
            return Heard(call, match).doubting("poor_fit")
    return None
