"""How far to trust a cue: by what else was said, and whether it was asked or ordered."""

from dataclasses import replace
from typing import NamedTuple

from grammar.english import costs, kinds
from grammar.matching.align import SAID, Alignment, Kind, Piece
from grammar.matching.said import Said, phrase_lengths
from grammar.matching.verdict import Verdict, evidence, looks_like_name
from grammar.templates.tree import UNKEPT, Cue

USED = (*SAID, Kind.DICTATION)
# The strangeness of its own clause beyond which a cue, or a hint, is not even asked about.
_CUE_LIMIT, _HINT_LIMIT = 8, 3
_OBJECTS = frozenset({"it", "that", "anything"})


class Finding(NamedTuple):
    cue: Cue
    parts: tuple[Alignment, ...]
    # Related words and other cues for the same command.
    support: tuple[Alignment, ...]


def weigh(finding: Finding) -> tuple[Alignment, Verdict]:
    core = _joined(finding.cue, finding.parts)
    reading = _joined(finding.cue, finding.parts + finding.support)
    line, used = reading.line, set(reading.tokens(*USED))
    spare = [at for at in range(len(line)) if at not in used and line.meaningful(at)]
    start = max((at for at in _fresh_starts(line) if at <= core.steps[0].start), default=0)
    harmless = reading.template.meaning.harmless
    enquires = not harmless and _enquires(line, start, core.steps[0].start)
    cost = costs.CUE + core.cost // 5 + costs.HINT * finding.cue.weak + costs.WRONG_MOOD * enquires
    cost += sum(costs.SKIP_PADDING if line.keys[at] in kinds.CHAT else costs.MARGIN for at in spare)
    # A term of the game that is left over says that the sentence is about something else.
    cost += costs.MARGIN * len(line.named.intersection(spare))
    verdict = _verdict(finding.cue, core, reading, spare, start)
    if enquires:
        verdict = min(verdict, Verdict.FAR if finding.cue.weak else Verdict.ASK)
    return replace(reading, cost=cost), verdict


def _joined(cue: Cue, parts: tuple[Alignment, ...]) -> Alignment:
    steps: dict[int, Piece] = {}
    for part in parts:
        for step in part.of(*USED):
            steps.setdefault(step.start, step)
    fills = tuple(dict.fromkeys(fill for part in parts for fill in part.fills))
    in_order = tuple(steps[at] for at in sorted(steps))
    return Alignment(parts[0].line, cue.template, sum(part.cost for part in parts), fills, in_order)


def _fresh_starts(line: Said) -> set[int]:
    """Where a clause may begin, in speech that has no commas."""
    fresh = {at for at in range(len(line)) if phrase_lengths(line.keys, at, kinds.REQUESTS)}
    return fresh | line.clause_starts


def _enquires(line: Said, start: int, first: int) -> bool:
    """Whether the words before a cue make it a question about the command."""
    before = [line.keys[at] for at in range(start, first) if at not in line.padded]
    opening = [line.keys[at] for at in range(first) if at not in line.padded][:1]
    wondering = kinds.QUESTION_WORDS.intersection(opening)
    inverted = before[:1] and before[0] in kinds.ASKING - {"do", "have"} | kinds.QUESTION_WORDS
    pair = line.keys[start : start + 2]
    asks = len(pair) == 2 and pair[0] in kinds.ASKING and pair[1] in ("i", "we") and start not in line.padded
    return bool(wondering or inverted or asks)


def _verdict(cue: Cue, core: Alignment, reading: Alignment, spare: list[int], start: int) -> Verdict:
    line, said, used = reading.line, evidence(core), set(core.tokens(*USED))
    filling = used | set(reading.tokens(*USED))
    if any(line.keys[at] == "minus" or (line.negates(at) and _governs(line, at, used)) for at in spare):
        return Verdict.NEVER
    # A command may follow any story, and be followed by its reason.
    end = next((at for at in spare if at > max(used) and line.keys[at] in kinds.REASONS), len(line))
    own, story = [at for at in spare if start <= at < end], [at for at in spare if not start <= at <= end]
    if cue.weak and any(map(line.negates, own)):
        return Verdict.NEVER
    strangeness = _strangeness(line, own)
    limit = _HINT_LIMIT if cue.weak else min(_CUE_LIMIT, 1 + 3 * evidence(reading) // costs.WORD)
    if strangeness + cue.weak * _strangeness(line, story) // 2 > limit:
        return Verdict.FAR
    guessed = any(step.cost >= costs.HOMOPHONE for step in (*core.steps, *reading.of(Kind.NAME)))
    if cue.weak and guessed:
        return Verdict.FAR
    if cue.weak or guessed or _contradictory(reading):
        return Verdict.ASK
    if any(line.counts(at) or line.negates(at) or _person(line, at) for at in own):
        return Verdict.ASK
    if reading.template.meaning.harmless:
        return Verdict.SURE if strangeness <= max(2, evidence(reading) // costs.WORD) else Verdict.ASK
    if any(line.counts(at) or line.negates(at) or _person(line, at) for at in story):
        return Verdict.ASK
    unexplained = {line.keys[at] for at in range(len(line)) if at not in filling and at not in line.padded}
    if unexplained & (kinds.CONDITIONS | kinds.HEDGES | kinds.QUOTING) or not _has_a_subject(line, story):
        return Verdict.ASK
    return Verdict.SURE if said >= costs.WORD and not strangeness else Verdict.ASK


def _strangeness(line: Said, spare: list[int]) -> int:
    """Words that the grammar has never heard of suggest another subject altogether."""
    words = (line.keys[at] for at in spare if line.keys[at] not in kinds.CHAT)
    return sum(1 if word in line.knowledge.lexicon.words else 2 for word in words)


def _person(line: Said, at: int) -> bool:
    """Whether the word may be a name. The game's own terms are in the cast too, and are none."""
    lists = {mention.name.list for mention in line.mentions[at] if not mention.cost}
    term = line.keys[at] in line.knowledge.lexicon.words and "person" not in lists
    return looks_like_name(line, at) and not term


def _has_a_subject(line: Said, story: list[int]) -> bool:
    """A story that opens with a strange word may open with a name that Lantern does not know."""
    strange = [at for at in story if line.keys[at] not in kinds.CHAT]
    return not strange or bool((kinds.PRONOUNS | kinds.ARTICLES).intersection(line.keys[: strange[0]]))


def _contradictory(reading: Alignment) -> bool:
    slots = [fill.slot for fill in reading.fills if not fill.slot.many and fill.slot.name != UNKEPT]
    return len(slots) > len(set(slots))


def _governs(line: Said, negation: int, used: set[int]) -> bool:
    """Whether the negation bears on the cue: from within its clause, or as an afterthought."""
    following = [
        at
        for at in range(negation + 1, len(line))
        if at in used or (line.meaningful(at) and line.keys[at] not in kinds.CHAT)
    ]
    if not following:
        return True
    if following[0] in used:
        # In "don't do that, just roll" it has an object of its own.
        has_object = _OBJECTS.intersection(line.keys[negation : following[0]])
        return not (has_object and following[0] in line.clause_starts)
    end = min((at for at in _fresh_starts(line) if at > following[0]), default=len(line))
    return any(at in used for at in range(negation, end))
