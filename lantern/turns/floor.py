"""Who has the floor. It is told of speech, pauses and the time, and says when a sentence is Lantern's."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Protocol

import numpy as np
from transitions import Machine

from lantern.hearing.judge import Attention
from lantern.turns import loudness, timing
from lantern.turns.sentence import UNCALLED, Sentence
from lantern.turns.window import Window
from lantern.understanding.heard import Heard
from voice.detection import Utterance
from voice.recording import RATE

_MOST_MUMBLES = 2


class Turn(StrEnum):
    FREE = auto()
    TALKING = auto()
    # A sentence is held, and may go on.
    PAUSING = auto()
    GOING_ON = auto()


class Cue(Enum):
    """For Lantern's own voice."""

    LOWER = auto()
    RAISE = auto()
    HUSH = auto()


@dataclass(frozen=True)
class Expected:
    """What will be delivered unless the speaker goes on, so that its reply can be made ready."""

    heard: Heard


class Hearer(Protocol):
    def interpret(
        self, utterance: Utterance, attention: Attention, quiet_before: float, hasty: bool = False
    ) -> Sentence: ...

    def takes_back(self, words: str) -> bool: ...


def _way(
    trigger: str, source: object, dest: Turn, when: str | None = None, **steps: object
) -> dict[str, object]:
    return {"trigger": trigger, "source": source, "dest": dest, "conditions": when, **steps}


_SPEAKING = [Turn.TALKING, Turn.GOING_ON]
TRANSITIONS = [
    _way("speech", Turn.FREE, Turn.TALKING, after="_note_the_start"),
    _way("speech", Turn.PAUSING, Turn.GOING_ON, after="_note_the_start"),
    _way("click", Turn.TALKING, Turn.FREE),
    _way("click", Turn.GOING_ON, Turn.PAUSING),
    _way("pause", Turn.TALKING, Turn.PAUSING, prepare="_hear_afresh", after="_hold"),
    _way("pause", Turn.GOING_ON, Turn.PAUSING, "_is_one_sentence", prepare="_hear_on", after="_hold"),
    # The same pause must then be given again, to be understood in the new state of the game.
    _way("pause", Turn.GOING_ON, Turn.TALKING, "_is_a_new_call", before="_deliver"),
    _way("pause", Turn.GOING_ON, Turn.FREE, before=["_deliver", "_note_the_talk"]),
    _way("tick", Turn.PAUSING, Turn.FREE, "_is_due", before="_deliver"),
    _way("tick", Turn.GOING_ON, Turn.TALKING, "_is_talked_over", before="_deliver"),
    _way("end", Turn.PAUSING, Turn.FREE, before="_deliver"),
]


class Floor:
    state: Turn
    # The machine adds these. `click` is speech too short to hear, and `end` a break in the sound.
    speech: Callable[[], bool]
    click: Callable[[], bool]
    pause: Callable[[Utterance], bool]
    tick: Callable[[], bool]
    end: Callable[[], bool]

    def __init__(self, hearer: Hearer, on_cue: Callable[[Cue | Expected], None]) -> None:
        self._hearer, self._on_cue = hearer, on_cue
        # What is now Lantern's to answer. With no text, it is the wake phrase alone.
        self.delivered: deque[Heard] = deque()
        self.held: Sentence | None = None
        self.window: Window | None = None
        self.now = 0.0
        # Whether the wake phrase has been heard in the sentence under way.
        self.called = False
        self._next: Sentence | None = None
        self._replying = self._over_a_reply = self._lowered = self._chimed = self._called_anew = False
        self._started = self._resumed = self._talk_ended = -math.inf
        self._mumbles_left = _MOST_MUMBLES
        self._callers = loudness.Callers()
        Machine(
            self, list(Turn), Turn.FREE, TRANSITIONS, auto_transitions=False, ignore_invalid_triggers=True
        )

    def advance(self, now: float, replying: bool) -> None:
        """Call for every frame, with whether Lantern is speaking."""
        if replying and self.window:
            self._speak_over(self.window, now)
        self.now, self._replying = now, replying
        self._over_a_reply &= replying and self.state is not Turn.FREE
        lasted = now - self._started
        lower = (
            self._over_a_reply
            and lasted < timing.LOWER_UNTIL
            and (self._lowered or lasted >= timing.LOWER_AFTER)
        )
        if lower != self._lowered:
            self._lowered = lower
            self._on_cue(Cue.LOWER if lower else Cue.RAISE)

    def break_off(self) -> None:
        """Some sound is missing here, so nothing that is held is sure."""
        self.window = None
        if (held := self.held) and held.heard:
            self.held = replace(held, heard=held.heard.doubting("cut_short") if held.addressed else None)

    def preview(self, utterance: Utterance, hasty: bool) -> Sentence:
        """What the speech under way would come to if it paused here. It is worth starting on."""
        held = self.held
        sentence = (
            self._joined(held, utterance, hasty)
            if held and self._may_join(held)
            else self._fresh(utterance, hasty)
        )
        self._heed(sentence)
        return sentence

    def _speak_over(self, window: Window, now: float) -> None:
        if window.attention is not Attention.WOKEN:
            window.wait_for_the_reply(now)
        # The end of a reply that the call itself cut short changes nothing.
        elif window.spoken_over or not self._replying:
            if window.answered:
                self.window = None
            else:
                window.outlast_the_notice(now)

    def _note_the_start(self) -> None:
        # Talk that was going on before the reply began is no reason to lower it.
        if self.state is Turn.TALKING or (self._replying and not self._over_a_reply):
            self._started, self._over_a_reply = self.now, self._replying
        self._resumed = self.now

    def _hear_afresh(self, utterance: Utterance) -> None:
        self._next = self._fresh(utterance)

    def _hear_on(self, utterance: Utterance) -> None:
        """Speech came back after a short pause. Leaves no next sentence if the held one is over."""
        held = self.held
        assert held
        self._called_anew = False
        if not self._may_join(held):
            self._next = self._fresh(utterance)
            return
        fits = len(held.utterance.samples) + len(utterance.samples) <= timing.LONGEST_SENTENCE * RATE
        joined = self._joined(held, utterance) if fits else replace(held, heard=None)
        if joined.certain and not held.has_command:
            self._next = joined
            return
        added = self._hearer.interpret(utterance, Attention.ASLEEP, 0.0, hasty=True)
        if added.heard and not added.called and joined.certain:
            # Where no wake phrase is needed, the rest of a sentence seems a call of its own.
            self._next = joined
        elif added.heard or (
            not added.final and self._hearer.interpret(utterance, Attention.ASLEEP, 0.0).heard
        ):
            # The false start before a new call needs no chime or complaint.
            self._called_anew = held.has_command and held.addressed
            self._next = None if self._called_anew else self._fresh(utterance)
        elif held.heard and held.has_command and (held.addressed or not fits):
            self._next = joined if held.goes_on_as(joined, added.words) else None
            if not self._next and self._hearer.takes_back(added.words):
                self.held = replace(held, heard=held.heard.doubting("taken_back"))
            elif not self._next and held.dictated and held.wait == timing.UNFINISHED:
                self.held = replace(held, heard=held.heard.doubting("cut_short"))
        elif len(joined.utterance.samples) <= timing.LONGEST_MUDDLE * RATE or joined.has_command:
            self._next = joined if joined.heard or not held.addressed else replace(joined, heard=held.heard)
        else:
            self._next, self.held = None, held if held.addressed else joined

    def _is_one_sentence(self, _: Utterance) -> bool:
        return self._next is not None

    def _is_a_new_call(self, _: Utterance) -> bool:
        return self._called_anew

    def _is_due(self) -> bool:
        return self.held is not None and self.now >= self.held.utterance.end + self.held.wait

    def _is_talked_over(self) -> bool:
        held = self.held
        whole = held and held.certain and held.called and not (held.dictated or held.utterance.broken)
        long = self.now - self._resumed > timing.LONGEST_AFTERTHOUGHT
        return bool(held and whole and long and held.wait != timing.UNFINISHED)

    @staticmethod
    def _may_join(held: Sentence) -> bool:
        return held.heard is not None or held.attention in UNCALLED

    def _fresh(self, utterance: Utterance, hasty: bool = False) -> Sentence:
        talk = self.held.utterance if self.held and self.held.heard is None else None
        quiet = utterance.start - (talk.end if talk else self._talk_ended)
        window, attention = self.window, Attention.ASLEEP
        if window and window.holds(utterance.start):
            apart = quiet >= timing.SAME_TALK and not self._replying
            attention = window.attention if apart or window.attention is Attention.WOKEN else attention
        if (
            talk
            and attention is Attention.ASLEEP
            and (talk.broken or talk.end - talk.start < timing.ONE_WORD)
        ):
            earlier = talk.samples[-round(timing.OVERLAP * RATE) :]
            utterance = replace(utterance, samples=np.concatenate([earlier, utterance.samples]))
        return self._hearer.interpret(utterance, attention, quiet, hasty)

    def _joined(self, held: Sentence, utterance: Utterance, hasty: bool = False) -> Sentence:
        samples = np.concatenate([held.utterance.samples, utterance.samples])
        both = replace(utterance, samples=samples, start=held.utterance.start)
        return self._hearer.interpret(both, held.attention, held.quiet_before, hasty)

    def _heed(self, sentence: Sentence) -> None:
        self.called = sentence.called
        if sentence.plainly_called and self._replying:
            self._on_cue(Cue.HUSH)
        if sentence.heard and sentence.certain and sentence.final:
            self._on_cue(Expected(sentence.heard))

    def _hold(self, _: Utterance) -> None:
        assert self._next
        self.held, self._next = self._next, None
        self._heed(self.held)
        if self.held.heard and self.held.is_only_a_call and not self._chimed:
            self._chimed = True
            self.delivered.append(self.held.heard)

    def _note_the_talk(self, utterance: Utterance) -> None:
        self._talk_ended = utterance.end

    def _deliver(self, *_: Utterance) -> None:
        assert self.held
        sentence, self.held, chimed, self._chimed = self.held, None, self._chimed, False
        heard, self.called = sentence.heard, False
        if heard is None or not (heard.command or sentence.addressed or self._mumbles_left):
            self._talk_ended = sentence.utterance.end
            if sentence.attention in UNCALLED and self.window and not self.window.survives(sentence.words):
                self.window = None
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
        self.window = None if heard.text else Window.woken(self.now)
        if heard.text or not chimed:
            self.delivered.append(heard)
