"""All that a game of The Hiding Phase remembers."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from engine.outcomes import Refusal
from engine.state import GameState, Gone, drop, find, unless

BOXES = range(1, 7)
TONES = ("Glum", "Jovial")

Ending = Literal["found", "spotted", "stymie", "revealed", "captured", "slipped_away", "called_off"]
SPOTTED: tuple[Ending, ...] = ("found", "spotted", "stymie")
Card = Literal["morale", "mystery"]


class Die(Struct, frozen=True):
    tone: str
    face: int
    # Where it landed: a box, OFF_THE_BOARD, or None if the table had no need to say.
    box: int | None = None


OFF_THE_BOARD = 0


class Feat(Struct):
    child: str
    text: str
    # Its own Tone, if it has one, as a place among the Tones, whose names may change.
    die: int | None = None
    uses: int = 0


class Game(GameState, kw_only=True):
    children: list[str] = field(default_factory=list)
    # Who has the dice, and who threw last or ended the Phase.
    holder: str = ""
    thrower: str = ""
    tones: tuple[str, str] = TONES
    # None after a tied opening roll, until the Authority chooses.
    overtone: str | None = None
    thunder: str = ""
    cloud: str = ""
    phases_begun: int = 0
    marked: list[int] = field(default_factory=list)
    # Boxes whose marker the last thrower may still add or remove.
    choices: list[int] = field(default_factory=list)
    # The dice of a bad landing, higher first, until it is accepted or a Feat has placed its marker.
    exposed: tuple[Die, Die] | None = None
    # The last throw dispersed the Cloud, so the dice may go back to the Authority.
    dispersed: bool = False
    # The dice moved on by themselves, so that a bare "pass the dice" must not skip a Child.
    just_passed: bool = False
    # How many Feats each Child has used, named or not.
    feats: dict[str, int] = field(default_factory=dict)
    named_feats: list[Feat] = field(default_factory=list)
    captives: list[str] = field(default_factory=list)
    morales: list[str] = field(default_factory=list)
    mysteries: list[str] = field(default_factory=list)
    # How many of each the dice have called for that nobody has dictated yet.
    unwritten: dict[Card, int] = field(default_factory=dict)
    # The one that the last throw called for, until it is dictated.
    fresh_card: Card | None = None
    ending: Ending | None = None

    @property
    def free(self) -> list[int]:
        return [box for box in BOXES if box not in self.marked]

    @property
    def under_way(self) -> bool:
        return self.phase in ("hiding", "exposed")

    def feats_of(self, child: str) -> list[Feat]:
        return [feat for feat in self.named_feats if feat.child == child]

    def tone_of(self, feat: Feat) -> str | None:
        return None if feat.die is None else self.tones[feat.die]

    def cards(self, card: Card) -> list[str]:
        return self.morales if card == "morale" else self.mysteries

    def child(self, name: str) -> str:
        if (child := find(name, self.children)) is None:
            raise Refusal("unknown_name", name=name)
        return child

    def after(self, child: str) -> str:
        return self.children[(self.children.index(child) + 1) % len(self.children)]

    def tone(self, name: str) -> str:
        if (tone := find(name, list(self.tones))) is None:
            raise Refusal("unknown_tone", first=self.tones[0], second=self.tones[1])
        return tone

    def other_tone(self, tone: str) -> str:
        return self.tones[1 - self.tones.index(tone)]

    def people(self) -> list[str]:
        return list(self.children)

    def forget(self, gone: Gone) -> None:
        super().forget(gone)
        drop(self.morales, gone)
        drop(self.mysteries, gone)
        drop(self.named_feats, lambda feat: gone(feat.text))
        self.thunder, self.cloud = unless(gone, self.thunder), unless(gone, self.cloud)
        # A die must be called something, so it takes a usual name that is free.
        free = (tone for tone in TONES if not find(tone, list(self.tones)))
        names = {tone: next(free) if gone(tone) else tone for tone in self.tones}
        self.tones = names[self.tones[0]], names[self.tones[1]]
        self.overtone = self.overtone and names[self.overtone]
        if self.exposed:
            high, low = (replace(die, tone=names[die.tone]) for die in self.exposed)
            self.exposed = high, low

    def rename(self, old: str, new: str) -> None:
        def follow(name: str) -> str:
            return new if name == old else name

        self.children = list(map(follow, self.children))
        self.holder, self.thrower = follow(self.holder), follow(self.thrower)
        self.feats = {follow(child): count for child, count in self.feats.items()}
        self.captives = list(map(follow, self.captives))
        for feat in self.named_feats:
            feat.child = follow(feat.child)
