"""Sentence files, loaded once and matched in many states."""

from functools import lru_cache
from pathlib import Path

from grammar.matching import loading
from grammar.matching.compiled import Compiled
from grammar.matching.matcher import Matcher
from grammar.scope import Scope


class Grammar:
    def __init__(self, contents: loading.Contents) -> None:
        self.intents = frozenset(contents.examples)
        self._examples = contents.examples
        compiled = Compiled(contents)
        self._matcher = lru_cache(maxsize=32)(lambda scope: Matcher(compiled, scope))

    @classmethod
    def load(cls, *paths: Path) -> "Grammar":
        """Merge hassil YAML files. Raises GrammarError."""
        return cls(loading.load(paths))

    def examples(self, intent: str) -> list[str]:
        return list(self._examples.get(intent, ()))

    def matcher(self, scope: Scope) -> Matcher:
        return self._matcher(scope)
