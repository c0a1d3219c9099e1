"""Streams speech to a recognizer that keeps up with it, where there is one. Nothing ever waits for it."""

from collections.abc import Callable

from lantern.hearing.wake import might_wake
from voice.recognition.protocol import Hints, Scout, Take
from voice.recording import Samples


class Scouting:
    def __init__(self, scout: Scout | None, hints: Callable[[], Hints], wake: str | None) -> None:
        self._scout, self._hints, self._wake = scout, hints, wake
        # One for each utterance of the sentence.
        self._takes: list[Take] = []
        self._checked = ""

    @property
    def words(self) -> str:
        return " ".join(take.words for take in self._takes).strip()

    def start(self, joined: bool) -> None:
        if self._scout:
            self._takes = [*(self._takes if joined else ()), self._scout.start(self._hints())]
            self._checked = ""

    def feed(self, samples: Samples) -> None:
        for take in self._takes[-1:]:
            take.feed(samples)

    def close(self) -> None:
        for take in self._takes[-1:]:
            take.close()

    def heard_a_call(self) -> bool:
        """Whether its newest words are like the wake phrase."""
        checked, self._checked = self._checked, self._takes[-1].words if self._takes else ""
        return self._wake is not None and self._checked != checked and might_wake([self._checked], self._wake)
