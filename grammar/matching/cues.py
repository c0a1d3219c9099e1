"""The last resort: telling words, found anywhere in a sentence that fits no template."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product

from grammar.english import costs
from grammar.matching.align import Alignment, Effort, Kind, align
from grammar.matching.said import Said
from grammar.matching.verdict import Verdict
from grammar.matching.weighing import USED, Finding, weigh
from grammar.templates.graph import Graph
from grammar.templates.tree import Cue, Meaning, Part, Template

_SPOTTING = Effort(
    beam=64, budget=costs.INFLECTION + costs.MARGIN + 2 * costs.SKIP_PADDING, spotting=True, gaps=False
)
_MOST_COMBINATIONS = 32
# A cue takes other forms of its words, but no guesses at their sound.
_SAME_WORD = (0, costs.RESPACED, costs.HOMOPHONE, costs.INFLECTION, costs.INFLECTION + costs.MARGIN)
_NO_MEANING = Meaning("", {}, False)

_Hits = dict[Part, list[Alignment]]


class Cues:
    def __init__(self, cues: Iterable[Cue], related: dict[str, list[Part]]) -> None:
        self._cues = list(cues)
        self._related = related
        groups = [*(cue.parts for cue in self._cues), *related.values()]
        # Cues share many parts, and each is looked for once.
        self.parts = tuple(dict.fromkeys(part for group in groups for part in group))
        self._start = Graph().start(Template(part, _NO_MEANING, 0) for part in self.parts)

    def find(self, line: Said, active: Callable[[Meaning], bool]) -> Iterator[tuple[Alignment, Verdict]]:
        hits = self._spot(line) if self._cues else {}
        complete = [
            (cue, parts)
            for cue in self._cues
            if all(part in hits for part in cue.parts)
            and active(cue.template.meaning)
            and (parts := _apart([hits[part] for part in cue.parts]))
        ]
        for cue, parts in complete:
            meaning = cue.template.meaning
            # Several cues for one command bear each other out.
            allies = [
                hit
                for other, _ in complete
                if other.template.meaning == meaning
                for part in other.parts
                for hit in hits[part]
            ]
            related = [hit for part in self._related.get(meaning.intent, ()) for hit in hits.get(part, ())]
            yield weigh(Finding(cue, parts, _besides(parts, related + allies)))

    def _spot(self, line: Said) -> _Hits:
        hits: _Hits = {}
        for hit in align(line, (self._start,), _SPOTTING):
            guessed = any(step.cost not in _SAME_WORD for step in hit.of(Kind.WORD))
            misheard = any(step.cost for step in hit.of(Kind.NUMBER))
            if not (guessed or misheard) and hit.steps[-1].kind is not Kind.PADDING:
                hits.setdefault(hit.template.body, []).append(hit)
        for found in hits.values():
            found.sort(key=_fullest)
        return hits


def _fullest(hit: Alignment) -> tuple[bool, int, int]:
    return hit.cost >= costs.INFLECTION, -len(hit.tokens(*USED)), hit.cost


def _apart(hits: list[list[Alignment]]) -> tuple[Alignment, ...]:
    """One hit for each part of a cue, with no word used twice."""
    for parts in islice(product(*hits), _MOST_COMBINATIONS):
        used = [at for part in parts for at in part.tokens(*USED)]
        if len(used) == len(set(used)):
            return parts
    return ()


def _besides(parts: tuple[Alignment, ...], others: list[Alignment]) -> tuple[Alignment, ...]:
    """The hits that account for more words. The longest go first, so "not my job" leaves no "my job"."""
    used = {at for part in parts for at in part.tokens(*USED)}
    kept = []
    for hit in sorted(others, key=_fullest):
        new = {at for at in hit.tokens(*USED) if at not in used}
        telling = {at for at in hit.tokens(*USED) if hit.line.meaningful(at)}
        if new and (not hit.fills or telling <= new):
            kept.append(hit)
            used |= new
    return tuple(kept)
