"""What is remembered from one move to the next."""

from collections.abc import Callable

from msgspec import Struct, field

from engine.city_of_mist.sheets import Status
from engine.state import Gone, drop, unless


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


class Landing(Struct):
    """The status that a hit gave, which a later choice may still make harder."""

    # One of these two took it.
    name: str
    danger: str
    status: str
    tier: int
    # Their statuses on either side of it. Any later change makes it final.
    before: list[Status]
    after: list[Status]
    member: bool = False


class Hit(Struct):
    """The last hit, if it brought a status or a choice. Nothing waits for either."""

    name: str
    move: str
    evening: int
    # Of the status that it gives.
    tier: int
    picks: int
    effects: list[str] = field(default_factory=list)
    landed: bool = False
    landing: Landing | None = None

    @property
    def picks_left(self) -> int:
        return max(self.picks - len(self.effects), 0)

    @property
    def always_inflicts(self) -> bool:
        """After the other moves, the status is one of the choices."""
        return self.move == "hit_with_all_youve_got"

    @property
    def status_is_due(self) -> bool:
        return not self.landed and (self.always_inflicts or "inflict" in self.effects)

    @property
    def owes_a_status(self) -> bool:
        """It is due, or may yet be chosen."""
        return self.status_is_due or (not self.landed and self.picks_left > 0)

    def land(self, landing: Landing | None) -> None:
        self.landed, self.landing = True, landing
        if not self.always_inflicts and "inflict" not in self.effects:
            self.effects.append("inflict")


class Inquiry(Struct):
    """The Clue that was last spent."""

    name: str
    # How many more were spent with it, and have no question yet.
    spare: int = 0
    question: str = ""
    answer: str = ""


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
    hit: Hit | None = None
    inquiry: Inquiry | None = None

    def open_hit(self, evening: int) -> Hit | None:
        return self.hit if self.hit and self.hit.evening == evening else None

    def owing(self, evening: int) -> Hit | None:
        """The hit that can still give its status."""
        hit = self.open_hit(evening)
        return hit if hit and hit.owes_a_status else None

    def forget(self, gone: Gone) -> None:
        if self.hit and (landing := self.hit.landing):
            names = (each.name for each in (*landing.before, *landing.after))
            if any(map(gone, (landing.name or landing.danger, landing.status, *names))):
                self.hit.landing = None
        if inquiry := self.inquiry:
            inquiry.question, inquiry.answer = unless(gone, inquiry.question), unless(gone, inquiry.answer)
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
        for each in (self.hit, self.hit and self.hit.landing, self.inquiry):
            if each:
                each.name = follow(each.name)
        for hand in self.hands:
            hand.name, hand.crewmate = follow(hand.name), follow(hand.crewmate)
