"""What is behind the MC's screen."""

from msgspec import Struct

from engine.city_of_mist.sheets import Status


class Screen(Struct):
    def known_statuses(self) -> list[tuple[str, Status]]:
        """Each revealed Danger's name with each status of its that the table knows."""
        return []
