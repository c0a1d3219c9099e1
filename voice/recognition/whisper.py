"""Whisper on CTranslate2: int8, a window little longer than the utterance, and one encoding of it."""

import math
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voice.errors import VoiceError
from voice.recognition.features import log_mel
from voice.recognition.likeness import letters
from voice.recognition.protocol import Evidence, Hints, Take
from voice.recognition.repeats import cut_repeats
from voice.recording import RATE, Samples

_SHORTEST_WINDOW = 6
_LONGEST_WINDOW = 30
_PROMPT_WORDS, _WORDS_A_SENTENCE, _PROMPT_TOKENS = 54, 18, 140
_TOKENS_A_SECOND = 7
_NO_SPEECH = 0.6
_BATCH = 8


class Whisper:
    name = "Whisper"

    def __init__(self, folder: Path) -> None:
        # Half of the cores, so that Lantern can speak while it listens.
        threads = min(4, max(1, (os.cpu_count() or 1) // 2))
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        except Exception as error:  # tokenizers raises nothing narrower
            raise VoiceError(
                f"The Whisper model in {folder} is damaged; delete that folder and run `lantern setup`."
            ) from error
        self._task = self._special("startoftranscript", "en", "transcribe")

    def start(self, hints: Hints) -> Take:
        return _Take(self, hints)

    def unknown_words(self, text: str) -> list[str]:
        return []

    def encode(self, samples: Samples) -> Samples:
        seconds = min(_LONGEST_WINDOW, max(_SHORTEST_WINDOW, math.ceil(len(samples) / RATE) + 2))
        # Far and near players then look alike.
        level = 0.5 / max(float(np.abs(samples).max(initial=0)), 0.005)
        features = log_mel(samples * level, seconds, self._model.n_mels)
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features[None])))

    def write(self, encoded: Samples, seconds: float, prompt: str = "", opening: str = "") -> str:
        context = self._special("startofprev") + self._tokens(prompt)[:_PROMPT_TOKENS] if prompt else []
        start = context + self._task + self._special("notimestamps")
        most = 8 + round(_TOKENS_A_SECOND * seconds)
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(encoded),
            [start + self._tokens(opening)],
            beam_size=1,
            # CTranslate2 writes at most half of this length, and counts the prompt in it.
            max_length=min(448, most + max(most, len(start))),
            return_no_speech_prob=not prompt,
        )
        text = cut_repeats(self._tokenizer.decode(result.sequences_ids[0]))
        return text if letters(text) and result.no_speech_prob < _NO_SPEECH else ""

    def score(self, encoded: Samples, sentences: Sequence[str]) -> list[float]:
        results = self._model.align(
            ctranslate2.StorageView.from_array(np.repeat(encoded, len(sentences), axis=0)),
            self._task,
            [self._tokens(sentence or ".")[:400] for sentence in sentences],
            # The timing of words is not wanted, so work it out for only a few frames.
            16,
            median_filter_width=1,
        )
        return [float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum()) for result in results]

    def _special(self, *names: str) -> list[int]:
        return [cast(int, self._tokenizer.token_to_id(f"<|{name}|>")) for name in names]

    def _tokens(self, text: str) -> list[int]:
        # A player's name stays text even if it is spelled like a control token.
        plain = text.replace("|", " ")
        return list(self._tokenizer.encode(f" {plain}", add_special_tokens=False).ids) if text else []


class _Take:
    """Whisper cannot stream, so the take only gathers the sound, and is then its own evidence."""

    def __init__(self, whisper: Whisper, hints: Hints) -> None:
        self._whisper = whisper
        self._hints = hints
        self._blocks: list[Samples] = []
        self._written: dict[tuple[str, str], str] = {}
        self._scores: dict[str, float] = {}

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def finish(self) -> Evidence:
        return self

    def guesses(self) -> list[str]:
        return [self._write(_prompt(self._hints), "")]

    def transcript(self, opening: str = "") -> str:
        return self._write("", opening)

    def score(self, sentences: Sequence[str]) -> list[float]:
        new = [sentence for sentence in dict.fromkeys(sentences) if sentence not in self._scores]
        for first in range(0, len(new), _BATCH):
            batch = new[first : first + _BATCH]
            self._scores.update(zip(batch, self._whisper.score(self._encoded, batch), strict=True))
        return [self._scores[sentence] for sentence in sentences]

    @cached_property
    def _encoded(self) -> Samples:
        return self._whisper.encode(np.concatenate(self._blocks))

    def _write(self, prompt: str, opening: str) -> str:
        if (prompt, opening) not in self._written:
            seconds = sum(map(len, self._blocks)) / RATE
            self._written[prompt, opening] = self._whisper.write(self._encoded, seconds, prompt, opening)
        return self._written[prompt, opening]


def _prompt(hints: Hints) -> str:
    """Shaped like earlier commands, since Whisper copies its style: a list makes it write lists."""
    words = hints.vocabulary[:_PROMPT_WORDS]
    call = f"{hints.wake.title()}, " if hints.wake else ""
    starts = range(0, max(1, len(words)), _WORDS_A_SENTENCE)
    return " ".join(f"{call}{' '.join(words[start : start + _WORDS_A_SENTENCE])}." for start in starts)
