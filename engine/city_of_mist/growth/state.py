"""What is remembered of the evening and the season."""

from collections.abc import Callable

from msgspec import Struct


class Season(Struct):
    def rename(self, follow: Callable[[str], str]) -> None:
        """Follow a change of name."""
