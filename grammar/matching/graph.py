"""Templates as one word graph. Common beginnings are shared, and a node is built when first reached."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grammar.matching import costs
from grammar.matching.tree import (
    AnyOrder,
    Choice,
    Dictation,
    Fill,
    Loop,
    Names,
    Number,
    Part,
    Series,
    Template,
    Words,
)

# What remains to be said of one template, as a linked list that ends with the template itself.
_Rest = tuple["Part | str", "_Rest"] | tuple[Template, None]
# A word, a blank to fill, or the end of a template.
Symbol = str | Number | Names | Dictation | Template

_LONGEST_GAP = 2
_DEAREST_GAP = costs.WORD + costs.MISSING_FUNCTION_WORD


class Edge(NamedTuple):
    symbol: Symbol
    fills: tuple[Fill, ...]
    target: Node
    # Words of the template that the edge passes over unsaid, and their price.
    missing: tuple[str, ...] = ()
    cost: int = 0


@dataclass
class Edges:
    words: dict[str, list[Edge]] = field(default_factory=dict)
    blanks: list[Edge] = field(default_factory=list)
    ends: list[Edge] = field(default_factory=list)

    @classmethod
    def of(cls, edges: Iterable[Edge]) -> Edges:
        found = cls()
        for edge in edges:
            if isinstance(edge.symbol, str):
                found.words.setdefault(edge.symbol, []).append(edge)
            else:
                (found.ends if isinstance(edge.symbol, Template) else found.blanks).append(edge)
        return found


class Graph:
    def __init__(self) -> None:
        self._nodes: dict[frozenset[_Rest], Node] = {}

    def start(self, templates: Iterable[Template]) -> Node:
        return self.node([(template.body, (template, None)) for template in templates])

    def node(self, rests: list[_Rest]) -> Node:
        key = frozenset(rests)
        return self._nodes.get(key) or self._nodes.setdefault(key, Node(self, rests))


class Node:
    def __init__(self, graph: Graph, rests: list[_Rest]) -> None:
        self._graph = graph
        self._rests = rests

    @cached_property
    def direct(self) -> list[Edge]:
        grouped: dict[tuple[Symbol, tuple[Fill, ...]], list[_Rest]] = {}
        for symbol, fills, rest in _next_symbols(self._rests):
            grouped.setdefault((symbol, fills), []).extend([rest] if rest else [])
        return [Edge(symbol, fills, self._graph.node(rests)) for (symbol, fills), rests in grouped.items()]

    @cached_property
    def exact(self) -> Edges:
        return Edges.of(self.direct)

    @cached_property
    def loose(self) -> Edges:
        """The direct edges, and those that lie beyond a word or two that were left out."""
        cheapest: dict[tuple[Symbol, tuple[Fill, ...], Node], Edge] = {}
        layer = self.direct
        for depth in range(_LONGEST_GAP + 1):
            for edge in layer:
                if edge[:3] not in cheapest or edge.cost < cheapest[edge[:3]].cost:
                    cheapest[edge[:3]] = edge
            layer = [beyond for edge in layer for beyond in _beyond(edge)] if depth < _LONGEST_GAP else []
        return Edges.of(cheapest.values())


def _beyond(edge: Edge) -> Iterator[Edge]:
    if not isinstance(edge.symbol, str) or (price := costs.missing(edge.symbol)) is None:
        return
    cost, missing = edge.cost + price, (*edge.missing, edge.symbol)
    if cost <= _DEAREST_GAP:
        for symbol, fills, target, _, _ in edge.target.direct:
            # Dictation takes any words, so those that introduce it must have been said.
            if cost < costs.WORD or not isinstance(symbol, Dictation):
                yield Edge(symbol, edge.fills + fills, target, missing, cost)


def _next_symbols(rests: list[_Rest]) -> Iterator[tuple[Symbol, tuple[Fill, ...], _Rest | None]]:
    stack: list[tuple[_Rest, tuple[Fill, ...]]] = [(rest, ()) for rest in reversed(rests)]
    seen = set()
    while stack:
        state = stack.pop()
        if state in seen:
            continue
        seen.add(state)
        whole, fills = state
        if whole[1] is None:
            yield whole[0], fills, None
            continue
        part, rest = whole
        if isinstance(part, Words | Series):
            for item in reversed(part.keys if isinstance(part, Words) else part.items):
                rest = (item, rest)
            stack.append((rest, fills))
        elif isinstance(part, Choice):
            stack.extend(((item, rest), fills) for item in reversed(part.items))
        elif isinstance(part, AnyOrder):
            for at, item in reversed(list(enumerate(part.items))):
                others = part.items[:at] + part.items[at + 1 :]
                stack.append(((item, (AnyOrder(others), rest) if others else rest), fills))
        elif isinstance(part, Loop):
            stack += [((part.items[0], whole), fills), (rest, fills)]
        elif isinstance(part, Fill):
            stack.append((rest, fills if part in fills else (*fills, part)))
        else:
            yield part, fills, rest
