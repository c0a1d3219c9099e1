"""What every game keeps, whatever its rules."""

from collections.abc import Callable
from itertools import filterfalse
from typing import TypeVar

from msgspec import Struct, field

from engine.command import Command
from engine.dice import Chance

T = TypeVar("T")
# Whether a text is all that is left of one that was erased.
Gone = Callable[[str], bool]


class Phrase(Struct, frozen=True):
    """The table's own words for a command."""

    text: str
    command: Command


class Extra(Struct):
    """A minor character, or a place."""

    name: str
    # What they are to the story, as in "the caretaker". May be empty.
    role: str = ""
    place: bool = False
    # What else was said of them as they were introduced: the whole sentence, if it has their name.
    detail: str = ""


class GameState(Struct, kw_only=True):
    phase: str
    chance: Chance
    evening: int = 1
    # True from "let's stop for tonight" until the next move.
    resting: bool = False
    own_dice: bool = False
    notes: list[str] = field(default_factory=list)
    # Those that the game master typed, which the room is not told.
    private_notes: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    # Nickname to name, and name to "she", "he" or "they".
    nicknames: dict[str, str] = field(default_factory=dict)
    pronouns: dict[str, str] = field(default_factory=dict)
    phrases: list[Phrase] = field(default_factory=list)
    extras: list[Extra] = field(default_factory=list)

    def people(self) -> list[str]:
        """Every player and character who has a name."""
        raise NotImplementedError

    def everyone(self) -> list[str]:
        """With the minor characters and places."""
        return [*self.people(), *(extra.name for extra in self.extras)]

    def extra(self, name: str) -> Extra | None:
        return next((extra for extra in self.extras if find(name, [extra.name])), None)

    def rename(self, old: str, new: str) -> None:
        raise NotImplementedError

    def forget(self, gone: Gone) -> None:
        """Drop each entry whose text has been erased. What others refer to by name keeps its stand-in."""
        for texts in (self.notes, self.private_notes, self.excluded):
            drop(texts, gone)
        drop(self.extras, lambda extra: gone(extra.name))
        for extra in self.extras:
            extra.role, extra.detail = unless(gone, extra.role), unless(gone, extra.detail)
        self.nicknames = {nick: name for nick, name in self.nicknames.items() if not gone(nick)}
        self.phrases = [
            phrase
            for phrase in self.phrases
            if not any(gone(str(text)) for text in (phrase.text, *phrase.command.slots.values()))
        ]

    def open_scene(self, heading: str) -> None:
        """Let go of what lasts for one scene. The heading may be empty."""

    def forget_all_but(self, names: list[str]) -> None:
        """Drop the nicknames and pronouns of everyone else."""
        self.nicknames = {nick: name for nick, name in self.nicknames.items() if name in names}
        self.pronouns = {name: given for name, given in self.pronouns.items() if name in names}


def drop(entries: list[T], gone: Callable[[T], bool]) -> None:
    entries[:] = filterfalse(gone, entries)


def unless(gone: Gone, text: str) -> str:
    return "" if gone(text) else text


def find(text: str, among: list[str]) -> str | None:
    """The entry that equals the text in any letter case."""
    folded = text.casefold()
    return next((entry for entry in among if entry.casefold() == folded), None)
