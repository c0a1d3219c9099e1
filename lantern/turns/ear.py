"""From a stream of sound to events for the floor, wholly on the audio's own clock."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from engine.command import Command
from lantern.hearing.judge import Attention
from lantern.turns import loudness, timing
from lantern.turns.floor import Cue, Expected, Floor, Turn
from lantern.turns.interpreter import Interpreter
from lantern.turns.sentence import Sentence
from lantern.turns.window import Window
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.detection import FRAME_SECONDS, TAIL_FRAMES, Cutter, SpeechDetector, Utterance
from voice.recognition import Recognizers
from voice.recording import Samples, read_blocks

# Frames of quiet after which a look-up is over, and of lull after which any sentence may be.
_SHORT_PAUSE_FRAMES, _LULL_FRAMES = 5, 15
_OVERLAP_FRAMES = round(timing.OVERLAP / FRAME_SECONDS)


@dataclass
class _Underway:
    """The utterance that has not paused yet."""

    next_look: float
    powers: list[float] = field(default_factory=list)
    # The number of frames before the last lull that was looked into, and of those that held no call.
    looked_at: int = 0
    talk: int = 0
    next_glance: float = 0.0
    glanced: Sentence | None = None
    glimpsed: Command | None = None
    scouted: bool = False


class Ear:
    def __init__(
        self,
        recognizers: Recognizers,
        understander: Callable[[], Understander],
        wake: str | None,
        on_cue: Callable[[Cue | Expected], None] = lambda _: None,
    ) -> None:
        self._interpreter = Interpreter(recognizers, understander, wake)
        self._floor = Floor(self._interpreter, on_cue)
        self._detector = SpeechDetector()
        self._cutter = Cutter()
        self._saying = ""
        self._underway: _Underway | None = None
        # The least power of a voice that may continue the held sentence.
        self._least_power = 0.0
        # With sound waiting to be heard, no work is begun that may be thrown away.
        self.behind = False

    def feed(self, block: Samples) -> Iterator[Heard]:
        """Lazy: act on each Heard before taking the next, which is then understood in the new state."""
        floor = self._floor
        for frame, voiced in self._detector.frames(block):
            self._interpreter.own_voice.note(self._saying, now := floor.now + FRAME_SECONDS)
            floor.advance(now, bool(self._saying))
            if voiced and floor.state is Turn.PAUSING:
                voiced = loudness.power(frame) >= self._least_power
            utterance = self._cutter.push(frame, voiced, now, long_lead=bool(self._saying))
            if self._cutter.frames:
                yield from self._follow(voiced)
            elif self._underway:
                yield from self._pause(utterance)
            if floor.held and floor.tick():
                yield from self._delivered()

    def finish(self, broken: bool = False) -> Iterator[Heard]:
        """The sound has ended; with `broken`, some is missing here, and more will follow."""
        if self._underway:
            yield from self._pause(self._cutter.cut(broken))
        if broken:
            self._floor.break_off()
        if self._floor.held:
            self._floor.end()
        yield from self._delivered()

    def warm_up(self) -> None:
        self._interpreter.warm_up()

    def replied(self, question: bool, follow_ups: bool = False) -> None:
        """For a few seconds from now, or from the end of Lantern's speech, some words need no wake phrase."""
        now, self._interpreter.follow_ups = self._floor.now, follow_ups
        if question:
            self._floor.window = Window.answering(now, self._interpreter.awaits_dictation())
        elif follow_ups and not self._woken:
            self._floor.window = Window.following_up(now)
        elif self._floor.window:
            self._floor.window.answered = True

    def open(self) -> None:
        """Push to talk: as if the wake phrase had just been said."""
        self._floor.window = Window.woken(self._floor.now)

    @property
    def attentive(self) -> bool:
        """Whether a command or an answer needs no wake phrase just now. Any thread may ask."""
        window = self._floor.window
        return (
            window is not None
            and window.attention is not Attention.FOLLOW_UPS
            and self._floor.now <= window.end
        )

    @property
    def engaged(self) -> bool:
        """Whether the speech that is being worked on is likely to be for Lantern. Any thread may ask."""
        floor = self._floor
        return floor.state is not Turn.FREE and (self.attentive or floor.called)

    def hears_itself(self, words: str) -> None:
        """The sentence that Lantern is saying during the blocks that follow; empty when it is silent."""
        self._saying = words

    @property
    def _woken(self) -> bool:
        window = self._floor.window
        return window is not None and window.attention is Attention.WOKEN and window.holds(self._floor.now)

    def _follow(self, voiced: bool) -> Iterator[Heard]:
        """One more frame of the utterance under way."""
        floor, cutter = self._floor, self._cutter
        if self._underway is None:
            self._interpreter.scouting.start(joined=bool(floor.held and floor.held.heard))
            floor.speech()
            self._underway = _Underway(floor.now + self._between_looks)
        underway = self._underway
        for frame in cutter.frames[len(underway.powers) :]:
            self._interpreter.scouting.feed(frame)
            underway.powers.append(loudness.power(frame))
        if voiced:
            underway.glanced = None
            self._forget_the_talk(underway)
            yield from self._look(underway)
        elif cutter.quiet == TAIL_FRAMES:
            self._glance(underway)
        elif cutter.quiet == _SHORT_PAUSE_FRAMES and underway.glanced and underway.glanced.cannot_wait:
            yield from self._pause(cutter.cut(broken=False))

    def _glance(self, underway: _Underway) -> None:
        """Start on the sentence at the first quiet. If the speaker goes on, the work is thrown away."""
        if not self.behind and self._floor.now >= underway.next_glance and (so_far := self._cutter.so_far()):
            underway.glanced = self._preview(underway, so_far, hasty=True)

    def _look(self, underway: _Underway) -> Iterator[Heard]:
        """Other voices may never leave a pause, so end the utterance once it holds a whole command."""
        held, now = self._floor.held, self._floor.now
        lull = loudness.lull(underway.powers)
        spoken = len(underway.powers) - lull
        if not underway.scouted and self._interpreter.scouting.heard_a_call():
            underway.scouted, underway.next_glance = True, now
            underway.next_look = min(underway.next_look, now + timing.LOOK_AGAIN * (not self._saying))
        in_lull = lull >= _LULL_FRAMES and spoken > underway.looked_at
        if not (in_lull or now >= underway.next_look) or not (so_far := self._cutter.so_far()):
            return
        if in_lull:
            underway.looked_at = spoken
            samples = np.concatenate(self._cutter.frames[: spoken + _LULL_FRAMES // 2])
            so_far = replace(so_far, samples=samples, end=now - lull * FRAME_SECONDS)
        if held and held.certain and held.addressed:
            over = in_lull
        else:
            sentence = self._preview(underway, so_far, hasty=not in_lull)
            command = sentence.heard.command if sentence.heard and sentence.addressed else None
            # With no lull the speaker may be in mid-sentence, unless a second look finds the same.
            whole = command is not None and sentence.wait == timing.WHOLE
            over = (
                sentence.certain and sentence.addressed if in_lull else whole and command == underway.glimpsed
            )
            underway.glimpsed = command
            underway.next_look = now + (timing.LOOK_AGAIN if whole else self._between_looks)
        if over:
            self._cutter.cut(broken=False)
            yield from self._pause(so_far)

    @property
    def _between_looks(self) -> float:
        return timing.LOOK_OVER_A_REPLY if self._saying else timing.LOOK_EVERY

    def _preview(self, underway: _Underway, so_far: Utterance, hasty: bool) -> Sentence:
        sentence = self._floor.preview(so_far, hasty)
        if sentence.final and sentence.heard is None and sentence.attention is Attention.ASLEEP:
            underway.talk = len(underway.powers)
            underway.next_glance = self._floor.now + timing.OVERLAP
        return sentence

    def _forget_the_talk(self, underway: _Underway) -> None:
        """What held no call is not heard again, but for its end."""
        if (count := underway.talk - _OVERLAP_FRAMES) > 0:
            del self._cutter.frames[:count], underway.powers[:count]
            underway.looked_at = max(0, underway.looked_at - count)
        underway.talk = 0

    def _pause(self, utterance: Utterance | None) -> Iterator[Heard]:
        floor, self._underway = self._floor, None
        self._interpreter.scouting.close()
        while floor.state in (Turn.TALKING, Turn.GOING_ON):
            try:
                floor.pause(utterance) if utterance else floor.click()
            except Exception:
                # Or the floor would stay taken, and Lantern deaf.
                floor.click()
                raise
            yield from self._delivered()
        # Distant talk does not continue a command, but it does make a "yes" doubtful.
        called = floor.held if floor.held and floor.held.certain and floor.held.called else None
        self._least_power = loudness.floor(called.utterance.samples) if called else 0.0

    def _delivered(self) -> Iterator[Heard]:
        while self._floor.delivered:
            yield self._floor.delivered.popleft()
        if self._floor.state is Turn.FREE:
            self._interpreter.rest()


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
