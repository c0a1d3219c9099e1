"""The storyteller is slower than speech, so it says only what it was able to render ahead."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from models import store
from models.catalogue import STORYTELLER
from voice.errors import VoiceError
from voice.passage import Passage
from voice.sounds import Sound
from voice.speech.cache import SpeechCache, Utterance
from voice.speech.delivery import Delivery
from voice.speech.teller import Teller, kokoro_command

# Under half of what the cache holds at the slowest speed, so that nothing foreseen pushes out the likelier.
_MOST_LETTERS = 1500
_CACHE_BYTES = 48_000_000
_NAP = 0.1


def is_installed() -> bool:
    """Even if it is damaged, which it will say itself."""
    return store.is_present(STORYTELLER.name)


class Storyteller:
    """May be used from any thread, and never makes one wait. Its process starts at need."""

    def __init__(
        self,
        busy: Callable[[], bool],
        warn: Callable[[str], None],
        start: Callable[[], Teller] = lambda: Teller(kokoro_command()),
    ) -> None:
        self._busy, self._warn, self._start = busy, warn, start
        self.working = True
        self._cache = SpeechCache(_CACHE_BYTES)
        self._wanted: list[Utterance] = []
        self._teller: Teller | None = None
        self._changed = threading.Condition()
        self._renderer = threading.Thread(target=self._render_all, name="storyteller", daemon=True)
        self._renderer.start()

    def foresee(self, replies: Iterable[Sequence[Passage]], delivery: Delivery) -> None:
        """Render the tales of these replies, the likeliest first, in place of those given before."""
        wanted: dict[Utterance, None] = {}
        for reply in replies:
            first = next((at for at, passage in enumerate(reply) if passage.tale), len(reply))
            more = wanted | dict.fromkeys(
                each for passage in reply[first:] for each in delivery.told(passage)
            )
            if sum(len(each.text) for each in more) <= _MOST_LETTERS:
                wanted = more
        with self._changed:
            self._wanted = [each for each in wanted if self._cache.get(each) is None]
            self._changed.notify_all()

    def take(self, reply: Sequence[Passage], delivery: Delivery) -> list[Passage]:
        """The reply, with sound for the one unbroken stretch that the storyteller is to say.

        It begins at a tale, and runs to the reply's end if it can. Plain lines among the tales are part
        of it, or the voices would take turns. For less than half of the tale, a change is not worth it.
        """
        with self._changed:
            voiced = [replace(passage, told=self._sounds(passage, delivery)) for passage in reply]
        runs = [
            list(run) for ready, run in groupby(range(len(reply)), lambda at: bool(voiced[at].told)) if ready
        ]

        def weight(places: Iterable[int]) -> int:
            return sum(len(reply[at].text) for at in places if reply[at].tale)

        best = max(runs, key=weight, default=[])
        if not weight(best) or 2 * weight(best) < weight(range(len(reply))):
            return list(reply)
        tales = [at for at in best if reply[at].tale]
        start, end = tales[0], len(reply) if best[-1] == len(reply) - 1 else tales[-1] + 1
        return [*reply[:start], *voiced[start:end], *reply[end:]]

    def forget(self) -> None:
        """Every sound goes, and with them the process, whose memory has held the words."""
        with self._changed:
            self._cache, self._wanted = SpeechCache(_CACHE_BYTES), []
            if teller := self._teller:
                self._teller = None
                teller.abandon()
            self._changed.notify_all()

    def close(self) -> None:
        self.working = False
        self.forget()
        self._renderer.join(1)

    def _sounds(self, passage: Passage, delivery: Delivery) -> tuple[Sound, ...]:
        sounds = [self._cache.get(each) for each in delivery.told(passage)]
        return tuple(filter(None, sounds)) if all(sounds) else ()

    def _render_all(self) -> None:
        while self._await_work():
            teller = None
            try:
                teller = self._start()
                self._render_with(teller)
            except VoiceError as error:
                if self.working and (teller is None or teller is self._teller):
                    self.working = False
                    self.forget()
                    self._warn(f"{error} My usual voice tells the story.")
            finally:
                if teller:
                    teller.close()

    def _render_with(self, teller: Teller) -> None:
        """Until it is abandoned."""
        with self._changed:
            self._teller = teller
        while utterance := self._await_work(teller):
            sound = teller.render(utterance.text, utterance.speed, self._busy)
            with self._changed:
                if teller is self._teller:
                    self._cache.put(utterance, sound)
                    self._wanted = [each for each in self._wanted if each != utterance]

    def _await_work(self, teller: Teller | None = None) -> Utterance | None:
        with self._changed:
            while self.working and teller in (None, self._teller):
                if self._wanted and not self._busy():
                    return self._wanted[0]
                self._changed.wait(_NAP if self._wanted else None)
        return None
