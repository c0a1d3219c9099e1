"""What the mouth is given to say."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from voice.sounds import Sound

Earcon = Literal["listening", "not_understood", "dice", "microphone_lost", "waiting", "private"]


@dataclass(frozen=True)
class Passage:
    """One or more sentences in one manner, after an optional short sound."""

    text: str
    earcon: Earcon | None = None
    # Slower, after a pause, over a low drone.
    dark: bool = False
    # It carries on in the manner of the one before, so the dark needs no new pause.
    goes_on: bool = False
    # In seconds, at any speed: the silence before the next passage, and the least time from start to start.
    pause: float = 0.0
    lasts: float = 0.0
    # It is meant for the storyteller.
    tale: bool = False
    # The storyteller's sound of each piece, if it is to say them.
    told: tuple["Sound", ...] = ()
