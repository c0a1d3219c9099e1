"""Keeps Lantern from hearing itself: deaf while it speaks, and for as long after as its echo is late."""

import math

_LATEST_ECHO = 0.45
# Speech at the microphone this near the end of a reply may be the reply itself.
_RECENT = 1.0


class Deafness:
    """The delay of the echo is the time from the start of a reply to the first speech at the microphone.

    With headphones there is none, so an answer is heard from the instant that the question ends.
    """

    def __init__(self) -> None:
        self._delay = _LATEST_ECHO
        self._reply_start: float | None = None
        self._measuring = False
        self._last_voiced = self._until = -math.inf

    def covers(self, now: float, speaking: bool, voiced: bool) -> bool:
        """Call for every frame, in order. True when the frame may hold Lantern's own voice."""
        if speaking and self._reply_start is None:
            self._reply_start = now
            # Someone who is already talking would pass for an echo with no delay.
            self._measuring = not voiced and now - self._last_voiced > _LATEST_ECHO
        if self._reply_start is not None:
            if voiced and self._measuring:
                self._delay, self._measuring = min(now - self._reply_start, _LATEST_ECHO), False
            if not speaking:
                echoless = now - max(self._last_voiced, self._reply_start) > _RECENT
                self._until, self._reply_start = now + (0 if echoless else self._delay), None
        if voiced:
            self._last_voiced = now
        return speaking or now < self._until
