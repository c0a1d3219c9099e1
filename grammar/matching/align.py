"""Lay a sentence along the word graph in the cheapest ways: a beam search, one token at a time."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from engine.command import Command
from grammar.english import costs, kinds
from grammar.matching.said import Said
from grammar.templates.graph import Edge, Node
from grammar.templates.tree import UNKEPT, Dictation, Fill, Names, Number, Template


class Kind(Enum):
    WORD = auto()
    NUMBER = auto()
    NAME = auto()
    DICTATION = auto()
    MISSING = auto()
    PADDING = auto()
    SKIP = auto()
    STORY = auto()


class Piece(NamedTuple):
    """What became of the tokens from `start` up to `end`."""

    kind: Kind
    start: int
    end: int
    cost: int
    words: tuple[str, ...] = ()


class _Path(NamedTuple):
    cost: int
    # Tokens that did not go to a template's own words, names and numbers.
    loose: int
    fills: tuple[Fill, ...]
    steps: tuple[Piece, ...]

    def then(self, step: Piece, *fills: Fill) -> _Path:
        loose = 0 if step.kind in SAID else step.end - step.start
        return _Path(self.cost + step.cost, self.loose + loose, self.fills + fills, (*self.steps, step))

    def over(self, edge: Edge, at: int) -> _Path:
        if edge.missing:
            return self.then(Piece(Kind.MISSING, at, at, edge.cost, edge.missing), *edge.fills)
        return _Path(self.cost, self.loose, self.fills + edge.fills, self.steps) if edge.fills else self


SAID = (Kind.WORD, Kind.NUMBER, Kind.NAME)
_EMPTY = _Path(0, 0, (), ())
_LONGEST_NOUN = 2


@dataclass(frozen=True)
class Alignment:
    line: Said
    template: Template
    cost: int
    fills: tuple[Fill, ...]
    steps: tuple[Piece, ...]

    @cached_property
    def command(self) -> Command:
        slots: dict[str, Any] = {}
        for fill in self.fills:
            name = fill.slot.name
            # A list that repeats may share its slot with one that does not.
            held = slots.get(name, [])
            earlier = held if isinstance(held, list) else [held]
            slots[name] = [*earlier, fill.value] if fill.slot.many else fill.value
        slots.pop(UNKEPT, None)
        return Command(self.template.meaning.intent, deepcopy(self.template.meaning.slots) | slots)

    @property
    def last_resort(self) -> bool:
        return any(step.cost == costs.LAST_RESORT for step in self.of(Kind.DICTATION))

    def of(self, *kinds: Kind) -> list[Piece]:
        return [step for step in self.steps if step.kind in kinds]

    def tokens(self, *kinds: Kind) -> list[int]:
        return [at for step in self.of(*kinds) for at in range(step.start, step.end)]


@dataclass(frozen=True)
class Effort:
    beam: int
    budget: int
    # Find exact pieces anywhere in the sentence, in place of readings of all of it.
    spotting: bool = False
    # Allow for words of the template that were left out.
    gaps: bool = True
    # Look no further once the sentence fits exactly.
    hasty: bool = False


def align(line: Said, starts: tuple[Node, ...], effort: Effort) -> list[Alignment]:
    return list(_Search(line, starts, effort).run())


class _Search:
    def __init__(self, line: Said, starts: tuple[Node, ...], effort: Effort) -> None:
        self._line = line
        self._starts = starts
        self._effort = effort
        self._columns: list[dict[tuple[Node, tuple[Fill, ...]], _Path]] = [{} for _ in range(len(line) + 1)]
        self._blanks = [_possible_blanks(line, at) for at in range(len(line))]
        self._dictated: dict[tuple[int, int, bool], str] = {}

    def run(self) -> Iterator[Alignment]:
        line, spotting = self._line, self._effort.spotting
        for at, column in enumerate(self._columns):
            for start in self._starts:
                if at == 0 or spotting:
                    self._keep(at, start, _EMPTY)
                elif at in line.clause_starts:
                    self._keep(at, start, _EMPTY.then(Piece(Kind.STORY, 0, at, self._story_cost(0, at))))
            best = sorted(column.items(), key=lambda entry: entry[1][:2])
            for rank, ((node, _), path) in enumerate(best):
                opening = node in self._starts
                if rank >= self._effort.beam and not opening:
                    continue
                if not opening and (spotting or at == len(line) or at in line.clause_starts):
                    yield from self._finish(at, node, path)
                if at < len(line):
                    self._advance(at, node, path)
                    self._pass_over(at, node, path, opening)

    def _story_cost(self, start: int, end: int) -> int:
        return costs.STORY + 5 * min(10, sum(map(self._line.meaningful, range(start, end))))

    def _keep(self, at: int, node: Node, path: _Path) -> None:
        if path.cost <= self._effort.budget:
            column, key = self._columns[at], (node, path.fills)
            if key not in column or path[:2] < column[key][:2]:
                column[key] = path

    def _finish(self, at: int, node: Node, path: _Path) -> Iterator[Alignment]:
        end, spotting = len(self._line), self._effort.spotting
        if at < end and not spotting:
            path = path.then(Piece(Kind.STORY, at, end, self._story_cost(at, end)))
        for edge in (node.loose if self._effort.gaps and at == end else node.exact).ends:
            assert isinstance(edge.symbol, Template)
            done = path.over(edge, at)
            if done.cost <= self._effort.budget:
                yield Alignment(self._line, edge.symbol, done.cost, done.fills, done.steps)

    def _pass_over(self, at: int, node: Node, path: _Path, opening: bool) -> None:
        if opening and self._effort.spotting:
            return
        for length in self._line.padding(at, opening):
            self._keep(at + length, node, path.then(Piece(Kind.PADDING, at, at + length, costs.SKIP_PADDING)))
        if not self._effort.spotting and (cost := self._line.skip_cost(at)) is not None:
            self._keep(at + 1, node, path.then(Piece(Kind.SKIP, at, at + 1, cost)))

    def _advance(self, at: int, node: Node, path: _Path) -> None:
        edges = node.loose if self._effort.gaps else node.exact
        spare = self._effort.budget - path.cost
        for words, length, cost in self._line.guesses[at]:
            # A guess right after a gap would be a guess upon a guess.
            for edge in (node.exact if cost >= costs.NEAR_SOUND else edges).word(words[0]):
                if edge.cost + cost > spare:
                    break
                onward = path.over(edge, at).then(Piece(Kind.WORD, at, at + length, cost, words))
                if len(words) == 1:
                    self._keep(at + length, edge.target, onward)
                else:
                    for second in edge.target.exact.word(words[1]):
                        self._keep(at + length, second.target, onward.over(second, at))
        expected = self._line.meaningful(at) and node.exact.word(self._line.keys[at])
        for edge in edges.blanks:
            if isinstance(edge.symbol, Dictation) and edge.symbol.last_resort:
                # It follows only words that were said, and "with power two, I hope" holds no unknown name.
                mended = edge.missing or any(step.kind is Kind.MISSING for step in path.steps)
                if expected or mended:
                    continue
            if edge.cost <= spare and type(edge.symbol) in self._blanks[at]:
                for step, fill in self._fillings(at, edge, path):
                    self._keep(step.end, edge.target, path.over(edge, at).then(step, fill))

    def _fillings(self, at: int, edge: Edge, path: _Path) -> Iterator[tuple[Piece, Fill]]:
        line, blank = self._line, edge.symbol
        if isinstance(blank, Names):
            for name, length, cost in line.mentions[at]:
                if name.list == blank.list:
                    yield (
                        Piece(Kind.NAME, at, at + length, cost, (name.spoken,)),
                        Fill(blank.slot, name.value),
                    )
        elif isinstance(blank, Number):
            for value, length, cost in line.numbers(at, signed=blank.values.start < 0):
                if value in blank.values:
                    yield Piece(Kind.NUMBER, at, at + length, cost, (str(value),)), Fill(blank.slot, value)
        elif isinstance(blank, Dictation) and line.starts_word(at) and _may_dictate(line, path):
            cost = 0 if any(step.kind is Kind.DICTATION for step in path.steps) else costs.DICTATION
            cost = costs.LAST_RESORT if blank.last_resort else cost
            for end in range(at + 1, (_end_of_noun(line, at) if blank.noun else len(line)) + 1):
                if line.starts_word(end) and self._can_resume(end, edge.target):
                    key = (at, end, blank.verbatim)
                    if key not in self._dictated:
                        self._dictated[key] = line.dictated(*key)
                    if text := self._dictated[key]:
                        yield Piece(Kind.DICTATION, at, end, cost), Fill(blank.slot, text)

    def _can_resume(self, at: int, node: Node) -> bool:
        if at == len(self._line) or node.exact.blanks:
            return True
        return any(node.exact.word(guess.words[0]) for guess in self._line.guesses[at])


def _possible_blanks(line: Said, at: int) -> set[type]:
    possible = {Dictation: True, Names: line.mentions[at], Number: any(line.numbers(at, signed=True))}
    return {kind for kind, found in possible.items() if found}


def _end_of_noun(line: Said, start: int) -> int:
    limit = min(start + _LONGEST_NOUN, len(line))
    for at in range(start, limit):
        if not line.meaningful(at) or at in line.named or line.counts(at) or line.negates(at):
            return at
        if line.keys[at] in kinds.SIGNS or (at > start and line.tokens[at].after_pause):
            return at
    return limit


def _may_dictate(line: Said, path: _Path) -> bool:
    """Words just before a dictation belong to it: they are never dropped to make it start later."""
    if not path.steps:
        return True
    last = path.steps[-1]
    return (
        line.keys[last.end - 1] == "so"
        if last.kind is Kind.STORY
        else last.kind not in (Kind.SKIP, Kind.PADDING)
    )
