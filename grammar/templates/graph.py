"""Templates as one word graph. Common beginnings are shared, and a node is built when first reached."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from grammar.english import costs
from grammar.templates.tree import (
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

_FEW = 24
_DEAREST_GAP = costs.MISSING_WORD + costs.MISSING_FUNCTION_WORD


class Edge(NamedTuple):
    symbol: Symbol
    fills: tuple[Fill, ...]
    target: Node
    # Words of the template that the edge passes over unsaid, and their price.
    missing: tuple[str, ...] = ()
    cost: int = 0


class Edges:
    """The ways on from a node. Those for a word are gathered when it is first heard there."""

    def __init__(self, direct: list[Edge], gaps: list[Edge]) -> None:
        self._gaps = gaps
        self._direct: dict[str, list[Edge]] = {}
        self._words: dict[str, list[Edge]] = {}
        for edge in direct:
            if isinstance(edge.symbol, str):
                self._direct.setdefault(edge.symbol, []).append(edge)
        others = [edge for edge in direct if not isinstance(edge.symbol, str)]
        for gap in gaps:
            others += _beyond(gap, [*gap.target.exact.blanks, *gap.target.exact.ends])
        others = _cheapest(others)
        self.blanks: list[Edge] = [edge for edge in others if not isinstance(edge.symbol, Template)]
        self.ends: list[Edge] = [edge for edge in others if isinstance(edge.symbol, Template)]

    def word(self, key: str) -> Sequence[Edge]:
        if not self._gaps:
            return self._direct.get(key, ())
        if key not in self._words:
            found = list(self._direct.get(key, ()))
            for gap in self._gaps:
                if following := gap.target.exact.word(key):
                    found += _beyond(gap, following)
            self._words[key] = _cheapest(found)
        return self._words[key]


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
        fill = self._rests[0][0] if self._rests else None
        if isinstance(fill, Fill) and all(rest[0] is fill for rest in self._rests):
            # The values of a list all lead on in the same ways, which are worked out once.
            onward = self._graph.node([rest[1] for rest in self._rests if rest[1]]).direct
            return [edge._replace(fills=tuple(dict.fromkeys((fill, *edge.fills)))) for edge in onward]
        grouped: dict[tuple[Symbol, tuple[Fill, ...]], list[_Rest]] = {}
        for symbol, fills, rest in _next_symbols(self._rests):
            grouped.setdefault((symbol, fills), []).extend([rest] if rest else [])
        return [Edge(symbol, fills, self._graph.node(rests)) for (symbol, fills), rests in grouped.items()]

    @cached_property
    def exact(self) -> Edges:
        return Edges(self.direct, [])

    @cached_property
    def loose(self) -> Edges:
        """The direct edges, and those that lie beyond a word that was left out. Where few could be, two."""
        gaps = _unsaid(self.direct)
        if len(gaps) <= _FEW:
            further = _unsaid(edge for gap in gaps for edge in _beyond(gap, gap.target.direct))
            gaps += further if len(further) <= 3 * _FEW else []
        return Edges(self.direct, gaps)


def _unsaid(edges: Iterable[Edge]) -> list[Edge]:
    """The same edges, passed with no word heard."""
    return [
        edge._replace(missing=(*edge.missing, edge.symbol), cost=edge.cost + price)
        for edge in edges
        if isinstance(edge.symbol, str)
        and (price := costs.missing(edge.symbol)) is not None
        and edge.cost + price <= _DEAREST_GAP
    ]


def _beyond(gap: Edge, edges: Iterable[Edge]) -> Iterator[Edge]:
    for symbol, fills, target, _, _ in edges:
        # However small the word that completes a list's value, it says which value was meant.
        cost = max(gap.cost, costs.MISSING_WORD) if fills else gap.cost
        # Dictation takes any words, so those that introduce it must have been said.
        if cost < costs.WORD or not isinstance(symbol, Dictation):
            yield Edge(symbol, gap.fills + fills, target, gap.missing, cost)


def _cheapest(edges: list[Edge]) -> list[Edge]:
    found: dict[tuple[Symbol, tuple[Fill, ...], Node], Edge] = {}
    for edge in sorted(edges, key=lambda edge: edge.cost):
        found.setdefault(edge[:3], edge)
    return list(found.values())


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
