"""The one decision: evidence becomes a probability, which is set against what a mistake would cost."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any

from engine.command import Command
from lantern.understanding.weights import WEIGHTS, Weights


class Stakes(Enum):
    """What a wrong action costs, counted in needless questions."""

    # Stopping when nobody meant it costs less than asking someone in distress.
    URGENT = 1.7
    LOOK_UP = 1.5
    # A setting, or dice that decide nothing.
    SLIGHT = 2.5
    MOVE = 4.0
    # It cannot be undone, or it tells a secret.
    GRAVE = 8.0

    @property
    def needed(self) -> float:
        """The probability at which acting costs no more than asking."""
        return 1 - 1 / self.value


class Verdict(StrEnum):
    ACT = "act"
    ASK = "ask"
    NOT_UNDERSTOOD = "not understood"
    IGNORE = "ignore"


# The least probability that is worth a question, and worth offering beside a likelier meaning.
_WORTH_ASKING, _WORTH_OFFERING = 0.2, 0.15
# Two meanings that are closer than this are never chosen between unasked.
_TIE = 0.1
# The probability at which a sentence is called table talk: if no meaning is worth asking, and whatever is.
_MAYBE_TALK, _TALK = 0.3, 0.6


@dataclass(frozen=True)
class Candidate:
    # In order. With none, it stands for talk that is no command.
    commands: tuple[Command, ...]
    evidence: Mapping[str, float]
    stakes: Stakes = Stakes.MOVE
    # Reasons to think that it rests on something that was not said.
    doubts: frozenset[str] = frozenset()
    # As the proposal has them.
    sentence: str = ""
    cost: float = 0.0


@dataclass(frozen=True)
class Sounded:
    """How likely the sound makes one thing: that Lantern was called, or that these were the words."""

    what: str
    probability: float
    # What each sign added to the log of its odds.
    worth: Mapping[str, float]


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    # The likeliest first, each with its probability.
    ranked: tuple[tuple[float, Candidate], ...]
    doubts: frozenset[str]
    weights: Weights
    reason: str
    # Empty for a typed line.
    sound: tuple[Sounded, ...] = ()

    def __bool__(self) -> bool:
        return self.verdict in (Verdict.ACT, Verdict.ASK)

    @property
    def best(self) -> Candidate:
        return next((each for _, each in self.ranked if each.commands), Candidate((), {}))

    @property
    def probability(self) -> float:
        return next((share for share, each in self.ranked if each.commands), 0.0)

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.best.commands if self else ()

    @property
    def command(self) -> Command:
        """The last of them. There must be one."""
        return self.commands[-1]

    @property
    def sure(self) -> bool:
        return self.verdict is Verdict.ACT

    @property
    def sure_of_the_intent(self) -> bool:
        """Whatever its slots may be."""
        intents = [command.intent for command in self.commands]
        share = sum(share for share, each in self.ranked if [one.intent for one in each.commands] == intents)
        trust = self.weights.trust(self.doubts | self.best.doubts) * _heard_rightly(self.sound)
        return share * trust >= self.best.stakes.needed

    @property
    def rival(self) -> tuple[Command, ...]:
        """A second meaning that is worth offering."""
        likely = [each.commands for share, each in self.ranked if each.commands and share >= _WORTH_OFFERING]
        return likely[1] if likely[1:] else ()

    def doubting(self, *doubts: str) -> "Decision":
        return decide([each for _, each in self.ranked], self.doubts.union(doubts), self.weights, self.sound)

    def given(self, *sound: Sounded) -> "Decision":
        return decide([each for _, each in self.ranked], self.doubts, self.weights, (*self.sound, *sound))

    def why(self) -> dict[str, Any]:
        candidates = [
            {
                "commands": [{"intent": command.intent, "slots": command.slots} for command in each.commands],
                "probability": round(share, 3),
                "evidence": _rounded(each.evidence),
            }
            for share, each in self.ranked
        ]
        doubts = sorted(self.doubts | self.best.doubts)
        sound = {
            each.what: {"probability": round(each.probability, 3), "worth": _rounded(each.worth)}
            for each in self.sound
        }
        told = {"decision": self.verdict, "reason": self.reason, "doubts": doubts, "candidates": candidates}
        return told | {"sound": sound}


def decide(
    candidates: Sequence[Candidate],
    doubts: frozenset[str] = frozenset(),
    weights: Weights = WEIGHTS,
    sound: tuple[Sounded, ...] = (),
) -> Decision:
    """`doubts` hold for every candidate. That none of the candidates is meant has a score of zero."""
    odds = [math.exp(weights.score(each.evidence)) for each in candidates]
    ranked = sorted(
        ((each / (1 + sum(odds)), candidate) for each, candidate in zip(odds, candidates, strict=True)),
        key=lambda each: -each[0],
    )
    talk = sum(share for share, each in ranked if not each.commands)
    (share, best), (second, other) = [
        *(each for each in ranked if each[1].commands),
        *[(0.0, Candidate((), {}))] * 2,
    ][:2]
    needed = best.stakes.needed
    trust = 1.0 if best.stakes is Stakes.URGENT else weights.trust(doubts | best.doubts)
    likely = share * trust * _heard_rightly(sound)
    figures = f"{likely:.0%} likely, and {needed:.0%} is needed to act"
    if talk > (_MAYBE_TALK if share < _WORTH_ASKING else _TALK):
        verdict, reason = Verdict.IGNORE, f"It is {talk:.0%} likely to be table talk."
    elif not trust:
        verdict, reason = Verdict.IGNORE, "The command is forbidden, or taken back."
    elif share < _WORTH_ASKING:
        verdict, reason = Verdict.NOT_UNDERSTOOD, f"No meaning is even {_WORTH_ASKING:.0%} likely."
    elif share - second < _TIE and not _both_look_up(best, other):
        verdict, reason = Verdict.ASK, "Two meanings are about as likely."
    else:
        verdict, reason = (
            Verdict.ACT if likely >= needed else Verdict.ASK,
            f"The best meaning is {figures}.",
        )
    return Decision(verdict, tuple(ranked), doubts, weights, reason, sound)


def plainly(command: Command, sentence: str, stakes: Stakes = Stakes.MOVE) -> Decision:
    """For a meaning that needs no weighing."""
    return decide([Candidate((command,), {"word_for_word": 1}, stakes, sentence=sentence)])


def _heard_rightly(sound: Sequence[Sounded]) -> float:
    return math.prod(each.probability for each in sound)


def _rounded(figures: Mapping[str, float]) -> dict[str, float]:
    return {name: round(float(value), 2) for name, value in figures.items() if value}


def _both_look_up(*candidates: Candidate) -> bool:
    """One sentence may well ask about two rules."""
    return all(each.commands and each.commands[0].intent == "look_up" for each in candidates)
