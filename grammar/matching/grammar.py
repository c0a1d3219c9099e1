"""Sentence files, loaded once and matched in many states."""

from functools import lru_cache
from pathlib import Path

from engine.command import Command
from grammar.matching.compiled import Compiled
from grammar.matching.matcher import Matcher
from grammar.scope import Scope
from grammar.templates import loading, saying


class Grammar:
    def __init__(self, contents: loading.Contents) -> None:
        self.intents = frozenset(contents.examples)
        self._examples = contents.examples
        self._templates = contents.templates
        compiled = Compiled(contents)
        self._matcher = lru_cache(maxsize=32)(lambda scope: Matcher(compiled, scope))

    @classmethod
    def load(cls, *paths: Path) -> "Grammar":
        """Merge hassil YAML files. Raises GrammarError."""
        return cls(loading.load(paths))

    def examples(self, intent: str) -> list[str]:
        return list(self._examples.get(intent, ()))

    def say(self, command: Command) -> str | None:
        """A plain sentence for the command: an example that means just that, or else from its templates."""
        for example in self.examples(command.intent):
            if (match := self.matcher(Scope()).understand(example)) and match.command == command:
                return example
        return saying.say(command, self._templates)

    def matcher(self, scope: Scope) -> Matcher:
        return self._matcher(scope)
