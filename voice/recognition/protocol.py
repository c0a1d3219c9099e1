"""What every recognizer offers: guesses at the words, and a way to check any sentence against the sound."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice.recording import Samples

# Stands in a guess for speech that is none of the expected words.
UNKNOWN = "[unk]"


@dataclass(frozen=True)
class Hints:
    """What is likely to be said now."""

    wake: str | None
    examples: tuple[str, ...]
    vocabulary: tuple[str, ...]
    # Called only by a recognizer that works from a grammar, since the list can be long.
    phrases: Callable[[], Iterable[str]]


class Expected(Hashable, Protocol):
    """One place in a grammar."""

    # Whether a sentence may end here, and whether words of the speaker's own may start.
    complete: bool
    dictation: bool

    @property
    def following(self) -> Mapping[str, "Expected"]: ...


class Evidence(Protocol):
    """One utterance, heard. Each method does its work only when asked."""

    def guesses(self) -> list[str]:
        """Transcripts that lean towards the hints, and so may hold words that nobody said."""

    def transcript(self, opening: str = "") -> str:
        """The words with no hints; empty for mere noise. `opening` is how the utterance is known to start."""

    def transcript_like(self, sample: str) -> str:
        """The words, punctuated in the manner of a sample."""

    def foreground(self) -> "Evidence | None":
        """The nearest voice alone, if there is quieter talk before or after it."""

    def until_pauses(self) -> list["Evidence"]:
        """The sound up to each short silence in it."""

    def larger_model(self) -> "Evidence | None":
        """The same sound to a slower and better model, where there is one. Its one hint is the call."""

    def search(self, opening: str, expected: Expected) -> list[str]:
        """The expected sentences that best fit the sound after `opening`, even if none fits well."""

    def score(self, sentences: Sequence[str], hinted: bool = False) -> list[float]:
        """How well each sentence fits the sound, on the scale of a natural log of probability.

        Hints make up for the rareness of a game's words, but are no proof that they were said.
        """

    def starts_with(self, openings: Sequence[str], hinted: bool = False) -> float:
        """The log of the probability that the sound starts in one of these ways, whatever follows."""

    def clarity(self, sentence: str, words: str) -> float:
        """How far the least clear of `words`, which end `sentence`, leads any other word, on that scale."""


class Recognizer(Protocol):
    name: str

    def examine(self, samples: Samples, hints: Hints) -> Evidence: ...

    def unknown_words(self, text: str) -> list[str]:
        """The words of `text` that this recognizer can never write."""


class Take(Protocol):
    """An utterance that is still being spoken. No call waits for any work."""

    # The guess so far.
    words: str

    def feed(self, samples: Samples) -> None: ...

    def close(self) -> None: ...


class Scout(Protocol):
    """A recognizer that keeps up with the speaker."""

    name: str

    def start(self, hints: Hints) -> Take: ...
