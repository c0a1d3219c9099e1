"""What is remembered from one move to the next."""

from collections.abc import Callable

from msgspec import Struct


class Action(Struct):
    def rename(self, follow: Callable[[str], str]) -> None:
        """Follow a change of name."""
