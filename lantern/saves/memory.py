"""What the conversation keeps with a game, outside its steps, so that undo passes over it."""

import re

from msgspec import Struct, field
from msgspec.structs import replace

from engine.command import Ask
from grammar.audience import Source
from grammar.english.finding import Words
from grammar.kept import Kept
from lantern.saves.erasure import Erasure, is_erased

GAME_NAME = "name of the game"
SET_ASIDE = "something set aside"


class Offer(Struct, frozen=True):
    """A question of Lantern's that lapses at the next move."""

    text: str
    ask: Ask
    # Asked in place of carrying a command out, so that "undo" has nothing to reverse but the question.
    instead: bool = False
    # The question to go back to if the answer is no.
    earlier: "Offer | None" = None
    # It is only a guess at what was meant, or a wish to hear a voice, so any other request drops it.
    doubt: bool = False
    # For the terminal, if the text leaves out words that were typed behind the screen.
    printed: str = ""


class Dictated(Struct, frozen=True):
    """What one command gave of one kind of text, whether or not it came into play."""

    kind: str
    texts: list[str]
    # The wordings that it corrected.
    earlier: list[str] = field(default_factory=list)
    # The room has not heard it.
    private: bool = False
    # The step at the head just afterwards.
    step: int = -1


class Memory(Struct):
    offer: Offer | None = None
    # The last evening that has had its recap, and the prompts and explanations given since.
    evening: int = 1
    prompts: list[str] = field(default_factory=list)
    explained: list[str] = field(default_factory=list)
    # What the table calls the game. It is never part of a file name, so any text is safe.
    name: str = ""
    # A question to the game master, which other lines pass by, and where it was raised.
    private_offer: Offer | None = None
    private_source: Source = Source.TERMINAL
    # The last few, the newest last.
    dictated: list[Dictated] = field(default_factory=list)
    # Those that Lantern has offered to erase, until each has its answer. The last is asked about first.
    carded: list[Dictated] = field(default_factory=list)
    # Whether the table has been told that Lantern can learn voices.
    voices_offered: bool = False

    def veiled(self, text: str) -> str:
        """Without the words that may be about to be erased."""
        for words in (words for item in self.carded for words in (*item.texts, *item.earlier)):
            text = Words(words).replaced(text, SET_ASIDE)
        return re.sub(rf"(?i)\b(an?|the) (?={SET_ASIDE})", "", text)

    def erased(self, erasure: Erasure, kept: Kept) -> "Memory":
        def left(kind: str, texts: list[str]) -> list[str]:
            changed = (erasure.change(frozenset([kind]), text) for text in texts)
            return [text for text in changed if not is_erased(text)]

        def items(held: list[Dictated]) -> list[Dictated]:
            changed = (
                replace(each, texts=left(each.kind, each.texts), earlier=left(each.kind, each.earlier))
                for each in held
            )
            return [each for each in changed if each.texts]

        def unless_taken(offer: Offer | None) -> Offer | None:
            return None if any(erasure.takes(*place) for place in kept.texts(offer)) else offer

        return replace(
            self,
            offer=unless_taken(self.offer),
            private_offer=unless_taken(self.private_offer),
            name="".join(left(GAME_NAME, [self.name])),
            dictated=items(self.dictated),
            carded=items(self.carded),
        )
