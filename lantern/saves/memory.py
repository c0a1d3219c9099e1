"""What the conversation keeps with a game, outside its steps, so that undo passes over it."""

from msgspec import Struct, field

from engine.command import Ask


class Offer(Struct, frozen=True):
    """A question of Lantern's that lapses at the next move."""

    text: str
    ask: Ask
    # Asked in place of carrying a command out, so that "undo" has nothing to reverse but the question.
    instead: bool = False
    # The question to go back to if the answer is no.
    earlier: "Offer | None" = None
    # It is only Lantern's guess at what was meant, so any other request drops it.
    doubt: bool = False


class Memory(Struct):
    offer: Offer | None = None
    # The last evening that has had its recap, and the prompts used since.
    evening: int = 1
    prompts: list[str] = field(default_factory=list)
    # What the table calls the game. It is never part of a file name, so any text is safe.
    name: str = ""
