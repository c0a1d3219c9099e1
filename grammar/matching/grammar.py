"""Sentence files, loaded once and matched in many states."""

from functools import lru_cache
from pathlib import Path

from grammar.matching.compiled import Compiled
from grammar.matching.matcher import Matcher
from grammar.matching.teaching import Teaching
from grammar.scope import Scope
from grammar.templates import loading


class Grammar:
    def __init__(self, contents: loading.Contents, teaching: Teaching | None = None) -> None:
        self.contents = contents
        self.intents = frozenset(contents.examples)
        compiled = Compiled(contents)
        self._matcher = lru_cache(maxsize=32)(lambda scope: Matcher(compiled, scope, teaching))

    @classmethod
    def load(cls, *paths: Path) -> "Grammar":
        """Merge hassil YAML files. Raises GrammarError."""
        return cls(loading.load(paths))

    def examples(self, intent: str) -> list[str]:
        return list(self.contents.examples.get(intent, ()))

    def matcher(self, scope: Scope) -> Matcher:
        return self._matcher(scope)
