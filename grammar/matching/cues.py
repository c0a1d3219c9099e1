"""The proposer of cues: telling words, found anywhere in a sentence that fits no template."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product

from grammar.english import costs, kinds
from grammar.matching.align import SAID, Alignment, Effort, Kind, align
from grammar.matching.flaws import FAR, NEVER, exact, is_name, unclear
from grammar.matching.said import Said, phrase_lengths
from grammar.templates.graph import Graph
from grammar.templates.tree import UNKEPT, Cue, Meaning, Part, Template

_SPOTTING = Effort(
    beam=64, budget=costs.INFLECTION + costs.MARGIN + 2 * costs.SKIP_PADDING, spotting=True, gaps=False
)
USED = (*SAID, Kind.DICTATION)
_MOST_COMBINATIONS = 32
# The strangeness of its own clause beyond which a cue, or a hint, is not even proposed.
_CUE_LIMIT, _HINT_LIMIT = 8, 3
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

    def find(
        self, line: Said, active: Callable[[Meaning], bool]
    ) -> Iterator[tuple[Alignment, frozenset[str]]]:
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
            reading = _joined(cue, parts + _besides(parts, related + allies))
            yield reading, frozenset(_flaws(cue, _joined(cue, parts), reading))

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


def _joined(cue: Cue, parts: tuple[Alignment, ...]) -> Alignment:
    pieces = {piece.start: piece for part in reversed(parts) for piece in part.of(*USED)}
    fills = tuple(dict.fromkeys(fill for part in parts for fill in part.fills))
    cost = costs.CUE + costs.HINT * cue.weak + sum(part.cost for part in parts) // 5
    return Alignment(parts[0].line, cue.template, cost, fills, tuple(pieces[at] for at in sorted(pieces)))


def _flaws(cue: Cue, core: Alignment, reading: Alignment) -> Iterator[str]:
    """By what else was said. A story may come before the cue's own clause, and a reason after it."""
    line, used, telling = reading.line, set(reading.tokens(*USED)), core.tokens(*USED)
    starts = line.clause_starts | {
        at for at in range(len(line)) if phrase_lengths(line.keys, at, kinds.REQUESTS)
    }
    start = max((at for at in starts if at <= telling[0]), default=0)
    spare = [at for at in range(len(line)) if at not in used and line.meaningful(at)]
    end = next((at for at in spare if at > telling[-1] and line.keys[at] in kinds.REASONS), len(line))
    own, story = [at for at in spare if start <= at < end], [at for at in spare if not start <= at <= end]
    # Words that the grammar has never heard of suggest another subject altogether.
    strangeness = sum(
        2 - (line.keys[at] in line.knowledge.lexicon.words) for at in own if line.keys[at] not in kinds.CHAT
    )
    guessed = any(piece.cost >= costs.HOMOPHONE for piece in (*core.steps, *reading.of(Kind.NAME)))
    slots = [fill.slot for fill in reading.fills if not fill.slot.many and fill.slot.name != UNKEPT]
    harmless, opening = (
        cue.template.meaning.harmless,
        [line.keys[at] for at in range(start, telling[0]) if at not in line.padded],
    )
    unexplained = {line.keys[at] for at in range(len(line)) if at not in used and at not in line.padded}
    found = {
        NEVER: any(line.keys[at] == "minus" or line.negates(at) for at in own),
        FAR: strangeness
        > (
            _HINT_LIMIT - _CUE_LIMIT * guessed
            if cue.weak
            else min(_CUE_LIMIT, 1 + 3 * exact(reading) // costs.WORD)
        ),
        "hint": cue.weak,
        "guessed": guessed or len(slots) > len(set(slots)),
        "left_over": any(line.counts(at) or is_name(line, at) for at in (own if harmless else spare)),
        "much_repaired": strangeness > max(2, exact(reading) // costs.WORD)
        if harmless
        else strangeness or exact(core) < costs.WORD,
        "asks_about_it": not harmless and not (kinds.ASKING | kinds.QUESTION_WORDS).isdisjoint(opening[:1]),
        "unclear_story": not harmless
        and (unclear(line, story) or unexplained & (kinds.CONDITIONS | kinds.HEDGES | kinds.QUOTING)),
    }
    return (flaw for flaw, present in found.items() if present)
