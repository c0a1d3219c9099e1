"""What a game shows on the table display. The page draws these shapes, and knows no game."""

from collections.abc import Sequence

from msgspec import Struct

from engine.command import Command
from grammar.scope import Name


class Press(Struct, frozen=True):
    """A button beside one thing. It carries its own meaning, since a thing's name may be any words."""

    label: str
    says: str
    command: Command


class Chip(Struct, frozen=True):
    """A tag to tap. A move is then said as its own sentence, "with", and what each tapped tag says."""

    name: str
    says: str
    weakness: bool = False
    burnt: bool = False


class Fact(Struct, frozen=True):
    label: str
    text: str = ""
    # Boxes drawn beside the text, which must say the same: how many are filled, and how many there are.
    track: tuple[int, int] | None = None
    chips: Sequence[Chip] = ()
    press: Press | None = None


class Panel(Struct, frozen=True):
    title: str
    facts: Sequence[Fact] = ()
    items: Sequence[str] = ()
    # A word or two that singles this panel out, such as "In the spotlight".
    badge: str = ""
    # The character whose sheet it is.
    owner: str = ""


class Stage(Struct, frozen=True):
    """One step along a route. Of its places, one is chosen on arrival."""

    places: Sequence[str]
    chosen: str = ""


class Route(Struct, frozen=True, tag="route"):
    """A token on the last chosen place, and a pursuer who shows a die's face."""

    title: str
    words: str
    stages: Sequence[Stage]
    # The pursuer starts at zero, one step before the first stage.
    pursuer: str
    position: int
    face: int


class Boxes(Struct, frozen=True, tag="boxes"):
    title: str
    words: str
    count: int
    marked: Sequence[int]


class Roll(Struct, frozen=True):
    label: str
    faces: Sequence[int]
    sides: int = 6


class View(Struct, frozen=True):
    """Nothing in it may be secret."""

    panels: Sequence[Panel]
    # Whole sentences, as a player would say them. Those that are not legal now are left out.
    buttons: Sequence[str]
    picture: Route | Boxes | None = None
    # Those of the buttons that take tags.
    moves: Sequence[str] = ()
    # For answers.yaml: what a question may choose among, where the grammar takes it as dictation.
    choices: Sequence[Name] = ()


def newest(items: Sequence[str], most: int) -> list[str]:
    """The newest first, and a count of the rest: a television cannot scroll."""
    older = len(items) - most
    return [*items[: -most - 1 : -1], *([f"and {older} older"] if older > 0 else [])]
