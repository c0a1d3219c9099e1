"""What understanding is told of the conversation. It never changes, so the ear's thread may read it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.command import Ask, Command
from grammar.scope import Name, Role

REFUSED = "refused"
# The slots that say whom a command is about.
SUBJECTS = ("name", "child", "player", "danger")


@dataclass(frozen=True)
class Speaker:
    player: str
    # From a seat, even a command with no "I" is about the player's character.
    seated: bool


@dataclass(frozen=True)
class Recent:
    # The characters and Dangers of the last turn that named any.
    people: tuple[Name, ...] = ()
    # Every name of the last few turns, the newest first.
    names: tuple[Name, ...] = ()
    # The last request that was carried out, and the guesses that Lantern has just offered, with their words.
    command: Command | None = None
    offered: tuple[tuple[str, tuple[Command, ...]], ...] = ()


@dataclass(frozen=True)
class Situation:
    ask: Ask | None = None
    recent: Recent = field(default_factory=Recent)
    # The characters, and the one who is meant when nobody is named.
    characters: tuple[Name, ...] = ()
    subject: str | None = None
    pronouns: Mapping[str, str] = field(default_factory=dict)
    grave: frozenset[str] = frozenset()
    # A trial run: the game afterwards, REFUSED, or None where that cannot be told.
    outcome: Callable[[Sequence[Command]], object] = lambda _: None
    # As `Language` has them.
    complete: Callable[[Command], Command] = lambda command: command
    aimed: Callable[[Command, Name], Command] = lambda command, _: command
    roles: Mapping[str, Role] = field(default_factory=dict)
    of_the_case: frozenset[str] = frozenset()
    staked: frozenset[str] = frozenset()
    keeping: frozenset[str] = frozenset()
    detailed: frozenset[tuple[str, str]] = frozenset()
    choices: tuple[Command, ...] = ()
    speaker: Speaker | None = None
