"""From a stream of sound to the sentences addressed to Lantern, wholly on the audio's own clock."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from grammar.matching import Matcher
from lantern.hearing.heard import Heard
from lantern.hearing.judge import Attention, Judge
from voice.deafness import Deafness
from voice.detection import FRAME_SECONDS, Cutter, SpeechDetector, Utterance
from voice.recognition import Recognizers
from voice.recognition.protocol import Evidence, Hints, Take
from voice.recording import RATE, Samples, read_blocks

# A sentence is over after this much silence. Decoding starts at the first short pause, and so overlaps it.
_HOLD = 0.9
_LONGEST_SENTENCE = 24 * RATE
# Where long talk is cut, this much is heard twice, in case the cut fell inside the wake phrase.
_OVERLAP = round(1.5 * RATE)
# Seconds in which speech may start without the wake phrase.
_AFTER_WAKE, _AFTER_QUESTION, _FOR_DICTATION = 8.0, 6.0, 10.0


@dataclass(frozen=True)
class _Window:
    attention: Attention
    start: float
    seconds: float


@dataclass(frozen=True)
class _Sentence:
    """Speech that has paused, and what it will mean unless it goes on."""

    utterance: Utterance
    attention: Attention
    heard: Heard | None


class Ear:
    def __init__(self, recognizers: Recognizers, matcher: Callable[[], Matcher], wake: str | None) -> None:
        self._recognizers = recognizers
        self._matcher = matcher
        self._wake = wake
        self._detector = SpeechDetector()
        self._deafness = Deafness()
        self._cutter = Cutter()
        self._now = 0.0
        self._speaking = False
        self._window: _Window | None = None
        self._sentence: _Sentence | None = None
        self._take: Take | None = None
        self._streamed = 0

    def feed(self, block: Samples) -> Iterator[Heard]:
        """Lazy: act on each Heard before taking the next, which is then understood in the new state."""
        for frame, voiced in self._detector.frames(block):
            self._now += FRAME_SECONDS
            if self._deafness.covers(self._now, self._speaking, voiced):
                yield from self._stop(broken=True)
                if self._window:
                    self._window = replace(self._window, start=self._now - FRAME_SECONDS)
                continue
            if utterance := self._cutter.push(frame, voiced, self._now):
                yield from self._hear(utterance)
            self._stream()
            if (
                self._sentence
                and not self._cutter.frames
                and self._now - self._sentence.utterance.end > _HOLD
            ):
                yield from self._deliver()

    def finish(self) -> Iterator[Heard]:
        """The sound has ended."""
        yield from self._stop(broken=False)

    def expect_answer(self) -> None:
        """For a few seconds from now, or from the end of Lantern's speech, an answer needs no wake phrase."""
        matcher = self._matcher()
        seconds = _FOR_DICTATION if Judge(matcher, self._wake).awaits_dictation() else _AFTER_QUESTION
        self._window = _Window(Attention.ANSWERS, self._now, seconds)

    def open(self) -> None:
        """Push to talk: as if the wake phrase had just been said."""
        # People start to speak as they press.
        self._window = _Window(Attention.WOKEN, self._now - 0.5, _AFTER_WAKE)

    def hears_itself(self, speaking: bool) -> None:
        """Whether Lantern's voice is sounding during the blocks that follow."""
        self._speaking = speaking

    def _stop(self, broken: bool) -> Iterator[Heard]:
        if utterance := self._cutter.cut(broken):
            yield from self._hear(utterance)
        self._stream()
        yield from self._deliver()

    def _stream(self) -> None:
        """Give the recognizers the utterance under way, so that one that streams is done when it is."""
        frames = self._cutter.frames
        if not frames:
            self._take, self._streamed = None, 0
            return
        self._take = self._take or self._recognizers.start(self._hints())
        for frame in frames[self._streamed :]:
            self._take.feed(frame)
        self._streamed = len(frames)

    def _hear(self, utterance: Utterance) -> Iterator[Heard]:
        assert self._take
        evidence, earlier = self._take.finish(), self._sentence
        if earlier is None:
            self._begin(utterance, evidence)
        elif earlier.heard is None and earlier.attention is Attention.ASLEEP:
            if earlier.utterance.broken:
                overlap = earlier.utterance.samples[-_OVERLAP:]
                utterance = replace(utterance, samples=np.concatenate([overlap, utterance.samples]))
                evidence = self._examine(utterance)
            self._begin(utterance, evidence)
        elif self._judge().wakes(evidence):
            # A new call. One that follows the wake phrase alone needs no chime in between.
            if earlier.heard and earlier.heard.text:
                yield from self._deliver()
                evidence = self._examine(utterance)
            self._begin(utterance, evidence)
        else:
            yield from self._go_on(earlier, utterance)

    def _begin(self, utterance: Utterance, evidence: Evidence) -> None:
        window, attention = self._window, Attention.ASLEEP
        if window and 0 <= utterance.start - window.start <= window.seconds:
            attention = window.attention
        self._sentence = _Sentence(utterance, attention, self._judge().decide(evidence, attention))

    def _go_on(self, earlier: _Sentence, utterance: Utterance) -> Iterator[Heard]:
        """Speech came back after a short pause: hear both parts as one sentence."""
        samples = np.concatenate([earlier.utterance.samples, utterance.samples])
        joined = replace(utterance, samples=samples, start=earlier.utterance.start)
        too_long = len(samples) > _LONGEST_SENTENCE
        heard = None if too_long else self._judge().decide(self._examine(joined), earlier.attention)
        before = earlier.heard
        if before and before.woke and (heard is None or (before.command and not heard.command)):
            # What followed the command may have been other talk, or may have taken it back: ask.
            self._sentence = replace(earlier, heard=replace(before, sure=False))
            yield from self._deliver()
        elif heard is None and len(samples) > _LONGEST_SENTENCE / 3:
            # The table is talking, not answering.
            self._sentence, self._window = _Sentence(utterance, Attention.ASLEEP, None), None
        else:
            self._sentence = _Sentence(joined, earlier.attention, heard)

    def _deliver(self) -> Iterator[Heard]:
        sentence, self._sentence = self._sentence, None
        if sentence is None or (heard := sentence.heard) is None:
            return
        if sentence.utterance.broken:
            if sentence.attention is Attention.ANSWERS and not heard.woke:
                return
            heard = replace(heard, sure=False)
        self._window = None
        if not heard.text:
            self.open()
        yield heard

    def _examine(self, utterance: Utterance) -> Evidence:
        take = self._recognizers.start(self._hints())
        take.feed(utterance.samples)
        return take.finish()

    def _hints(self) -> Hints:
        matcher = self._matcher()
        return Hints(self._wake, tuple(matcher.vocabulary()), matcher.phrases)

    def _judge(self) -> Judge:
        return Judge(self._matcher(), self._wake)


def hear_recording(
    recognizers: Recognizers, matcher: Callable[[], Matcher], wake: str | None, path: Path
) -> Heard:
    """The first command in a recording; failing that, the first words addressed to Lantern."""
    ear = Ear(recognizers, matcher, wake)

    def sentences() -> Iterator[Heard]:
        for block in read_blocks(path):
            yield from ear.feed(block)
        yield from ear.finish()

    best = Heard("", None, False)
    for heard in sentences():
        if heard.command:
            return heard
        if not best.text:
            best = heard
    return best
