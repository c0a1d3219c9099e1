"""From a sentence to a command: templates, repair and the decision whether to ask. See docs/grammars.md."""

from grammar.matching.errors import GrammarError
from grammar.matching.grammar import Grammar
from grammar.matching.matcher import Matcher

__all__ = ["Grammar", "GrammarError", "Matcher"]
