"""One recognizer or several, heard as one."""

from collections import deque
from collections.abc import Sequence

from voice.recognition.protocol import Evidence, Expected, Hints, Recognizer, Take
from voice.recording import Samples


class Recognizers:
    """All of them propose. Only the first transcribes and verifies, so the others can never veto."""

    def __init__(self, verifier: Recognizer, *proposers: Recognizer) -> None:
        self._all = (verifier, *proposers)
        self.description = " and ".join(recognizer.name for recognizer in self._all)
        # Sentences about models that are left out. One that loads in the background adds its own late.
        self.faults: deque[str] = deque()

    def new_faults(self) -> list[str]:
        return [self.faults.popleft() for _ in range(len(self.faults))]

    def start(self, hints: Hints) -> Take:
        return _Takes([recognizer.start(hints) for recognizer in self._all])

    def unknown_words(self, text: str) -> list[str]:
        """The words of a name or a wake phrase that cannot be written as they are spelled."""
        return self._all[0].unknown_words(text)


class _Takes:
    def __init__(self, takes: list[Take]) -> None:
        self._takes = takes

    def feed(self, samples: Samples) -> None:
        for take in self._takes:
            take.feed(samples)

    def finish(self) -> Evidence:
        return _Pooled([take.finish() for take in self._takes])


class _Pooled:
    def __init__(self, evidence: list[Evidence]) -> None:
        self._evidence = evidence

    def guesses(self) -> list[str]:
        return [guess for evidence in self._evidence for guess in evidence.guesses() if guess]

    def transcript(self, opening: str = "") -> str:
        return self._evidence[0].transcript(opening)

    def foreground(self) -> Evidence | None:
        return self._led_by(self._evidence[0].foreground())

    def larger_model(self) -> Evidence | None:
        return self._led_by(self._evidence[0].larger_model())

    def search(self, opening: str, expected: Expected) -> list[str]:
        return self._evidence[0].search(opening, expected)

    def score(self, sentences: Sequence[str], hinted: bool = False) -> list[float]:
        return self._evidence[0].score(sentences, hinted)

    def clarity(self, sentence: str, words: str) -> float:
        return self._evidence[0].clarity(sentence, words)

    def _led_by(self, verifier: Evidence | None) -> Evidence | None:
        return _Pooled([verifier, *self._evidence[1:]]) if verifier else None
