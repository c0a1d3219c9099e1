"""The recognizer that hears, and the scout that may run ahead of it."""

from collections import deque

from voice.recognition import memory
from voice.recognition.protocol import Evidence, Hints, Recognizer, Scout
from voice.recording import Samples

# An utterance, and the same joined to the one before it.
_REMEMBERED = 2
# Memory that is given back must be fetched again, which costs the next sound 40 milliseconds.
_RELEASE_EVERY = 8


class Recognizers:
    """The scout's words are no part of the evidence, so it can neither veto nor delay."""

    def __init__(self, hearer: Recognizer, scout: Scout | None = None) -> None:
        self._hearer = hearer
        self.scout = scout
        self.description = " and ".join(each.name for each in (hearer, scout) if each)
        # Sentences about models that are left out. One that loads in the background adds its own late.
        self.faults: deque[str] = deque()
        self._examined: deque[tuple[tuple[bytes, Hints], Evidence]] = deque(maxlen=_REMEMBERED)
        self._unreleased = 0

    def new_faults(self) -> list[str]:
        return [self.faults.popleft() for _ in range(len(self.faults))]

    def examine(self, samples: Samples, hints: Hints) -> Evidence:
        """Work that was begun on the same sound, before the pause was certain, is not done again."""
        key = samples.tobytes(), hints
        evidence = next((evidence for each, evidence in self._examined if each == key), None)
        if evidence is None:
            self._unreleased += 1
            self._examined.append((key, evidence := self._hearer.examine(samples, hints)))
        return evidence

    def rest(self) -> None:
        """Nobody is waiting, so the sound is forgotten."""
        self._examined.clear()
        if self._unreleased >= _RELEASE_EVERY:
            self._unreleased = 0
            memory.release()

    def unknown_words(self, text: str) -> list[str]:
        """The words of a name or a wake phrase that cannot be written as they are spelled."""
        return self._hearer.unknown_words(text)
