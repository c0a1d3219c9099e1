"""What a player asked for, apart from how it was worded."""

from typing import Any

from msgspec import Struct


class Command(Struct, frozen=True):
    intent: str
    slots: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies an empty default)
