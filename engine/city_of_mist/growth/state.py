"""What is remembered of the evening and the season. An empty `name` stands for the whole crew."""

from collections.abc import Callable

from msgspec import Struct, field

from engine.city_of_mist.sheets import Kind, Nemesis


class Owed(Struct):
    """An improvement that is earned and not yet chosen."""

    name: str
    theme: str
    # A nascent theme has no choice: it gains a power tag.
    tag_only: bool = False


class Vacancy(Struct):
    """A nascent theme that is due and not yet named."""

    name: str
    kind: Kind | None = None
    extra: bool = False


class Tonight(Struct):
    """The cinematic moves of one evening."""

    evening: int = 1
    voiceover: str = ""
    # What each character's Flashback brought; empty until that is chosen.
    flashbacks: dict[str, str] = field(default_factory=dict)
    # Whether the newest has its words.
    flashback_told: bool = False
    # Each character's activity in the present Montage.
    activities: dict[str, str] = field(default_factory=dict)
    credits: bool = False
    # In the credits: how often the crew has grown, and who has named a crewmate.
    crew_growth: int = 0
    bonded: list[str] = field(default_factory=list)


class Season(Struct):
    tonight: Tonight = field(default_factory=Tonight)
    goal: str = ""
    # The crew's own, from the shared themes that it has lost.
    nemeses: list[Nemesis] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    vacancies: list[Vacancy] = field(default_factory=list)
    # By character: Moments of Evolution to choose, and Help or Hurt points to place.
    evolutions_owed: dict[str, int] = field(default_factory=dict)
    points_owed: dict[str, int] = field(default_factory=dict)

    def on(self, evening: int) -> Tonight:
        """An earlier evening's record counts for nothing."""
        return self.tonight if self.tonight.evening == evening else Tonight(evening)

    def rename(self, follow: Callable[[str], str]) -> None:
        """Follow a change of name."""
        tonight = self.tonight
        tonight.voiceover = follow(tonight.voiceover)
        tonight.flashbacks = {follow(name): gain for name, gain in tonight.flashbacks.items()}
        tonight.activities = {follow(name): activity for name, activity in tonight.activities.items()}
        tonight.bonded = list(map(follow, tonight.bonded))
        self.evolutions_owed = {follow(name): count for name, count in self.evolutions_owed.items()}
        self.points_owed = {follow(name): count for name, count in self.points_owed.items()}
        for owed in self.owed:
            owed.name = follow(owed.name)
        for vacancy in self.vacancies:
            vacancy.name = follow(vacancy.name)
