"""Runs the ear on live sound: one thread captures, so that slow decoding loses nothing, and one decodes."""

import math
import queue
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial

from lantern.turns.ear import Ear
from lantern.understanding.heard import Heard
from voice.recording import RATE, Samples

_LONGEST_BACKLOG = 20 * RATE
# With so much sound waiting, the ear saves its work; with so much, a player wonders if Lantern has heard.
_BEHIND, _LATE = RATE // 2, 2 * RATE
_COMPLAINT_SECONDS = 20
# A block that takes longer is with a recognizer.
_DETECTING_SECONDS = 0.015
BEHIND = "I'm falling behind and will miss some words. Close other programs, and repeat what I don't answer."


class Listener:
    def __init__(
        self,
        ear: Ear,
        blocks: Iterable[Samples],
        saying: Callable[[], str],
        on_heard: Callable[[Heard], None],
        on_trouble: Callable[[str], None],
        on_late: Callable[[], None] = lambda: None,
    ) -> None:
        """`saying` gives Lantern's own words of the moment, and `on_trouble` takes a sentence to say.

        `on_late` is called every few seconds while someone may be waiting for the ear to catch up.
        """
        self._on_late = on_late
        self._ear = ear
        self._blocks = blocks
        self._saying = saying
        self._on_trouble = on_trouble
        self._on_heard = on_heard
        # Sound and signals share one queue, so that a signal falls at the moment when it was given.
        self._tasks: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._captured = self._decoded = 0
        self._working_since = math.inf
        self._closed = threading.Event()
        self._capturer = threading.Thread(target=self._capture, name="capture", daemon=True)
        self._decoder = threading.Thread(target=self._decode, name="decode", daemon=True)

    def start(self) -> None:
        self._tasks.put(self._ear.warm_up)
        self._capturer.start()
        self._decoder.start()

    def close(self) -> None:
        """Stop hearing. The source of the blocks is its owner's to close."""
        self._closed.set()
        self._tasks.put(lambda: None)
        if self._decoder.is_alive() and self._decoder is not threading.current_thread():
            self._decoder.join(timeout=5)

    @property
    def attentive(self) -> bool:
        return self._ear.attentive

    @property
    def busy(self) -> bool:
        """Whether a recognizer is at work, or someone seems to be speaking to Lantern."""
        return time.monotonic() - self._working_since > _DETECTING_SECONDS or self._ear.engaged

    def replied(self, question: bool, follow_ups: bool) -> None:
        self._tasks.put(partial(self._ear.replied, question, follow_ups))
        self._tasks.put(self._ear.warm_up)

    def open(self) -> None:
        self._tasks.put(self._ear.open)

    def _capture(self) -> None:
        dropping, reassured = False, 0
        for block in self._blocks:
            if self._closed.is_set():
                return
            backlog = self._captured - self._decoded
            if backlog > (_LONGEST_BACKLOG / 2 if dropping else _LONGEST_BACKLOG):
                if not dropping:
                    self._on_trouble(BEHIND)
                    self._tasks.put(lambda: self._pass_on(self._ear.finish(broken=True)))
                dropping = True
                continue
            if backlog > _LATE and self._captured - reassured > _LATE and self._ear.engaged:
                reassured = self._captured
                self._on_late()
            self._captured += len(block)
            self._tasks.put(partial(self._feed, block, self._saying()))
            dropping = False
        self._tasks.put(lambda: self._pass_on(self._ear.finish()))

    def _decode(self) -> None:
        complained = -math.inf
        while not self._closed.is_set():
            self._working_since = math.inf
            task = self._tasks.get()
            self._working_since = time.monotonic()
            try:
                task()
            except Exception as error:  # one bad sentence must not leave Lantern deaf for the evening
                # A lasting fault would strike again on the echo of the complaint.
                if time.monotonic() - complained > _COMPLAINT_SECONDS:
                    complained = time.monotonic()
                    self._on_trouble(
                        f"I failed on that sentence ({type(error).__name__}). Please say it again."
                    )

    def _feed(self, block: Samples, saying: str) -> None:
        self._decoded += len(block)
        self._ear.behind = self._captured - self._decoded > _BEHIND
        self._ear.hears_itself(saying)
        self._pass_on(self._ear.feed(block))

    def _pass_on(self, sentences: Iterable[Heard]) -> None:
        for heard in sentences:
            if not self._closed.is_set():
                self._on_heard(heard)
