"""The last resort: telling words, found anywhere in a sentence that fits no template."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from grammar.matching import costs, english
from grammar.matching.align import SAID, Effort, Kind, Reading, align
from grammar.matching.graph import Graph
from grammar.matching.line import Line
from grammar.matching.tree import Cue, Template
from grammar.matching.verdict import Verdict, evidence, looks_like_name

_SPOTTING = Effort(beam=64, budget=costs.INFLECTION + costs.MARGIN + 2 * costs.SKIP_PADDING, spotting=True)
_MOST_COMBINATIONS = 32
# How many meaningful words a cue may leave unexplained.
_HARMLESS_SPARE, _ASK_SPARE = 2, 5


class Cues:
    def __init__(self, cues: Iterable[Cue]) -> None:
        self._cues = list(cues)
        self._start = Graph().start(part for cue in self._cues for part in cue)

    def find(self, line: Line) -> Iterator[tuple[Reading, Verdict]]:
        hits: dict[Template, list[Reading]] = {}
        for hit in align(line, (self._start,), _SPOTTING) if self._cues else ():
            guessed = any(step.cost not in _SAME_WORD for step in hit.of(Kind.WORD))
            if not guessed and hit.steps[-1].kind is not Kind.PADDING:
                hits.setdefault(hit.template, []).append(hit)
        for found in hits.values():
            found.sort(key=lambda hit: (-len(hit.tokens(*SAID, Kind.DICTATION)), hit.cost))
        for cue in self._cues:
            for parts in islice(product(*(hits.get(part, ()) for part in cue)), _MOST_COMBINATIONS):
                used = [at for part in parts for at in part.tokens(*SAID, Kind.DICTATION)]
                if len(used) == len(set(used)):
                    yield _combine(line, parts, set(used))
                    break


_SAME_WORD = (0, costs.RESPACED, costs.HOMOPHONE, costs.INFLECTION, costs.INFLECTION + costs.MARGIN)


def _combine(line: Line, parts: tuple[Reading, ...], used: set[int]) -> tuple[Reading, Verdict]:
    spare = [at for at in range(len(line)) if at not in used and line.meaningful(at)]
    steps = tuple(sorted((step for part in parts for step in part.steps), key=lambda step: step.start))
    cost = costs.CUE + sum(part.cost for part in parts) // 5 + costs.MARGIN * len(spare)
    reading = Reading(
        line, parts[0].template, cost, tuple(fill for part in parts for fill in part.fills), steps
    )
    return reading, _judge(reading, used, spare)


def _judge(reading: Reading, used: set[int], spare: list[int]) -> Verdict:
    line, harmless = reading.line, reading.template.meaning.harmless
    if any(line.keys[at] == "minus" or (line.negates(at) and _governs(line, at, used)) for at in spare):
        return Verdict.NEVER
    if len(spare) > min(_ASK_SPARE, 1 + 2 * evidence(reading) // costs.WORD):
        return Verdict.FAR
    if any(line.counts(at) or looks_like_name(line, at) or line.negates(at) for at in spare):
        return Verdict.ASK
    if harmless:
        return (
            Verdict.SURE
            if len(spare) <= min(_HARMLESS_SPARE, evidence(reading) // costs.WORD)
            else Verdict.ASK
        )
    asks = 0 not in used and 0 not in line.padded and line.keys[0] in english.ASKING
    exact = not any(step.cost > costs.HOMOPHONE for step in reading.steps)
    clear = exact and not spare and not asks and evidence(reading) >= 2 * costs.WORD
    return Verdict.SURE if clear else Verdict.ASK


def _governs(line: Line, negation: int, used: set[int]) -> bool:
    """Whether a word of the cue follows in the negation's own clause, or the negation ends the sentence."""
    end = min((at for at in line.clause_starts if at > negation + 1), default=len(line))
    rest = range(negation + 1, end)
    return any(at in used for at in rest) or not any(map(line.meaningful, range(negation + 1, len(line))))
