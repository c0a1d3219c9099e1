"""A vector for the meaning of each sentence or word, worked out once."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

import numpy as np

from grammar.matching.learned.encoder import installed
from grammar.matching.learned.linear import Floats
from models.catalogue import ENCODER

# A vector has a length of one, so that its parts are seldom above a quarter. A byte for each is enough.
_SCALE = 400


class Meanings:
    def __init__(self, stored: dict[int, bytes]) -> None:
        self._stored = stored
        self._vectors: dict[str, bytes] = {}
        self._unsaved: dict[int, bytes] = {}

    def of(self, texts: Sequence[str]) -> Floats:
        """A row for each. With no model, the rows are empty."""
        self.learn(texts)
        return _unpacked([self._vectors.get(text, b"") for text in texts])

    def passing(self, texts: Sequence[str]) -> Floats:
        """For the words of a question, which are never kept."""
        new = dict.fromkeys(text for text in texts if text not in self._vectors)
        known = dict(zip(new, _encoded(list(new)), strict=True))
        return _unpacked([known[text] if text in known else self._vectors[text] for text in texts])

    def learn(self, texts: Iterable[str], most: int | None = None) -> None:
        digests = {text: _digest(text) for text in texts if text not in self._vectors}
        new = [text for text, digest in digests.items() if digest not in self._stored][:most]
        made = {digests[text]: vector for text, vector in zip(new, _encoded(new), strict=True) if vector}
        self._stored |= made
        self._unsaved |= made
        if digests and installed().width:
            self._vectors |= {text: self._stored[key] for text, key in digests.items() if key in self._stored}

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
