"""What is remembered from one move to the next."""

from collections.abc import Callable

from msgspec import Struct, field

from engine.city_of_mist.sheets import Status
from engine.state import Gone, drop


class Blow(Struct):
    """A status that was just recorded, and that Face Danger may still soften."""

    status: str
    tier: int
    evening: int
    # The character's statuses on either side of it. Any later change makes it final.
    before: list[Status]
    after: list[Status]


class Kinship(Struct):
    """The table's word on whether two statuses lie on one spectrum."""

    status: str
    other_status: str
    stacks: bool


class Hand(Struct):
    """Help or Hurt that waits for a crewmate's next move."""

    name: str
    crewmate: str
    amount: int


class Action(Struct):
    # These two are by character.
    blows: dict[str, Blow] = field(default_factory=dict)
    dynamite: dict[str, list[str]] = field(default_factory=dict)
    kinships: list[Kinship] = field(default_factory=list)
    hands: list[Hand] = field(default_factory=list)
    moves_made: list[str] = field(default_factory=list)
    # Who made the last move, and with which tags.
    mover: str = ""
    tags: list[str] = field(default_factory=list)

    def forget(self, gone: Gone) -> None:
        self.blows = {name: blow for name, blow in self.blows.items() if not gone(blow.status)}
        for blow in self.blows.values():
            for statuses in (blow.before, blow.after):
                drop(statuses, lambda status: gone(status.name))
        drop(self.kinships, lambda each: gone(each.status) or gone(each.other_status))
        drop(self.tags, gone)

    def rename(self, follow: Callable[[str], str]) -> None:
        """Follow a change of name."""
        self.blows = {follow(name): blow for name, blow in self.blows.items()}
        self.dynamite = {follow(name): moves for name, moves in self.dynamite.items()}
        self.mover = follow(self.mover)
        for hand in self.hands:
            hand.name, hand.crewmate = follow(hand.name), follow(hand.crewmate)
