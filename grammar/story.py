"""A game's story as beats: single sentences that give back what the table said and what the rules did."""

from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    # A Moment, a scene or a Phase opens. The text is its title, and the table's heading is added to it.
    SCENE = auto()
    # What set the story going. Every recap begins with it.
    PREMISE = auto()
    # A new Chapter, an ending, a lost theme, a Child spotted.
    TURNING_POINT = auto()
    # Someone is hurt, scarred or overcome.
    HARM = auto()
    # A Shadow, a clue, a place, an answer.
    FIND = auto()
    # The table's own words: a note, a minor character, the reason for a love.
    TOLD = auto()
    # A roll and its result. Stakes that were said are told with it.
    ROLL = auto()
    # It belongs in the written story, but never in a recap.
    DETAIL = auto()


@dataclass(frozen=True)
class Beat:
    # It must make sense by itself, a week later. Nothing in it may be secret.
    text: str
    kind: Kind = Kind.DETAIL
    # What it is of, such as ("shadow", "red shoes") or ("scar", "Tom"). A recap tells the last of each.
    subject: tuple[str, ...] = ()
    # If a scene opens straight after it, it belongs to that one.
    prelude: bool = False
    # Everyday words for the game's own, by which people will ask for it. They are never said.
    gloss: str = ""
    # What the last part of its subject is to the story, as in "the caretaker" or "brother".
    role: str = ""


@dataclass(frozen=True)
class Amendment:
    """The table has corrected a mistake in the earlier beats of this subject."""

    subject: tuple[str, ...]
    # The right words for the subject's last part. With none, those beats never happened.
    now: str = ""
    # Only the newest of them was wrong.
    newest: bool = False


Telling = Beat | Amendment
