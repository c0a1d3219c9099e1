"""A sentence as the learned models see it: the table's own names and all numbers stand for their sort."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar.english.sounds import stem
from grammar.english.tokens import Token
from grammar.scope import Name

NUMBER = "number"
PERSON = "who"
# What the encoder reads in place of a name. A sort that is not here keeps its own words.
STAND_INS = {
    PERSON: "alex",
    "loved": "her brother",
    "shadow": "omen",
    "trade": "nurse",
    "station": "eden",
    "tag": "skill",
    "theme": "theme card",
    "themebook": "archetype",
    "danger": "monster",
    "place": "warehouse",
    "tone": "blue",
}


@dataclass(slots=True)
class Word:
    # The tokens that it covers.
    start: int
    end: int
    stem: str
    spoken: str
    after_pause: bool
    capital: bool
    sort: str = ""
    # Only a part of the name was said, or a word that may as well mean itself.
    partly: bool = False
    names: tuple[Name, ...] = ()

    @classmethod
    def of(cls, text: str, tokens: Sequence[Token], at: int) -> "Word":
        token = tokens[at]
        # A sentence's first capital tells nothing.
        capital = at > 0 and text[token.start].isupper() and token.key != "i"
        sort = NUMBER if token.numeric else ""
        return cls(at, at + 1, stem(token.key), token.spoken, token.after_pause, capital, sort)

    @property
    def masked(self) -> str:
        return f"<{self.sort}>" if self.sort else self.stem

    @property
    def plain(self) -> str:
        return self.masked if self._replaced else self.stem

    @property
    def shown(self) -> str:
        return STAND_INS[self.sort] if self._replaced else self.spoken

    @property
    def _replaced(self) -> bool:
        return self.sort in STAND_INS and not self.partly


@dataclass
class Wording:
    words: list[Word]
    asks: bool

    def shown(self) -> list[str]:
        """One piece for each word, and then the closing mark."""
        pieces = [word.shown for word in self.words]
        for at, word in enumerate(self.words[1:]):
            # A name's own "'s", which the name's stand-in does not carry.
            if not word.spoken and word.stem == "is" and self.words[at].sort in STAND_INS:
                pieces[at] += "'s"
            pieces[at] += "," * word.after_pause
        return [*pieces, "?" * self.asks]
