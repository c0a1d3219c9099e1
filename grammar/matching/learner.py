"""The learned proposer: what the examples suggest that a sentence means, in one state of play."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from engine.command import YES_NO, Command
from grammar.matching import leftovers
from grammar.matching.compiled import Compiled
from grammar.matching.learned import features, linear, spans
from grammar.matching.learned.encoder import Encoder
from grammar.matching.learned.examples import Span, head_of, slots_of
from grammar.matching.learned.fitting import ANSWER, SENTENCE_SCALE, STORY, WORD_SCALE, Fitted, takes_words
from grammar.matching.learned.linear import Floats
from grammar.matching.learned.words import Wording
from grammar.matching.mentions import Mentions
from grammar.matching.said import Said
from grammar.matching.slots import Slots
from grammar.scope import Scope

TALK = ("talk", STORY)
_NEEDS_A_QUESTION = frozenset({"yes", "no", "skip", "pick", "give_example"})
# What the state of play adds to a label's score, and how much of the examples' own proportions it takes off.
_ILLEGAL, _UNASKED, _AWAITED, _PROPORTIONS = -3.0, -1.0, 2.0, 0.35
_MOST_LABELS, _LEAST_SHARE, _MOST_WAYS = 4, 0.02, 4


@dataclass(frozen=True)
class Sorted:
    """One sentence, and the share of each label in it."""

    said: Said
    wording: Wording
    features: list[str]
    vector: Floats
    by_word: Floats
    shares: Floats


@dataclass(frozen=True)
class Suggestion:
    commands: tuple[Command, ...]
    # The probability of the label and these slots together.
    share: float
    evidence: dict[str, float]


class Learner:
    def __init__(
        self, fitted: Fitted, encoder: Encoder, compiled: Compiled, scope: Scope, mentions: Mentions
    ) -> None:
        self._fitted, self._index, self._encoder = fitted, fitted.index, encoder
        self._compiled, self._scope, self._mentions = compiled, scope, mentions
        self._intents = [head_of(label).partition("@")[0] for label in self._index.labels]
        sizes = np.diff(self._index.starts)
        self._leaning = np.array(list(map(self._lean, self._index.labels))) - _PROPORTIONS * np.log(sizes)

    def sort(self, said: Said) -> Sorted:
        wording = self._mentions.wording(said)
        ((vector, by_word),) = self._encoder.encode([wording.shown()])
        found = features.of_sentence(wording, self._index.known)
        scores = self._fitted.labels.scores([found], SENTENCE_SCALE * vector[None])[0]
        return Sorted(said, wording, found, vector, by_word[:-1], linear.softmax(scores + self._leaning))

    def talk(self, sentence: Sorted) -> float:
        """The probability that it is no command."""
        return sum(
            share
            for share, intent in zip(sentence.shares.tolist(), self._intents, strict=True)
            if intent in TALK
        )

    def likeliest(self, sentence: Sorted) -> float:
        return max(
            float(share)
            for share, intent in zip(sentence.shares.tolist(), self._intents, strict=True)
            if intent not in TALK
        )

    def suggestions(self, sentence: Sorted, also: set[str]) -> Iterator[Suggestion]:
        """For the likeliest labels, and for the likeliest of each intent in `also`."""
        ranked = [int(at) for at in np.argsort(-sentence.shares) if self._intents[at] not in TALK]
        chosen = [at for at in ranked[:_MOST_LABELS] if sentence.shares[at] >= _LEAST_SHARE]
        chosen += [at for intent in also for at in [at for at in ranked if self._intents[at] == intent][:1]]
        readings = lru_cache(lambda head: list(self._readings(sentence, head)))
        slots = Slots(self._compiled, self._index, self._scope, sentence.said, sentence.wording.words)
        for at in dict.fromkeys(chosen):
            label = self._index.labels[at]
            for share, extras, marked in readings(head_of(label)) if sentence.shares[at] else ():
                for commands in slots.commands(label, extras, marked):
                    beside = leftovers.evidence(
                        self._fitted, self._compiled, sentence.said, sentence.wording, at, marked
                    )
                    yield Suggestion(commands, share * float(sentence.shares[at]), beside)

    def support(self, sentence: Sorted, command: Command) -> tuple[float, float | None]:
        """The probability of the labels that agree with a command, and their nearest example's likeness."""
        own = [at for at, intent in enumerate(self._intents) if intent == command.intent]
        agreeing = [at for at in own if self._agrees(self._index.labels[at], command)]
        share = sentence.shares[agreeing].sum() if agreeing else sentence.shares[own].sum() / 20
        if not agreeing or not self._encoder.width:
            return float(share), None
        at = max(agreeing, key=lambda at: sentence.shares[at])
        examples = self._fitted.vectors[self._index.starts[at] : self._index.starts[at + 1]]
        return float(share), float((examples.astype(np.float32) @ sentence.vector).max())

    def _agrees(self, label: str, command: Command) -> bool:
        """A heading's slots are only defaults where examples mark them too."""
        head, *fixed = label.split()
        marked = {slot for slots in self._index.slots_of.get(head, {}).values() for slot in slots}
        return all(
            slot in marked or command.slots.get(slot) == value for slot, value in slots_of(fixed).items()
        )

    def _lean(self, label: str) -> float:
        scope, head = self._scope, head_of(label)
        if head.startswith(ANSWER):
            return _AWAITED if head == f"{ANSWER}{scope.question}" else -math.inf
        if head in TALK:
            return (
                -math.inf if head == STORY and takes_words(self._index, f"{ANSWER}{scope.question}") else 0.0
            )
        if scope.question == YES_NO and head in scope.answers:
            return _AWAITED
        if scope.legal is not None and head not in scope.legal:
            return _ILLEGAL
        return _UNASKED * (scope.question is None and head in _NEEDS_A_QUESTION)

    def _readings(self, sentence: Sorted, head: str) -> Iterator[tuple[float, dict[str, Any], list[Span]]]:
        ways = list(self._marked(sentence, head))
        for extras_share, extras in self._extras(sentence, head):
            yield from (
                (extras_share * share, extras, marked)
                for share, marked in ways
                if extras_share * share >= _LEAST_SHARE
            )

    def _extras(self, sentence: Sorted, head: str) -> list[tuple[float, dict[str, Any]]]:
        """The likeliest set of them, and the one that differs in the most doubtful."""
        if head not in self._index.extras_of:
            return [(1.0, {})]
        scores = self._fitted.extras.scores(
            [[*sentence.features, f"{head}:"]], SENTENCE_SCALE / 2 * sentence.vector[None]
        )
        shares = dict(zip(self._index.extras, linear.sigmoid(scores[0]).tolist(), strict=True))
        own = sorted(self._index.extras_of[head], key=shares.__getitem__)
        best = {each for each in own if shares[each] > 0.5}
        sets = (best, best ^ {min(own, key=lambda each: abs(shares[each] - 0.5))})
        return [
            (
                math.prod(shares[each] if each in chosen else 1 - shares[each] for each in own),
                slots_of(each for each in own if each in chosen),
            )
            for chosen in sets
        ]

    def _marked(self, sentence: Sorted, head: str) -> Iterator[tuple[float, list[Span]]]:
        words, known = sentence.wording.words, self._index.known
        if head not in self._index.slots_of:
            yield 1.0, []
            return
        scores = self._fitted.spans.scores(
            list(features.of_words(words, head, known, self._index.framing)), WORD_SCALE * sentence.by_word
        )
        named = lru_cache(lambda start, end: self._slots(sentence, head, start, end))
        for share, found in spans.likeliest(scores, _MOST_WAYS):
            ways: list[tuple[float, list[Span]]] = [(share, [])]
            for start, end in found:
                longer = [
                    (so_far * own, [*marked, Span(start, end, slot)])
                    for so_far, marked in ways
                    for own, slot in named(start, end)
                ]
                ways = sorted(longer, reverse=True)[:2]
            yield from ways

    def _slots(self, sentence: Sorted, head: str, start: int, end: int) -> list[tuple[float, str]]:
        words, kinds = sentence.wording.words, self._index.slots_of[head]
        choices = kinds.get(features.kind_of(words, start, end)) or kinds.get("", [])
        if len(choices) < 2:
            return [(1.0, slot) for slot in choices]
        row = features.of_span(words, start, end, head, self._index.known)
        scores = self._fitted.slots.scores(
            [row], WORD_SCALE * sentence.by_word[start:end].mean(axis=0)[None]
        )[0]
        shares = linear.softmax(scores[[self._index.slots.index(slot) for slot in choices]])
        return list(zip(shares.tolist(), choices, strict=True))
