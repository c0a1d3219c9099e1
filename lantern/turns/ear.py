"""From a stream of sound to the sentences addressed to Lantern, wholly on the audio's own clock."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from engine.command import Command
from lantern.hearing.judge import Attention
from lantern.turns import loudness
from lantern.turns.interpreter import Interpreter
from lantern.turns.sentence import SAME_TALK, Sentence, takes_back
from lantern.turns.window import Window
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.detection import FRAME_SECONDS, Cutter, SpeechDetector, Utterance
from voice.recognition import Recognizers
from voice.recognition.protocol import Evidence, Take
from voice.recording import RATE, Samples, read_blocks

_LONGEST_SENTENCE = 24 * RATE
# Words that make no command or answer in this long are the table's talk.
_LONGEST_MUDDLE = 7 * RATE
# This much of earlier talk is heard again, if the cut may have fallen inside the wake phrase.
_OVERLAP = round(1.5 * RATE)
_ONE_WORD = 0.5
# Speech that has lasted this many seconds is no afterthought to a command.
_LONGEST_AFTERTHOUGHT = 2.5
# Talk that never pauses is looked into after a lull of so many frames, and every few seconds.
_LULL_FRAMES, _LOOK_EVERY, _LOOK_AGAIN = 15, 4.0, 1.0
_MOST_MUMBLES = 2


@dataclass
class _Underway:
    """The utterance that has not paused yet."""

    take: Take
    start: float
    next_look: float
    powers: list[float] = field(default_factory=list)
    # The number of frames before the last lull that was looked into.
    looked_at: int = 0
    glimpsed: Command | None = None


class Ear:
    def __init__(
        self, recognizers: Recognizers, understander: Callable[[], Understander], wake: str | None
    ) -> None:
        self._understander = understander
        self._interpreter = Interpreter(recognizers, understander, wake)
        self._detector = SpeechDetector()
        self._cutter = Cutter()
        self._now = 0.0
        self._saying = ""
        self._window: Window | None = None
        self._underway: _Underway | None = None
        # The sentence that may go on, until when, and the least power of a voice that may continue it.
        self._held: Sentence | None = None
        self._due = self._floor = 0.0
        self._talk_ended = -math.inf
        self._mumbles_left = _MOST_MUMBLES
        self._callers = loudness.Callers()

    def feed(self, block: Samples) -> Iterator[Heard]:
        """Lazy: act on each Heard before taking the next, which is then understood in the new state."""
        for frame, voiced in self._detector.frames(block):
            self._now += FRAME_SECONDS
            self._note_own_voice()
            if voiced and self._held and not self._underway:
                voiced = loudness.power(frame) >= self._floor
            if utterance := self._cutter.push(frame, voiced, self._now):
                yield from self._hear(utterance)
            self._stream()
            if self._underway and voiced:
                yield from self._look(self._underway)
            if self._held and not self._underway and self._now >= self._due:
                yield from self._deliver()

    def finish(self, broken: bool = False) -> Iterator[Heard]:
        """The sound has ended; with `broken`, some is missing here, and more will follow."""
        if utterance := self._cutter.cut(broken):
            yield from self._hear(utterance)
        self._underway = None
        if broken:
            self._window = None
            if (held := self._held) and held.heard:
                self._held = replace(held, heard=held.heard.doubting("cut_short") if held.addressed else None)
        yield from self._deliver()

    def warm_up(self) -> None:
        """Do now the work that would make the first command slow."""
        self._understander().understand("so what is it that we can say")
        self._understander().matcher.repairs("what can I say")
        evidence = self._interpreter.examine(np.zeros(RATE, np.float32))
        evidence.guesses()
        evidence.score(["Yes."])

    def expect_answer(self) -> None:
        """For a few seconds from now, or from the end of Lantern's speech, an answer needs no wake phrase."""
        self._window = Window.answering(self._now, self._interpreter.judge.awaits_dictation())

    def open(self) -> None:
        """Push to talk: as if the wake phrase had just been said."""
        self._window = Window.woken(self._now)

    @property
    def attentive(self) -> bool:
        """Whether speech needs no wake phrase just now. Any thread may ask."""
        window = self._window
        return window is not None and self._now <= window.end

    def hears_itself(self, words: str) -> None:
        """The sentence that Lantern is saying during the blocks that follow; empty when it is silent."""
        self._saying = words

    def _note_own_voice(self) -> None:
        own = self._interpreter.own_voice
        if self._saying and self._window:
            if self._window.attention is Attention.ANSWERS:
                self._window.wait_for_question(self._now)
            elif not own.speaking:
                self._window = None
        own.note(self._saying, self._now)

    def _stream(self) -> None:
        """Give the recognizers the utterance under way, so that one that streams is done when it is."""
        frames = self._cutter.frames
        if not frames:
            self._underway = None
            return
        if self._underway is None:
            start = self._now - FRAME_SECONDS
            self._underway = _Underway(self._interpreter.start(), start, start + _LOOK_EVERY)
        for frame in frames[len(self._underway.powers) :]:
            self._underway.take.feed(frame)
            self._underway.powers.append(loudness.power(frame))

    def _look(self, underway: _Underway) -> Iterator[Heard]:
        """Other voices may never leave a pause, so end the utterance once it holds a whole command."""
        held, understander = self._held, self._understander()
        lull = loudness.lull(underway.powers)
        spoken = len(underway.powers) - lull
        in_lull = lull >= _LULL_FRAMES and spoken > underway.looked_at
        if held and held.certain and held.addressed:
            if in_lull and (utterance := self._cutter.cut(broken=False)):
                yield from self._hear(replace(utterance, end=self._now - lull * FRAME_SECONDS))
                self._underway = None
            elif self._now - underway.start > _LONGEST_AFTERTHOUGHT and self._is_whole(held, understander):
                yield from self._deliver()
            return
        if not in_lull and self._now < underway.next_look:
            return
        frames, end = self._cutter.frames, self._now
        if in_lull:
            underway.looked_at = spoken
            frames, end = frames[: spoken + _LULL_FRAMES // 2], end - lull * FRAME_SECONDS
        so_far = Utterance(np.concatenate(frames), underway.start, end, broken=False)
        sentence = self._joined(held, so_far) if held and held.addressed else self._fresh(so_far)
        command = sentence.heard.command if sentence.heard and sentence.addressed else None
        # With no lull the speaker may be in mid-sentence, unless a second look finds the same whole command.
        whole = command is not None and not understander.matcher.could_go_on(command)
        if command and (sentence.certain if in_lull else whole and command == underway.glimpsed):
            self._cutter.cut(broken=False)
            self._underway = None
            self._hold(sentence)
            if not in_lull:
                yield from self._deliver()
        else:
            underway.glimpsed = command
            underway.next_look = self._now + (_LOOK_AGAIN if whole else _LOOK_EVERY)

    @staticmethod
    def _is_whole(held: Sentence, understander: Understander) -> bool:
        called = held.heard is not None and held.heard.woke
        return called and not held.dictated(understander) and not held.utterance.broken

    def _hear(self, utterance: Utterance) -> Iterator[Heard]:
        assert self._underway
        evidence, held = self._underway.take.finish(), self._held
        if held is None or (held.heard is None and held.attention is not Attention.ANSWERS):
            self._hold(self._fresh(utterance, evidence))
            return
        fits = len(held.utterance.samples) + len(utterance.samples) <= _LONGEST_SENTENCE
        joined = self._joined(held, utterance) if fits else replace(held, heard=None)
        command = held.heard.command if held.heard else None
        if joined.certain and not command:
            self._hold(joined)
        elif self._interpreter.judge.wakes(evidence):
            # A new call. It needs no chime or complaint about the false start before it.
            if command and held.addressed:
                yield from self._deliver()
            self._hold(self._fresh(utterance))
        elif command and (held.addressed or not fits):
            yield from self._after_command(held, joined, utterance, evidence)
        elif len(joined.utterance.samples) <= _LONGEST_MUDDLE or (joined.heard and joined.heard.command):
            self._hold(joined if joined.heard or not held.addressed else replace(joined, heard=held.heard))
        else:
            self._held = held if held.addressed else joined
            yield from self._deliver()
            self._talk_ended = utterance.end

    def _after_command(
        self, held: Sentence, joined: Sentence, utterance: Utterance, evidence: Evidence
    ) -> Iterator[Heard]:
        understander, added = self._understander(), evidence.transcript()
        if held.goes_on_as(joined, added, understander):
            self._hold(joined)
            return
        if held.heard and takes_back(added, understander):
            self._held = replace(held, heard=held.heard.doubting("taken_back"))
        yield from self._deliver()
        self._talk_ended = utterance.end

    def _fresh(self, utterance: Utterance, evidence: Evidence | None = None) -> Sentence:
        talk = self._held.utterance if self._held and self._held.heard is None else None
        quiet = utterance.start - (talk.end if talk else self._talk_ended)
        window, attention = self._window, Attention.ASLEEP
        if window and window.start <= utterance.start <= window.end:
            asking = self._interpreter.own_voice.speaking
            if window.attention is Attention.WOKEN or (quiet >= SAME_TALK and not asking):
                attention = window.attention
        if talk and attention is Attention.ASLEEP and (talk.broken or talk.end - talk.start < _ONE_WORD):
            samples = np.concatenate([talk.samples[-_OVERLAP:], utterance.samples])
            utterance, evidence = replace(utterance, samples=samples), None
        return self._interpreter.interpret(utterance, attention, quiet, evidence)

    def _joined(self, held: Sentence, utterance: Utterance) -> Sentence:
        """Speech came back after a short pause: hear both parts as one sentence."""
        samples = np.concatenate([held.utterance.samples, utterance.samples])
        both = replace(utterance, samples=samples, start=held.utterance.start)
        return self._interpreter.interpret(both, held.attention, held.quiet_before)

    def _hold(self, sentence: Sentence) -> None:
        self._held, self._due = sentence, sentence.utterance.end + sentence.hold(self._understander())
        # Distant talk does not continue a command, but it does make a "yes" doubtful.
        called = sentence.certain and sentence.heard is not None and sentence.heard.woke
        self._floor = loudness.floor(sentence.utterance.samples) if called else 0.0

    def _deliver(self) -> Iterator[Heard]:
        sentence, self._held = self._held, None
        if sentence is None:
            return
        heard = sentence.heard
        if heard is None or not (heard.command or sentence.addressed or self._mumbles_left):
            self._talk_ended = sentence.utterance.end
            window = self._window if sentence.attention is Attention.ANSWERS else None
            if window and not window.survives(sentence.evidence.transcript()):
                self._window = None
            return
        # Each complaint asks the open question again, so table talk could keep them coming.
        if heard.command:
            self._mumbles_left = _MOST_MUMBLES
        elif heard.text:
            self._mumbles_left = 0 if sentence.addressed else self._mumbles_left - 1
        if heard.command and sentence.addressed:
            self._callers.note(sentence.utterance.samples)
        elif heard.command and heard.sure and self._callers.doubts(sentence.utterance.samples):
            heard = heard.doubting("faint_voice")
        self._window = None if heard.text else Window.woken(self._now)
        yield heard


def hear_recording(
    recognizers: Recognizers, understander: Callable[[], Understander], wake: str | None, path: Path
) -> Heard:
    """The first command in a recording; failing that, the first words addressed to Lantern."""
    ear = Ear(recognizers, understander, wake)

    def sentences() -> Iterator[Heard]:
        for block in read_blocks(path):
            yield from ear.feed(block)
        yield from ear.finish()

    best = Heard("")
    for heard in sentences():
        if heard.command:
            return heard
        if not best.text:
            best = heard
    return best
