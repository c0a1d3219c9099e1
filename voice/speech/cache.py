"""Remembers rendered sentences, because a game repeats itself."""

from collections import OrderedDict
from typing import NamedTuple

from voice.sounds import Sound

# About six minutes of speech.
LIMIT_BYTES = 32_000_000


class Utterance(NamedTuple):
    text: str
    voice: str | None
    speed: float


class SpeechCache:
    """Forgets what was used longest ago."""

    def __init__(self, limit: int = LIMIT_BYTES) -> None:
        self._limit = limit
        self._sounds: OrderedDict[Utterance, Sound] = OrderedDict()

    def get(self, utterance: Utterance) -> Sound | None:
        if utterance in self._sounds:
            self._sounds.move_to_end(utterance)
        return self._sounds.get(utterance)

    def put(self, utterance: Utterance, sound: Sound) -> None:
        self._sounds[utterance] = sound
        while sum(kept.samples.nbytes for kept in self._sounds.values()) > self._limit:
            self._sounds.popitem(last=False)
