"""What the matcher is told about the present state, and what it hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.command import Command


class Prominence(Enum):
    """How early a name stands in a recognizer's short vocabulary."""

    FIRST = auto()
    RECENT = auto()
    LAST = auto()


class Role(Enum):
    """What the person named in a command is to it, where they are not the one who acts."""

    # With no name, it is about the whole table or scene.
    SHARED = auto()
    # They are given the turn.
    TURN = auto()
    # It is done to them, so "I" may well be doing it to another.
    TARGET = auto()


@dataclass(frozen=True)
class Name:
    """One way to say one entry of a list that the game fills, such as a nickname for a player."""

    list: str
    spoken: str
    value: str
    rank: Prominence = Prominence.FIRST


@dataclass(frozen=True)
class Taught:
    """The table's own words for a whole command."""

    spoken: str
    command: Command = field(hash=False)


@dataclass(frozen=True)
class Scope:
    """The state of play as language sees it. Equal scopes share one matcher."""

    names: tuple[Name, ...] = ()
    # Intents that are legal now; None means all. Others are still recognized, so that they can be refused.
    legal: frozenset[str] | None = None
    # The kind of Lantern's open question. It switches on sentences with `requires_context: {question: …}`.
    question: str | None = None
    # Intents that answer the open question, and so need no wake phrase just after it.
    answers: frozenset[str] = frozenset()
    taught: tuple[Taught, ...] = ()


# The evidence that holds the examples' own probability for a proposal.
SHARE = "share"
# In a slot, for every character in turn.
EVERYONE = "*"


@dataclass(frozen=True)
class Pointer:
    """In a slot, for "it" or "that one": the entry of these lists that was last spoken of."""

    lists: tuple[str, ...]


@dataclass(frozen=True)
class Proposal:
    """One thing that a sentence may mean. Whether to believe it is decided elsewhere."""

    commands: tuple[Command, ...]
    # By the names in lantern/understanding/weights.yaml.
    evidence: Mapping[str, float]
    # The sentence after repair, as it would have been spoken: what to score against the sound.
    sentence: str
    # Zero for an exact fit; more for every word repaired, skipped or missing.
    cost: float
    # Its first command before references were resolved, once they are.
    as_said: Command | None = None
