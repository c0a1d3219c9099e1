"""The last resort: telling words, found anywhere in a sentence that fits no template."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product

from grammar.matching import costs, english
from grammar.matching.align import SAID, Effort, Kind, Reading, Step, align
from grammar.matching.graph import Graph
from grammar.matching.line import Line
from grammar.matching.tree import Cue, Template
from grammar.matching.verdict import Verdict, evidence, looks_like_name

_SPOTTING = Effort(
    beam=64, budget=costs.INFLECTION + costs.MARGIN + 2 * costs.SKIP_PADDING, spotting=True, gaps=False
)
_MOST_COMBINATIONS = 32
_ASK_STRANGENESS = 8
_USED = (*SAID, Kind.DICTATION)
# A cue takes other forms of its words, but no guesses at their sound.
_SAME_WORD = (0, costs.RESPACED, costs.HOMOPHONE, costs.INFLECTION, costs.INFLECTION + costs.MARGIN)
_SLIGHT = ("all", "here", "up")
_NO_REQUEST = english.ASKING | english.QUESTION_WORDS | {"she", "he", "they"}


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
        complete = [parts for cue in self._cues if (parts := _apart([hits.get(part, []) for part in cue]))]
        for parts in complete:
            reading = _joined(line, parts)
            # Several cues for one command bear each other out.
            for others in complete:
                if others is not parts and _joined(line, others).command == reading.command:
                    used = set(reading.tokens(*_USED))
                    new = (step for part in others for step in part.of(*SAID) if step.start not in used)
                    reading = replace(reading, steps=_in_order([*reading.steps, *new]))
            yield _judged(reading)


def _apart(hits: list[list[Reading]]) -> tuple[Reading, ...]:
    """One hit for each part of a cue, with no word used twice."""
    for parts in islice(product(*hits), _MOST_COMBINATIONS):
        used = [at for part in parts for at in part.tokens(*_USED)]
        if len(used) == len(set(used)):
            return parts
    return ()


def _in_order(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple(sorted(steps, key=lambda step: step.start))


def _joined(line: Line, parts: tuple[Reading, ...]) -> Reading:
    fills = tuple(fill for part in parts for fill in part.fills)
    steps = _in_order(step for part in parts for step in part.steps)
    return Reading(line, parts[0].template, sum(part.cost for part in parts), fills, steps)


def _judged(reading: Reading) -> tuple[Reading, Verdict]:
    line, used = reading.line, set(reading.tokens(*_USED))
    spare = [at for at in range(len(line)) if at not in used and line.meaningful(at)]
    cost = costs.CUE + reading.cost // 5 + costs.MARGIN * len(spare)
    return replace(reading, cost=cost), _verdict(reading, used, spare)


def _verdict(reading: Reading, used: set[int], spare: list[int]) -> Verdict:
    line, said = reading.line, evidence(reading)
    if any(line.keys[at] == "minus" or (line.negates(at) and _governs(line, at, used)) for at in spare):
        return Verdict.NEVER
    if reading.template.meaning.harmless:
        # A question may follow any story.
        clause = max((at for at in line.clause_starts if at <= min(used)), default=0)
        spare = [at for at in spare if at >= clause or at in line.named]
    # Words that the grammar has never heard of suggest another subject altogether.
    words = (line.keys[at] for at in spare if not (line.keys[at] in _SLIGHT and used & {at - 1, at + 1}))
    strangeness = sum(1 if word in line.knowledge.lexicon.words else 2 for word in words)
    if strangeness > min(_ASK_STRANGENESS, 1 + 3 * said // costs.WORD):
        return Verdict.FAR
    if any(line.counts(at) or looks_like_name(line, at) or line.negates(at) for at in spare):
        return Verdict.ASK
    if reading.template.meaning.harmless:
        return Verdict.SURE if strangeness <= max(2, said // costs.WORD) else Verdict.ASK
    opening = [line.keys[at] for at in range(min(used)) if at not in line.padded]
    hedged = english.CONDITIONS.intersection(line.keys) or (opening and opening[0] in _NO_REQUEST)
    exact = not any(step.cost > costs.HOMOPHONE for step in reading.steps)
    clear = said >= 3 * costs.WORD // 2 and strangeness <= (said >= 5 * costs.WORD // 2)
    return Verdict.SURE if clear and exact and not hedged else Verdict.ASK


def _governs(line: Line, negation: int, used: set[int]) -> bool:
    """Whether the negation bears on the cue: from within its clause, or as an afterthought."""
    following = [at for at in range(negation + 1, len(line)) if at in used or line.meaningful(at)]
    if not following or following[0] in used:
        return True
    end = min((at for at in line.clause_starts if at > following[0]), default=len(line))
    return any(at in used for at in range(negation, end))
