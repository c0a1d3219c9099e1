"""From a sentence to a command: templates, repair and the decision whether to ask. See docs/grammars.md."""

from grammar.matching.grammar import Grammar
from grammar.matching.matcher import Matcher
from grammar.templates.errors import GrammarError

__all__ = ["Grammar", "GrammarError", "Matcher"]
