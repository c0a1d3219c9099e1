"""What the mouth is given to say."""

from dataclasses import dataclass
from typing import Literal

Earcon = Literal["listening", "not_understood", "dice", "microphone_lost", "waiting", "private"]


@dataclass(frozen=True)
class Passage:
    """One or more sentences in one manner, after an optional short sound."""

    text: str
    earcon: Earcon | None = None
    # Slower, after a pause, over a low drone.
    dark: bool = False
