"""The series, and how far its creation has come."""

from collections.abc import Callable

from msgspec import Struct, field
from msgspec.structs import replace

from engine.city_of_mist.sheets import Character


class Gap(Struct, frozen=True):
    """A blank on the cards. `name` is a character, a player who has none, or empty for the crew."""

    part: str
    name: str = ""
    theme: str = ""


class Series(Struct):
    # Who the crew are, and what their City is like.
    concept: str = ""
    city: str = ""
    # How many Mythos themes each character is to start with.
    awareness: dict[str, int] = field(default_factory=dict)
    skipped: list[Gap] = field(default_factory=list)
    # The character or the theme that is being made while play goes on.
    making: Gap | None = None
    # Those who have left the crew keep their cards.
    absent: list[Character] = field(default_factory=list)

    def rename(self, follow: Callable[[str], str]) -> None:
        """Follow a change of name."""
        self.awareness = {follow(name): count for name, count in self.awareness.items()}
        self.follow(lambda gap: replace(gap, name=follow(gap.name)))
        for character in self.absent:
            character.player = follow(character.player)
            character.help = {follow(name): points for name, points in character.help.items()}
            character.hurt = {follow(name): points for name, points in character.hurt.items()}

    def follow(self, change: Callable[[Gap], Gap]) -> None:
        self.skipped = list(map(change, self.skipped))
        self.making = self.making and change(self.making)
