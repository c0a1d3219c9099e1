"""When the game or its question changed, and at whose word, so that a late answer can be told."""

import secrets
import time
from collections import deque

from lantern.conversation.session import Session

# Nobody has read a new question, or seen the buttons move, any sooner.
SECONDS_TO_NOTICE = 0.9


class Changes:
    def __init__(self) -> None:
        # A page that outlasts a restart must not find its old number in use.
        self.turn = secrets.randbits(40)
        self._state: object = None
        self._lately: deque[tuple[float, str]] = deque(maxlen=20)

    def note(self, session: Session, sender: str | None) -> None:
        """After each reply. With no `sender`, as for a script, nobody can have been in a race with it."""
        memory = session.saved.memory
        state = session.game, memory.offer, memory.private_offer, session.paused, session.asleep
        if state != self._state:
            self._state, self.turn = state, self.turn + 1
            if sender is not None:
                self._lately.append((time.monotonic(), sender))

    def is_late(self, sender: str, began: float, turn: int | None = None) -> bool:
        """For a sentence that was begun at that time, and under that turn if it came from a page."""
        overtaken = any(at > began - SECONDS_TO_NOTICE and other != sender for at, other in self._lately)
        return overtaken or turn not in (None, self.turn)
