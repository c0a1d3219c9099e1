"""How passages are delivered: the words, sounds and silences that they are made of, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from voice.passage import Passage
from voice.sounds import Sound, earcon_sound, silence
from voice.speech.cache import Utterance
from voice.speech.synthesizer import SENTENCE_GAP
from voice.speech.text import pieces, quick_to_start

DARK_SPEED = 0.85
DARK_PAUSE = 0.9
_AFTER_EARCON = 0.03
_AFTER_CLAUSE = 0.12


class Rest(NamedTuple):
    """A silence whose length is known only once the passage before it has been rendered."""

    pause: float
    lasts: float


class Part(NamedTuple):
    content: Sound | Utterance | Rest
    # The piece that it is, leads up to or follows.
    words: str
    dark: bool
    # The first words of a passage, from which it is timed.
    opens: bool = False


@dataclass
class Delivery:
    speed: float = 1.0
    voice: str | None = None
    lexicon: dict[str, str] = field(default_factory=dict)

    def opening(self, text: str) -> list[Utterance]:
        return self._utterances(Passage(text))[:1]

    def told(self, passage: Passage) -> list[Utterance]:
        """For the storyteller, who is in no hurry to start, and whose own pace suits the dark."""
        return [Utterance(piece, None, self.speed) for piece in pieces(passage.text, self.lexicon)]

    def parts(self, passages: Sequence[Passage], gap: float) -> Iterator[Part]:
        """A silence is kept only between two passages, so that nobody waits for a reply that is over."""
        rest: Part | None = None
        begun = False
        for passage in passages:
            said = self.told(passage) if passage.told else self._utterances(passage)
            dark = passage.dark
            if not (said or passage.earcon):
                continue
            if rest:
                yield rest
                gap = 0.0
            elif begun and not passage.goes_on:
                gap = SENTENCE_GAP
            begun = True
            if passage.earcon:
                first = said[0].text if said else ""
                yield Part(silence(gap), first, dark)
                yield Part(earcon_sound(passage.earcon), first, dark)
                gap = _AFTER_EARCON
            if dark and not (passage.goes_on or rest):
                gap = DARK_PAUSE
            for number, each in enumerate(said):
                yield Part(silence(gap), each.text, dark)
                yield Part(passage.told[number] if passage.told else each, each.text, dark, opens=not number)
                gap = _AFTER_CLAUSE if each.text.endswith((",", ";", ":")) else SENTENCE_GAP
                gap *= (2 if dark else 1) / self.speed
            timed = said and (passage.pause or passage.lasts)
            rest = Part(Rest(passage.pause, passage.lasts), said[-1].text, False) if timed else None

    def _utterances(self, passage: Passage) -> list[Utterance]:
        said = pieces(passage.text, self.lexicon)
        speed = self.speed * (DARK_SPEED if passage.dark else 1.0)
        return [
            Utterance(piece, self.voice, speed)
            for piece in (said if passage.goes_on else quick_to_start(said))
        ]
