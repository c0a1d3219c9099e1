"""The grammar word by word, for a recognizer that searches the sound for whole commands."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from grammar.english import numbers
from grammar.matching.compiled import Compiled
from grammar.scope import Scope
from grammar.templates.graph import Node, Symbol
from grammar.templates.tree import Dictation, Names, Number, Template

# Any other number is left to the transcripts.
_USUAL_NUMBERS = (*range(21), 30, 50, 100)
_SHORT_FORMS = {"is": "'s", "us": "'s", "are": "'re", "am": "'m", "would": "'d", "will": "'ll", "plus": "+"}


class Ahead:
    """One place in the grammar, and what may be said from there."""

    def __init__(self, compiled: Compiled, scope: Scope, nodes: tuple[Node, ...]) -> None:
        self._compiled = compiled
        self._scope = scope
        self._edges = [edge for node in nodes for edge in node.direct]
        self.complete = any(
            isinstance(edge.symbol, Template) and edge.symbol.meaning.active(scope.question)
            for edge in self._edges
        )
        self.dictation = any(isinstance(edge.symbol, Dictation) for edge in self._edges)

    @cached_property
    def following(self) -> Mapping[str, "Ahead"]:
        """Each word or name that can come next, in every way that it might be written."""
        targets: dict[str, dict[Node, None]] = {}
        for edge in self._edges:
            for word in self._written(edge.symbol):
                targets.setdefault(word, {})[edge.target] = None
        places = {
            nodes: Ahead(self._compiled, self._scope, nodes) for nodes in set(map(tuple, targets.values()))
        }
        return {word: places[tuple(nodes)] for word, nodes in targets.items()}

    def _written(self, symbol: Symbol) -> Iterator[str]:
        if isinstance(symbol, Names):
            yield from (name.spoken for name in self._scope.names if name.list == symbol.list)
        elif isinstance(symbol, Number):
            for value in _USUAL_NUMBERS:
                yield from (str(value), numbers.spell(value)) if value in symbol.values else ()
        elif isinstance(symbol, str):
            yield symbol
            # A key may be no word at all: "bruised" is kept as "bruized".
            if symbol.isalpha() and (spelled := self._compiled.spellings.get(symbol, "")).isalpha():
                yield spelled.lower()
            if symbol.isdecimal():
                yield numbers.spell(int(symbol))
            elif symbol in _SHORT_FORMS:
                yield _SHORT_FORMS[symbol]
