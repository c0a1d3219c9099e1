"""The sound chooses among readings, and says how likely the winner is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lantern.hearing.readings import Reading
from lantern.hearing.signs import keeps_the_crucial
from lantern.hearing.weights import WORDS, Signs, weigh
from lantern.understanding.heard import Heard

# No more work is spent on what is this likely, or this unlikely.
SETTLED, HOPELESS = 0.95, 0.02
_WORTH_ASKING = 0.1
# Of the readings that do the same, one that needs no question speaks for them if it has this share.
_FAIR_SHARE = 0.2


@dataclass(frozen=True)
class Choice:
    readings: Sequence[Reading]
    signs: Sequence[Signs]
    stage: str
    transcripts: Sequence[str]

    @property
    def chance(self) -> float:
        return max(self._effects().values(), default=0.0)

    @property
    def heard(self) -> Heard:
        """Words with no command, if no reading is worth a question."""
        # Hints may make up a command after a wake phrase that came alone.
        if self.chance < (_WORTH_ASKING if self.transcripts[0] else 0.5):
            return Heard(self.transcripts[0])
        effect, chance = max(self._effects().items(), key=lambda each: each[1])
        weighed = zip(weigh(WORDS, self.stage, self.signs), self.readings, strict=True)
        sound, winner = max(
            (each for each in weighed if each[1].effect == effect),
            key=lambda each: (
                each[1].match.sure and each[0].probability >= _FAIR_SHARE * chance,
                each[0].probability,
            ),
        )
        heard = Heard(winner.text, winner.match).given(replace(sound, probability=chance))
        return heard if keeps_the_crucial(winner, self.transcripts) else heard.doubting("crucial_word_lost")

    def _effects(self) -> dict[str, float]:
        chances = defaultdict[str, float](float)
        for sound, each in zip(weigh(WORDS, self.stage, self.signs), self.readings, strict=True):
            chances[each.effect] += sound.probability
        return chances
