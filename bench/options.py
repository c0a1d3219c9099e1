"""What a run was asked for, and how that picks the samples and seeds their chance."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from lantern.games import GAMES

_Item = TypeVar("_Item")


class BenchError(Exception):
    """Its message is one sentence that names the cause and the remedy."""


@dataclass(frozen=True)
class Options:
    speech: Path
    recognizer: str = "auto"
    games: tuple[str, ...] = tuple(GAMES)
    workers: int = 2
    limit: int | None = None
    half: str | None = None
    misses: bool = False
    keep: Path | None = None
    peers: bool = True
    peer_every: int = 10
    snr: tuple[float, ...] = (6, 12, 24)
    minutes: float = 120
    seed: int = 0
    storyteller: bool = True
    story: bool = False
    idle: float = 0

    @staticmethod
    def half_of(name: str) -> str:
        return ("tune", "test")[_hash(name) % 2]

    def in_half(self, name: str) -> bool:
        return self.half in (None, self.half_of(name))

    def choose(self, items: Iterable[_Item], name: Callable[[_Item], str]) -> list[_Item]:
        """Those in the half, shuffled by name, so that a limit takes a fair sample."""
        chosen = [item for item in items if self.in_half(name(item))]
        if not chosen:
            raise BenchError("The chosen half is empty; leave out --half, or add recordings.")
        return sorted(chosen, key=lambda item: _hash(name(item)))[: self.limit]

    def recordings(self, pattern: str) -> list[Path]:
        if found := sorted(self.speech.glob(pattern)):
            return found
        raise BenchError(f"There is no {pattern} in {self.speech}; docs/benchmarks.md lists what it needs.")

    def chance(self, name: str) -> np.random.Generator:
        """A sample sounds the same whatever else is run, and in whichever worker."""
        return np.random.default_rng([self.seed, _hash(name)])


def _hash(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8])
