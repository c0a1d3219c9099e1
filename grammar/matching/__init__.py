"""The proposers: templates with repair, cues, and learned examples. See docs/grammars.md."""

from grammar.matching.grammar import Grammar
from grammar.matching.matcher import Matcher
from grammar.templates.errors import GrammarError

__all__ = ["Grammar", "GrammarError", "Matcher"]
