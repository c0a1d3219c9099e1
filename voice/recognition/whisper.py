"""Whisper on ONNX Runtime: eight-bit weights, a window as short as the utterance, and one encoding of it."""

import json
import math
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from voice.errors import VoiceError
from voice.recognition.decoding import Decoding
from voice.recognition.features import log_mel
from voice.recognition.likeness import letters
from voice.recognition.protocol import Evidence, Hints, Take
from voice.recognition.repeats import cut_repeats
from voice.recording import RATE, Samples

_BANDS = 80
_FRAMES_A_SECOND, _WINDOW_FRAMES = 50, 1500
# Whisper learnt on 30 s windows, and repeats itself in a shorter one. So a few frames of silence
# are spread over the rest of the window, each weighted for the many that it stands for.
_PADDING_FRAMES, _TAIL_FRAMES = 15, 32
_PROMPT_WORDS, _WORDS_A_SENTENCE, _PROMPT_TOKENS = 54, 18, 140
_TOKENS_A_SECOND = 7
_MOST_TOKENS = 220
_NO_SPEECH = 0.7


class Whisper:
    name = "Whisper"

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Half of the cores, so that Lantern can speak while it listens.
        options.intra_op_num_threads = min(4, max(1, (os.cpu_count() or 1) // 2))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Every utterance has its own length, so an arena would only keep the largest for good.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 4
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._encoder, self._decoder = (
                onnxruntime.InferenceSession(folder / f"{part}.onnx", options, ["CPUExecutionProvider"])
                for part in ("encoder", "decoder")
            )
            banned = json.loads((folder / "generation_config.json").read_bytes())["suppress_tokens"]
        except Exception as error:  # neither library raises anything narrower
            raise VoiceError(
                f"The Whisper model in {folder} is damaged; delete that folder and run `lantern setup`."
            ) from error
        self._end, self._no_speech = self._special("endoftext", "nocaptions")
        self._banned = np.array([token for token in banned if token < self._end], np.intp)
        self._marks = [cast(int, self._tokenizer.token_to_id(mark)) for mark in ".?!"]

    def start(self, hints: Hints) -> Take:
        return _Take(self, hints)

    def unknown_words(self, text: str) -> list[str]:
        return []

    def encode(self, samples: Samples) -> dict[str, Samples]:
        frames = min(
            math.ceil(len(samples) / RATE * _FRAMES_A_SECOND) + _PADDING_FRAMES, _WINDOW_FRAMES - _TAIL_FRAMES
        )
        positions = np.concatenate([np.arange(frames), np.linspace(frames, _WINDOW_FRAMES - 1, _TAIL_FRAMES)])
        bias = np.zeros(len(positions), np.float32)
        bias[frames:] = math.log((_WINDOW_FRAMES - frames) / _TAIL_FRAMES)
        # Far and near players then look alike.
        level = 0.5 / max(float(np.abs(samples).max(initial=0)), 0.005)
        mel = log_mel(samples * level, 2 * len(positions), _BANDS)
        sound = self._encoder.run(
            None, {"mel": mel[None], "positions": positions.astype(np.int64), "sound_bias": bias}
        )
        names = [output.name for output in self._encoder.get_outputs()]
        return dict(zip(names, sound, strict=True), sound_bias=bias)

    def decode(self, sound: dict[str, Samples], prompt: str = "") -> Decoding:
        context = self._special("startofprev") + self._tokens(prompt)[:_PROMPT_TOKENS] if prompt else []
        task = self._special("startoftranscript", "en", "transcribe", "notimestamps")
        return Decoding(self._decoder, sound, context + task, self._end, first_wanted=len(context))

    def write(self, decoding: Decoding, seconds: float, opening: str = "", draft: str = "") -> str:
        most = min(8 + round(_TOKENS_A_SECOND * seconds), _MOST_TOKENS)
        tokens = decoding.write(self._tokens(opening), most, self._banned, self._tokens(draft))
        text = cut_repeats(self._tokenizer.decode(tokens))
        return text if letters(text) else ""

    def hears_speech(self, decoding: Decoding) -> bool:
        return math.exp(decoding.first_odds[self._no_speech]) < _NO_SPEECH

    def score(self, decoding: Decoding, sentences: Sequence[str]) -> list[float]:
        return decoding.score([self._tokens(sentence.rstrip(".?!, ")) for sentence in sentences], self._marks)

    def _special(self, *names: str) -> list[int]:
        return [cast(int, self._tokenizer.token_to_id(f"<|{name}|>")) for name in names]

    def _tokens(self, text: str) -> list[int]:
        # A player's name stays text even if it is spelled like a control token.
        plain = text.replace("|", " ")
        return (
            list(self._tokenizer.encode(f" {plain}", add_special_tokens=False).ids)[:_MOST_TOKENS]
            if text
            else []
        )


class _Take:
    """Whisper cannot stream, so the take only gathers the sound, and is then its own evidence."""

    def __init__(self, whisper: Whisper, hints: Hints) -> None:
        self._whisper = whisper
        self._hints = hints
        self._blocks: list[Samples] = []
        # The latest transcript, which speeds up the next.
        self._draft = ""

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def finish(self) -> Evidence:
        return self

    def guesses(self) -> list[str]:
        return [self._write(self._hinted, "")]

    def transcript(self, opening: str = "") -> str:
        return self._write(self._free, opening) if self._whisper.hears_speech(self._free) else ""

    def score(self, sentences: Sequence[str]) -> list[float]:
        return self._whisper.score(self._free, sentences)

    @cached_property
    def _sound(self) -> dict[str, Samples]:
        return self._whisper.encode(np.concatenate(self._blocks))

    @cached_property
    def _free(self) -> Decoding:
        return self._whisper.decode(self._sound)

    @cached_property
    def _hinted(self) -> Decoding:
        return self._whisper.decode(self._sound, _prompt(self._hints))

    def _write(self, decoding: Decoding, opening: str) -> str:
        self._draft = self._whisper.write(decoding, sum(map(len, self._blocks)) / RATE, opening, self._draft)
        return self._draft


def _prompt(hints: Hints) -> str:
    """Shaped like earlier commands, since Whisper copies its style: a list makes it write lists."""
    words = hints.vocabulary[:_PROMPT_WORDS]
    call = f"{hints.wake.title()}, " if hints.wake else ""
    starts = range(0, max(1, len(words)), _WORDS_A_SENTENCE)
    return " ".join(f"{call}{' '.join(words[start : start + _WORDS_A_SENTENCE])}." for start in starts)
