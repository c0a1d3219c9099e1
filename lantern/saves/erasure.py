"""What an erasure does to each text: one item goes whole, or some words go wherever they stand."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import count

from grammar.english.finding import Words
from grammar.kept import NAME, Kinds

ERASED = "something erased"
_STAND_IN = re.compile(rf"{ERASED}( \d+)?")


def is_erased(text: str) -> bool:
    return bool(_STAND_IN.fullmatch(text))


def folded(texts: Iterable[str]) -> set[str]:
    """A text gains a capital or a closing mark on its way from the command to the card."""
    return {text.casefold().rstrip(".?! ") for text in texts}


@dataclass
class Erasure:
    words: Words | None = None
    # Texts that go only where they are the whole text, and where one of their kind is kept.
    whole: dict[str, set[str]] = field(default_factory=dict)
    # People's names that stay, though they hold the words.
    spared: Collection[str] = ()
    # The texts of the game. Two names of a kind must not become one, so no stand-in repeats one of them.
    taken: list[tuple[Kinds, str]] = field(default_factory=list)
    _stand_ins: dict[str, str] = field(default_factory=dict)

    def takes(self, kinds: Kinds, text: str) -> bool:
        return self._is_listed(kinds, text) or self._reaches(kinds, text)

    def change(self, kinds: Kinds, text: str) -> str:
        if not self.takes(kinds, text):
            return text
        whole = self.takes_whole(kinds, text)
        key = text.casefold() if whole else text
        if key not in self._stand_ins:
            new = self.words.replaced(text, ERASED) if self.words and not whole else ERASED
            used = {other for others, other in self.taken if others & kinds}
            numbered = (f"{new} {number}" if number > 1 else new for number in count(1))
            self._stand_ins[key] = next(each for each in numbered if each not in used)
        self.taken.append((kinds, self._stand_ins[key]))
        return self._stand_ins[key]

    def takes_whole(self, kinds: Kinds, text: str) -> bool:
        by_words = self.words and self._reaches(kinds, text) and self.words.are_all_of(text)
        return self._is_listed(kinds, text) or bool(by_words)

    def _is_listed(self, kinds: Kinds, text: str) -> bool:
        return any(
            folded([text]) <= texts for kind, texts in self.whole.items() if kind in kinds or not kinds
        )

    def _reaches(self, kinds: Kinds, text: str) -> bool:
        spared = NAME in kinds and text in self.spared
        return not spared and not is_erased(text) and self.words is not None and self.words.are_in(text)
