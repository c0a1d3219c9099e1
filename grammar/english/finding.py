"""Finding some words in a text as they sound, whatever their case, accents, figures or punctuation."""

import re
from functools import cached_property

from grammar.english.sounds import sound
from grammar.english.tokens import Token, tokenize

_ARTICLES = ("a", "an", "the")


class Words:
    def __init__(self, words: str) -> None:
        self._written = words.strip()

    def replaced(self, text: str, stand_in: str) -> str:
        for start, end in reversed(self._spans(text)):
            text = text[:start] + stand_in + text[end:]
        return text

    def are_in(self, text: str) -> bool:
        return bool(self._spans(text))

    def are_all_of(self, text: str) -> bool:
        rest = _heard(self.replaced(text, " "))
        return self.are_in(text) and all(token.key in _ARTICLES for token in rest)

    @cached_property
    def _sounds(self) -> tuple[str, str]:
        """With no spaces, since "rain drop" and "raindrop" are said alike: word by word, and as spelled."""
        keys = [token.key for token in _heard(self._written)]
        keys = keys[1:] if keys[1:] and keys[0] in _ARTICLES else keys
        return "".join(map(sound, keys)), "".join(keys)

    def _spans(self, text: str) -> list[tuple[int, int]]:
        said, spelled = self._sounds
        if not said:
            # Signs and pictures have no sound.
            return [found.span() for found in re.finditer(re.escape(self._written), text) if found[0]]
        tokens, spans = _heard(text), list[tuple[int, int]]()
        for at, first in enumerate(tokens):
            heard = letters = ""
            for last in tokens[at:] if not spans or first.start >= spans[-1][1] else ():
                heard, letters = heard + sound(last.key), letters + last.key
                if heard == said or letters == spelled:
                    spans.append((first.start, last.end))
                    break
                if not (said.startswith(heard) or spelled.startswith(letters)):
                    break
        return spans


def _heard(text: str) -> list[Token]:
    return [token for token in tokenize(text) if not token.dash]
