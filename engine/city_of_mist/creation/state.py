"""The series, and how far its creation has come."""

from collections.abc import Callable

from msgspec import Struct


class Series(Struct):
    def rename(self, follow: Callable[[str], str]) -> None:
        """Follow a change of name."""
