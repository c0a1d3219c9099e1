"""A vector for the meaning of each sentence or word, worked out once."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b

import numpy as np

from grammar.matching.learned.encoder import installed
from grammar.matching.learned.linear import Floats
from models.catalogue import ENCODER

# A vector has a length of one, so that its parts are seldom above a quarter. A byte for each is enough.
_SCALE = 400


class Meanings:
    """With no model, every vector is empty."""

    def __init__(self, stored: dict[int, bytes]) -> None:
        self._stored = stored
        self._unsaved: dict[int, bytes] = {}
        self._digest = cache(_digest)

    def of(self, texts: Sequence[str]) -> Floats:
        self.learn(texts)
        has_model = bool(installed().width)
        return _unpacked([self._stored[self._digest(text)] if has_model else b"" for text in texts])

    def passing(self, texts: Sequence[str]) -> Floats:
        """For the words of a question, which are never kept."""
        known = {text: self._stored.get(_digest(text)) if installed().width else b"" for text in texts}
        new = [text for text in known if known[text] is None]
        known |= zip(new, _encoded(new), strict=True)
        return _unpacked([known[text] or b"" for text in texts])

    def learn(self, texts: Sequence[str]) -> None:
        new = self.unknown(texts)
        made = {self._digest(text): vector for text, vector in zip(new, _encoded(new), strict=True) if vector}
        self._stored |= made
        self._unsaved |= made

    def unknown(self, texts: Sequence[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if self._digest(text) not in self._stored]

    def take_unsaved(self) -> dict[int, bytes]:
        unsaved, self._unsaved = self._unsaved, {}
        return unsaved


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(f"{ENCODER.name} {text}".encode(), digest_size=7).digest())


def _encoded(texts: list[str]) -> list[bytes]:
    found = installed().encode([text.split() for text in texts]) if texts else []
    return [np.clip(np.round(whole * _SCALE), -127, 127).astype(np.int8).tobytes() for whole, _ in found]


def _unpacked(vectors: list[bytes]) -> Floats:
    return np.frombuffer(b"".join(vectors), np.int8).reshape(len(vectors), -1) / np.float32(_SCALE)
