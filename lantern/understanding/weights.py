"""The record of what each piece of evidence is worth."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from grammar.data import read

RECORD = Path(__file__).with_suffix(".yaml")


@dataclass(frozen=True)
class Weights:
    evidence: Mapping[str, float]
    doubts: Mapping[str, float]

    def score(self, evidence: Mapping[str, float]) -> float:
        return sum(self.evidence[name] * value for name, value in evidence.items())

    def trust(self, doubts: Iterable[str]) -> float:
        """Doubts have one cause more often than not, so the worst counts alone."""
        return min(map(self.doubts.__getitem__, doubts), default=1.0)


def _column(name: str) -> Weights:
    record = read(RECORD)
    evidence = {each: entry.get(name, 0.0) for each, entry in record["evidence"].items()}
    return Weights(evidence, {each: entry["trust"] for each, entry in record["doubts"].items()})


# For the games, and for a grammar that has no examples.
WEIGHTS, PLAIN_WEIGHTS = _column("fitted"), _column("plain")
