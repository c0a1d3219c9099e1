"""Whisper's vocabulary, which its sizes share."""

import json
from pathlib import Path
from typing import cast

import numpy as np
from tokenizers import Tokenizer

# Half of what the decoder can hold.
MOST_TOKENS = 220


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.end, self.no_speech, self.context = self._special("endoftext", "nocaptions", "startofprev")
        self.task = self._special("startoftranscript", "en", "transcribe", "notimestamps")
        self.marks = [self.exactly(mark)[0] for mark in ".?!"]
        suppressed = json.loads((folder / "generation_config.json").read_bytes())["suppress_tokens"]
        self.banned = np.array([token for token in suppressed if token < self.end], np.intp)

    def of(self, text: str) -> list[int]:
        """As the start of a transcript."""
        return self.exactly(f" {text}")[:MOST_TOKENS] if text else []

    def exactly(self, text: str) -> list[int]:
        # A player's name stays text even if it is spelled like a control token.
        return list(self._tokenizer.encode(text.replace("|", " "), add_special_tokens=False).ids)

    def text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def _special(self, *names: str) -> list[int]:
        return [cast(int, self._tokenizer.token_to_id(f"<|{name}|>")) for name in names]
