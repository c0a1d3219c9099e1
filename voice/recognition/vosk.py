"""Vosk: streams against a grammar of the legal commands, and checks itself with its open vocabulary.

The library kills the process when a grammar is empty, malformed or changed in mid-stream, and when a
model is truncated. So each utterance gets a new recognizer, and a model is first tried in a child process.
"""

import json
import math
import re
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voice import children
from voice.errors import VoiceError
from voice.recognition.likeness import distance
from voice.recognition.protocol import UNKNOWN, Evidence, Expected, Hints, Take
from voice.recording import RATE, Samples

_ALTERNATIVES = 5
# Vosk cannot score a given sentence. Each sound that its open vocabulary did not hear costs this much.
_SOUND_COST = 3.5
_RANK_COST = 0.5
_PROBE = f"""
import sys, vosk
model = vosk.Model(sys.argv[1])
for grammar in (), ('["{UNKNOWN}"]',):
    recognizer = vosk.KaldiRecognizer(model, {RATE}, *grammar)
    recognizer.AcceptWaveform(bytes({RATE}))
    recognizer.FinalResult()
"""


class Vosk:
    name = "Vosk"

    def __init__(self, folder: Path) -> None:
        if not children.succeeds([sys.executable, "-P", "-c", _PROBE, folder]):
            raise VoiceError("The Vosk recognizer is damaged; run lantern setup to mend it.")
        vosk.SetLogLevel(-2)
        # Always by path: given a name, the library downloads.
        self._model = vosk.Model(str(folder))
        self._latest: tuple[Hints, str] | None = None

    def start(self, hints: Hints) -> Take:
        if self._latest is None or self._latest[0] != hints:
            self._latest = hints, json.dumps(self.grammar(hints), ensure_ascii=False)
        wake_is_known = not self.unknown_words(hints.wake or "")
        return _Take(self._model, self._latest[1], wake_is_known)

    def unknown_words(self, text: str) -> list[str]:
        return [word for word in _words(text) if self._model.vosk_model_find_word(word) < 0]

    def grammar(self, hints: Hints) -> list[str]:
        """Never empty. An unknown name becomes [unk]; Vosk would drop it and hear another name."""
        phrases = [_words(phrase) for phrase in (hints.wake or "", *hints.phrases())]
        unknown = set(self.unknown_words(" ".join({word for words in phrases for word in words})))
        known = {" ".join(UNKNOWN if word in unknown else word for word in words) for words in phrases}
        return sorted((known | {UNKNOWN}) - {""})


class _Take:
    def __init__(self, model: Any, grammar: str, wake_is_known: bool) -> None:
        self._model = model
        self._wake_is_known = wake_is_known
        self._stream = vosk.KaldiRecognizer(model, RATE, grammar)
        self._chunks: list[bytes] = []
        self._texts: list[str] = []

    def feed(self, samples: Samples) -> None:
        self._chunks.append((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
        if self._stream.AcceptWaveform(self._chunks[-1]):
            self._texts.append(json.loads(self._stream.Result())["text"])

    def finish(self) -> Evidence:
        self._texts.append(json.loads(self._stream.FinalResult())["text"])
        return self

    def guesses(self) -> list[str]:
        guess = " ".join(filter(None, self._texts))
        return [guess] if self._wake_is_known else [guess, self.transcript()]

    def transcript(self, opening: str = "") -> str:
        return self._alternatives[0]

    def foreground(self) -> None:
        """Its grammar passes over other talk as [unk]."""

    def larger_model(self) -> None:
        return None

    def search(self, opening: str, expected: Expected) -> list[str]:
        """Nothing more: the guess has already come from a search of the grammar."""
        return []

    def score(self, sentences: Sequence[str], hinted: bool = False) -> list[float]:
        ranked = list(enumerate(self._alternatives))
        return [
            -min(_SOUND_COST * distance(sentence, text) + _RANK_COST * rank for rank, text in ranked)
            for sentence in sentences
        ]

    def clarity(self, sentence: str, words: str) -> float:
        """Its alternatives come with no scores that compare, so the reading back must catch a slip."""
        return math.inf

    @cached_property
    def _alternatives(self) -> list[str]:
        """What the open vocabulary hears, best first."""
        recognizer = vosk.KaldiRecognizer(self._model, RATE)
        recognizer.SetMaxAlternatives(_ALTERNATIVES)
        results = [recognizer.Result() for chunk in self._chunks if recognizer.AcceptWaveform(chunk)]
        stretches = [
            [entry["text"] for entry in json.loads(result).get("alternatives", [])] or [""]
            for result in (*results, recognizer.FinalResult())
        ]
        return [
            " ".join(" ".join(texts[min(rank, len(texts) - 1)] for texts in stretches).split())
            for rank in range(max(map(len, stretches)))
        ]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.replace(UNKNOWN, " ").lower())
