"""Telling a question about some Danger or place that the room does not know, whether or not there is one."""

from collections.abc import Iterator

from grammar.english.kinds import FUNCTION_WORDS
from grammar.english.tokens import tokenize
from grammar.matching import Matcher
from grammar.matching.names import keys_of

_LONGEST_NAME = 3
_ASKING = ("ask_danger", "ask_location", "ask_leads", "list_found_clues")


def names_guessed(matcher: Matcher, text: str) -> Iterator[str]:
    """Each run of words in whose place a Danger or a location would make it a listed question, or a visit."""
    stand_ins = {
        name.list: name.spoken for name in matcher.scope.names if name.list in ("danger", "location")
    }
    tokens, known = tokenize(text), [set(keys_of(name.spoken)) for name in matcher.scope.names]
    for end in range(max(len(tokens) - 2, 2), len(tokens) + 1):
        for start in range(max(end - _LONGEST_NAME, 1), end):
            run = tokens[start:end]
            marked = tokens[start - 1].key == "the" or text[run[0].start].isupper()
            said = {token.key for token in run}
            if not marked or said & FUNCTION_WORDS or any(said <= name or name <= said for name in known):
                continue
            for stand_in in stand_ins.values():
                sentence = text[: run[0].start] + stand_in + text[run[-1].end :]
                command = matcher.listed(sentence) if matcher.is_listed(sentence) else None
                if command and (command.intent in _ASKING or command.slots.get("visit")):
                    yield text[run[0].start : run[-1].end]
