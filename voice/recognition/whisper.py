"""Whisper as a recognizer. A small model hears everything; a larger one is spent only on doubt."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from models.store import is_intact
from voice.errors import VoiceError
from voice.foreground import foreground
from voice.pauses import pauses
from voice.recognition.decoding import Decoding
from voice.recognition.likeness import letters
from voice.recognition.network import Network
from voice.recognition.protocol import Evidence, Expected, Hints
from voice.recognition.repeats import cut_repeats
from voice.recognition.search import Search
from voice.recognition.tokens import MOST_TOKENS, Tokens
from voice.recording import RATE, Samples

_PROMPT_WORDS, _PROMPT_TOKENS = 20, 150
_TOKENS_A_SECOND = 7
_NO_SPEECH = 0.7
_FOUND = 4
_RIVALS = 12


class Whisper:
    name = "Whisper"

    def __init__(
        self, folder: Path, larger: Path | None = None, larger_failed: Callable[[], None] = lambda: None
    ) -> None:
        try:
            self.tokens = Tokens(folder)
            self.network = Network(folder)
        except Exception as error:  # neither library raises anything narrower
            if is_intact(folder):
                raise VoiceError(
                    f"Whisper is whole but will not load ({type(error).__name__}); install Lantern again."
                ) from error
            raise VoiceError("The Whisper recognizer is damaged; run lantern setup to mend it.") from error
        self.search = Search(self.tokens)
        self._larger: Future[Network] | None = None
        if larger:
            # It loads while Lantern greets the table.
            loader = ThreadPoolExecutor(1, "whisper")
            self._larger = loader.submit(Network, larger)
            self._larger.add_done_callback(lambda loaded: larger_failed() if loaded.exception() else None)
            loader.shutdown(wait=False)

    @property
    def larger(self) -> Network | None:
        """Lantern still hears, a little worse, if this one is missing or damaged."""
        return self._larger.result() if self._larger and not self._larger.exception() else None

    def examine(self, samples: Samples, hints: Hints) -> Evidence:
        return _Evidence(self, self.network, hints, samples)

    def unknown_words(self, text: str) -> list[str]:
        return []


class _Evidence:
    def __init__(self, whisper: Whisper, network: Network, hints: Hints, samples: Samples) -> None:
        self._whisper = whisper
        self._network = network
        self._tokens = whisper.tokens
        self._hints = hints
        self._samples = samples
        # The latest transcript, which speeds up the next. The hints do that for the first.
        self._draft: list[int] = []
        self._written: dict[tuple[Decoding, str], str] = {}

    def guesses(self) -> list[str]:
        return [self._write(self._hinted, "")]

    def transcript(self, opening: str = "") -> str:
        speech = math.exp(self._free.first_odds[self._tokens.no_speech]) < _NO_SPEECH
        return self._write(self._free, opening) if speech else ""

    def transcript_like(self, sample: str) -> str:
        return self._write(self._after(sample), "")

    def foreground(self) -> Evidence | None:
        return self._foreground

    def until_pauses(self) -> list[Evidence]:
        network, samples = self._whisper.network, self._samples
        return [_Evidence(self._whisper, network, self._hints, samples[:at]) for at in pauses(samples)]

    def larger_model(self) -> Evidence | None:
        return self._larger_model

    def search(self, opening: str, expected: Expected) -> list[str]:
        length = max(len(letters(text)) for text in (self.transcript(), *self.guesses())) - len(
            letters(opening)
        )
        found = self._whisper.search.find(self._hinted, self._tokens.of(opening), expected, length)
        dictated = [self.transcript(f"{opening} {words}".strip()) for words in found.openings[:1]]
        return [*found.sentences[:_FOUND], *(text.removeprefix(opening).strip() for text in dictated if text)]

    def score(self, sentences: Sequence[str], hinted: bool = False) -> list[float]:
        tokens = [self._tokens.of(sentence.rstrip(".?!, ")) for sentence in sentences]
        return (self._hinted if hinted else self._free).score(tokens, self._tokens.marks)

    def starts_with(self, openings: Sequence[str], hinted: bool = False) -> float:
        decoding, tokens = self._hinted if hinted else self._free, list(map(self._tokens.of, openings))
        decoding.prepare(each[:-1] for each in tokens)
        return float(np.logaddexp.reduce([decoding.opening(each) for each in tokens]))

    def clarity(self, sentence: str, words: str) -> float:
        sentence = sentence.rstrip(".?!, ")
        tokens = self._tokens.of(sentence)
        first = len(self._tokens.of(sentence[: max(0, sentence.lower().rfind(words.lower()))].rstrip()))
        self._free.prepare([tokens])
        return min((self._lead(tokens, place) for place in range(first, len(tokens))), default=math.inf)

    def _lead(self, tokens: list[int], place: int) -> float:
        """Other capitals, marks and divisions of the same letters are no rivals."""
        odds, written = self._free.odds(tokens[:place]), letters(self._tokens.text(tokens[place:]))
        same = [tokens[place]]
        other: list[int] = []
        for token in np.argpartition(odds[: self._tokens.end], -_RIVALS)[-_RIVALS:].tolist():
            if (start := letters(self._tokens.text([token]))) and token != tokens[place]:
                (same if written.startswith(start) else other).append(token)
        if not other or not letters(self._tokens.text([tokens[place]])):
            return math.inf
        return float(odds[same].max() - odds[other].max())

    @cached_property
    def _sound(self) -> dict[str, Samples]:
        return self._network.encode(self._samples)

    @cached_property
    def _free(self) -> Decoding:
        return Decoding(self._network, self._sound, self._tokens.task, self._tokens.end, 0)

    @cached_property
    def _hinted(self) -> Decoding:
        return self._after(_prompt(self._hints))

    def _after(self, prompt: str) -> Decoding:
        context = [self._tokens.context, *self._tokens.of(prompt)[-_PROMPT_TOKENS:]]
        start = context + self._tokens.task
        return Decoding(self._network, self._sound, start, self._tokens.end, len(start) - 1)

    @cached_property
    def _foreground(self) -> Evidence | None:
        near = foreground(self._samples)
        shorter = len(near) < len(self._samples)
        return _Evidence(self._whisper, self._network, self._hints, near) if shorter else None

    @cached_property
    def _larger_model(self) -> Evidence | None:
        larger = self._whisper.larger
        if larger is None or larger is self._network:
            return None
        evidence = _Evidence(
            self._whisper, larger, replace(self._hints, examples=(), vocabulary=()), self._samples
        )
        evidence._draft = self._draft
        return evidence

    def _write(self, decoding: Decoding, opening: str) -> str:
        if (decoding, opening) not in self._written:
            most = min(8 + round(_TOKENS_A_SECOND * len(self._samples) / RATE), MOST_TOKENS)
            draft = self._draft or self._tokens.of(_prompt(self._hints))
            self._draft = decoding.write(self._tokens.of(opening), most, self._tokens.banned, draft)
            text = cut_repeats(self._tokens.text(self._draft))
            self._written[decoding, opening] = text if letters(text) else ""
        return self._written[decoding, opening]


def _prompt(hints: Hints) -> str:
    """Shaped like earlier commands, since Whisper copies its style: a list makes it write lists."""
    call = f"{hints.wake.title()}, " if hints.wake else ""
    examples = list(hints.examples) or [""]
    shown = set(" ".join(examples).casefold().split())
    words = [word for word in hints.vocabulary if word.casefold() not in shown][:_PROMPT_WORDS]
    # Each has the wake phrase, or Whisper learns to leave it out. The likeliest come nearest to the sound.
    sentences = [", ".join(words), *(call + example for example in reversed(examples))]
    return " ".join(f"{text[:1].upper()}{text[1:].rstrip(', ')}." for text in sentences if text)
