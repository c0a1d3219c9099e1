"""The sheets and the Path."""

from typing import Literal

from msgspec import Struct, field

from engine.outcomes import Refusal
from engine.state import GameState, Gone, drop, find, unless

EPILOGUE = 5
STATIONS = {
    1: ("Malkuth",),
    2: ("Hod", "Yesod", "Netzah"),
    3: ("Tiphereth", "Geburah", "Chesed"),
    4: ("Binah", "Daat", "Chochmah"),
    5: ("Kether",),
}
DEGREES_OF_SEPARATION = {1: 2, 2: 1, 3: 0, 4: 0, 5: 0}

Scar = Literal["despondent", "frantic", "broken"]
SCARS: tuple[Scar, ...] = ("despondent", "frantic", "broken")
Card = Literal["obsession", "compulsion", "addiction", "anxiety", "phobia", "disorientation"]
CARDS: tuple[Card, ...] = ("obsession", "compulsion", "addiction", "anxiety", "phobia", "disorientation")
Key = Literal["flee", "direct_action", "discovery", "no_easy_way_out"]
Fate = Literal["easy_way_out", "worse_than_death", "lure_of_darkness", "tortured_life", "deep_scars"]


class LovedOne(Struct):
    name: str
    scar: Scar | None = None
    # In the table's words, such as "brother" and "because he raised her".
    relation: str = ""
    reason: str = ""

    def is_a(self, relation: str) -> bool:
        """A little brother is a brother too."""
        return f" {self.relation}".casefold().endswith(f" {relation}".casefold())


class Neurosis(Struct):
    card: Card
    line: int = 1
    detail: str = ""


class TouchedOne(Struct):
    name: str
    # The player's seat in Troupe play; None when the whole table shares this Touched One.
    seat: int | None = None
    # None until asked; empty if skipped.
    profession: str | None = None
    loved_ones: list[LovedOne] = field(default_factory=list)
    unease: int = 0
    neurosis: Neurosis | None = None
    key: Key | None = None
    fate: Fate | None = None
    # Their own call to action, where it is not the shared one.
    call: str = ""

    @property
    def neurosis_line(self) -> int:
        return self.neurosis.line if self.neurosis else 0


class Player(Struct):
    name: str
    away: bool = False


class Menace(Struct):
    # Zero is its own Station, one step before Chapter 1.
    position: int = 0
    face: int = 1


class Moment(Struct):
    """What counts only until the present Moment ends."""

    opens_chapter: bool = False
    reused: bool = False
    new_shadows: int = 0
    key_turned: bool = False
    # The Touched Ones whose Neurosis has been forced.
    forced: list[int] = field(default_factory=list)

    @property
    def touched(self) -> bool:
        return self.reused or self.new_shadows > 0


class Victim(Struct):
    seat: int
    touched_one: int
    loved_one: int


class Failure(Struct):
    touched_one: int
    highest: int
    # Those, helpers included, for whom accepting it means No Easy Way Out.
    in_peril: list[int]
    key: Key | None

    @property
    def peril(self) -> bool:
        return bool(self.in_peril)


class Contest(Struct):
    touched_ones: list[int]
    pools: list[int]
    # Those for whom failure means No Easy Way Out.
    in_peril: list[int]
    winner: int | None = None
    # They roll with the first.
    helpers: list[int] = field(default_factory=list)

    @property
    def doomed(self) -> list[int]:
        return [index for index in self.in_peril if index != self.winner]


class Game(GameState, kw_only=True):
    players: list[Player] = field(default_factory=list)
    troupe: bool = False
    touched_ones: list[TouchedOne] = field(default_factory=list)
    setting: str = ""
    catalyst: str | None = None
    call: str | None = None
    topics_asked: bool = False
    stations: list[str] = field(default_factory=lambda: list(STATIONS[1]))
    menace: Menace = field(default_factory=Menace)
    shadows: list[str] = field(default_factory=list)
    active: int = 0
    moment: Moment = field(default_factory=Moment)
    # The next Moment framed is the Chapter's first.
    chapter_unopened: bool = True
    victim: Victim | None = None
    failure: Failure | None = None
    contest: Contest | None = None
    # What is still owed before the next Moment: No Easy Way Out for these Touched Ones, and a Menace roll.
    doomed: list[int] = field(default_factory=list)
    menace_due: bool = False
    ending: Literal["grim", "empty_victory"] | None = None

    @property
    def chapter(self) -> int:
        return len(self.stations)

    @property
    def steps_behind(self) -> int:
        return self.chapter - self.menace.position

    @property
    def active_player(self) -> str | None:
        return self.players[self.active].name if self.players else None

    @property
    def present(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.away]

    @property
    def loved_ones(self) -> list[LovedOne]:
        return [loved for touched in self.touched_ones for loved in touched.loved_ones]

    def played_by(self, seat: int) -> TouchedOne | None:
        return next((touched for touched in self.touched_ones if touched.seat in (None, seat)), None)

    def takes_turns(self, seat: int) -> bool:
        touched = self.played_by(seat)
        return not self.players[seat].away and touched is not None and touched.key is None

    def next_seat(self) -> int | None:
        """Clockwise from the active player, past anyone who is away or whose story is told."""
        count = len(self.players)
        seats = ((self.active + ahead) % count for ahead in range(1, count + 1))
        return next((seat for seat in seats if self.takes_turns(seat)), None)

    def seat_of(self, name: str) -> int:
        names = [player.name for player in self.players]
        found = find(name, names)
        if found is None:
            raise Refusal("unknown_name", name=name)
        return names.index(found)

    def touched_one(self, name: str | None = None) -> TouchedOne:
        """The one named, or else the active player's."""
        if name is None:
            touched = self.played_by(self.active)
        else:
            touched = next((one for one in self.touched_ones if find(name, [one.name])), None)
        if touched is None:
            raise Refusal("unknown_name", name=name) if name else Refusal("no_touched_one")
        return touched

    def loved_one(self, name: str, whose: TouchedOne | None = None) -> LovedOne:
        """By name or by relation. Two may each love a Tom: `whose`, or the active player's, is first."""
        own = whose or self.played_by(self.active)
        first = own.loved_ones if own else []
        for loved in (*first, *self.loved_ones):
            if find(name, [loved.name]):
                return loved
        for group in (first, self.loved_ones):
            if len(kin := [loved for loved in group if loved.is_a(name)]) == 1:
                return kin[0]
        raise Refusal("unknown_name", name=name)

    def people(self) -> list[str]:
        return [person.name for person in self._persons()]

    def rename(self, old: str, new: str) -> None:
        for person in self._persons():
            if person.name == old:
                person.name = new

    def forget(self, gone: Gone) -> None:
        super().forget(gone)
        self.moment.new_shadows -= sum(map(gone, self.shadows[::-1][: self.moment.new_shadows]))
        drop(self.shadows, gone)
        self.setting = unless(gone, self.setting)
        self.catalyst, self.call = (text and unless(gone, text) for text in (self.catalyst, self.call))
        for touched in self.touched_ones:
            touched.profession = touched.profession and unless(gone, touched.profession)
            touched.call = unless(gone, touched.call)
            if touched.neurosis:
                touched.neurosis.detail = unless(gone, touched.neurosis.detail)
        for loved in self.loved_ones:
            loved.relation, loved.reason = unless(gone, loved.relation), unless(gone, loved.reason)

    def _persons(self) -> list[Player | TouchedOne | LovedOne]:
        return [*self.players, *self.touched_ones, *self.loved_ones]
