"""Every way to read a sentence (as said, as corrected, by its cues), best first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grammar.english import costs, kinds
from grammar.matching import corrections
from grammar.matching.align import SAID, Alignment, Effort, Kind, align
from grammar.matching.cues import Cues
from grammar.matching.said import Said
from grammar.matching.verdict import Verdict, evidence, judge, swallows, trouble
from grammar.scope import Scope
from grammar.templates.graph import Node

_EXACT = Effort(beam=24, budget=costs.MARGIN - 1, gaps=False)
_SHORT_DICTATION = 3
_ANNOUNCING = 3
# For reading past a plain correction as if it were not there.
_IGNORED = 40


@dataclass(frozen=True)
class Candidate:
    reading: Alignment
    verdict: Verdict
    cost: int
    cued: bool = False

    @property
    def clean(self) -> bool:
        """Sure, and with no meaningful word left aside."""
        aside = self.reading.tokens(Kind.SKIP, Kind.STORY)
        return (
            self.verdict is Verdict.SURE
            and not self.cued
            and not any(map(self.reading.line.meaningful, aside))
        )


class Reader:
    def __init__(self, starts: tuple[Node, ...], cues: Cues, scope: Scope) -> None:
        self._starts = starts
        self._cues = cues
        self._scope = scope

    def read(self, line: Said, effort: Effort) -> list[Candidate]:
        """The best candidate for each command. Only the first can be sure."""
        marks = corrections.markers(line)
        if effort.hasty and not marks:
            found = self.exactly(line)
            if found and found[0].clean and not trouble(found[0].reading):
                return self._settled(found)
        aligned = self._aligned(line, effort)
        marks = [] if any(_spells_out(each, marks) for each in aligned) else marks
        found = [kept for each in aligned if (kept := _uncorrected(each, marks))]
        if marks:
            found += self._corrected(line, marks, effort)
        found = self._ranked(found)
        if not (
            found and found[0].clean and not _catch_all(found[0].reading) and not _runs_on(found[0].reading)
        ):
            cued = self._cued_after(line, marks[-1]) if marks and marks[-1].sure else self._cued(line)
            found = self._with_cues(found, cued)
        return self._settled(found) if found else []

    def exactly(self, line: Said) -> list[Candidate]:
        """The candidates that need no repair."""
        return self._ranked(self._aligned(line, _EXACT))

    def _aligned(self, line: Said, effort: Effort) -> list[Candidate]:
        readings = [each for each in align(line, self._starts, effort) if self._active(each)]
        readings.sort(key=lambda reading: reading.cost)
        judged = map(_judged, readings[: 2 * effort.beam])
        return _without_false_stories([each for each in judged if each.verdict])

    def _active(self, reading: Alignment) -> bool:
        return reading.template.meaning.active(self._scope.question)

    def _corrected(self, line: Said, marks: list[corrections.Marker], effort: Effort) -> Iterator[Candidate]:
        narrow = Effort(effort.beam // 3, min(effort.budget, 2 * costs.WORD))
        for rewording in corrections.rewordings(line, marks):
            for each in self._aligned(rewording.line, narrow):
                if (extra := _splice_cost(each.reading, rewording, marks[-1])) is not None:
                    verdict = (
                        each.verdict if rewording.sure and marks[-1].sure else min(each.verdict, Verdict.ASK)
                    )
                    yield Candidate(each.reading, verdict, each.cost + rewording.cost + extra)

    def _cued(self, line: Said) -> list[Candidate]:
        return [
            Candidate(reading, verdict, reading.cost, cued=True)
            for reading, verdict in self._cues.find(line, lambda each: each.active(self._scope.question))
            if verdict
        ]

    def _cued_after(self, line: Said, mark: corrections.Marker) -> list[Candidate]:
        if found := self._cued(line.reworded(line.tokens[mark.end :])):
            return found
        # A cue may need words from both sides, as in "roll, oh wait, it's my job".
        joined = line.reworded(line.tokens[: mark.start] + line.tokens[mark.end :])
        return [
            replace(each, verdict=min(each.verdict, Verdict.ASK))
            for each in self._cued(joined)
            if each.reading.steps[-1].end > mark.start
        ]

    def _with_cues(self, found: list[Candidate], cued: list[Candidate]) -> list[Candidate]:
        """A cue goes first where it explains more of the sentence, or the same with more certainty."""
        cued = self._ranked(cued)
        if not cued or not found:
            return found or cued
        best, cue = found[0], cued[0]
        if cue.reading.command == best.reading.command:
            leads = cue.verdict > best.verdict
        else:
            more = _explained(cue.reading) - _explained(best.reading)
            leads = cue.verdict > Verdict.FAR and (best.verdict is Verdict.FAR or more > 0)
            leads |= more == 0 and cue.verdict > best.verdict
            leads |= more == 0 and cue.verdict > Verdict.FAR and best.reading.template.meaning.unsure
            mended = best.verdict < Verdict.SURE and best.cost >= costs.STORY
            leads |= (mended or _catch_all(best.reading)) and cue.verdict is Verdict.SURE
            if _runs_on(best.reading) and cue.verdict is Verdict.SURE and not leads:
                cue, leads = replace(cue, verdict=Verdict.ASK), True
        return _distinct([cue, *found, *cued] if leads else [best, *self._ranked(found + cued)])

    def _standing(self, candidate: Candidate) -> tuple[bool, bool]:
        intent, legal = candidate.reading.command.intent, self._scope.legal
        # "Add a shadow red shoes" is that command, and no answer to "what is her name?".
        if self._scope.question and _announces_dictation(candidate.reading):
            return False, False
        return intent not in self._scope.answers, legal is not None and intent not in legal

    def _ranked(self, found: list[Candidate]) -> list[Candidate]:
        def rank(each: Candidate) -> tuple[object, ...]:
            literal = len(each.reading.tokens(*SAID))
            far = each.verdict is Verdict.FAR
            cost = each.cost - (0 if each.cued else costs.SKIP_PADDING * len(each.reading.of(Kind.PADDING)))
            return (
                far,
                cost,
                self._standing(each),
                -literal,
                each.cost,
                each.reading.template.order,
                -each.verdict,
            )

        return _distinct(sorted(found, key=rank))

    def _settled(self, found: list[Candidate]) -> list[Candidate]:
        best, *others = found
        if any(self._rivals(best, other) for other in others):
            best = replace(best, verdict=min(best.verdict, Verdict.ASK))
        return [best, *(replace(other, verdict=min(other.verdict, Verdict.ASK)) for other in others)]

    def _rivals(self, best: Candidate, other: Candidate) -> bool:
        if other.verdict is Verdict.FAR or self._standing(other) > self._standing(best):
            return False
        ours, theirs = best.reading, other.reading
        if ours.command.intent == theirs.command.intent:
            # A misspelt name must not vanish into the dictation beside it.
            swallowed = set(ours.tokens(Kind.DICTATION)) & set(theirs.tokens(Kind.NAME))
            if (
                swallowed
                and evidence(ours)
                and not ours.last_resort
                and other.cost - best.cost < costs.NEAR_SOUND
            ):
                return True
            if ours.template is theirs.template and other.cost == best.cost and ours.of(Kind.NAME):
                return [step[:3] for step in ours.steps] == [step[:3] for step in theirs.steps]
        if best.cued and not other.cued and trouble(theirs) >= costs.WORD:
            return False
        # Each cue has words that the other cannot account for.
        if best.cued and other.cued and _own_words(theirs) - _own_words(ours):
            return other.cost - best.cost < costs.HINT - costs.MARGIN
        guessed = best.cued or trouble(ours) > 0
        return guessed and other.cost - best.cost < costs.MARGIN and evidence(theirs) >= evidence(ours)


def _judged(reading: Alignment) -> Candidate:
    verdict = judge(reading)
    greedy = bool(verdict) and (reading.template.meaning.unsure or swallows(reading))
    return Candidate(reading, verdict, reading.cost + costs.GREED * greedy)


def _runs_on(reading: Alignment) -> bool:
    """Whether dictation may have run on over another command, as in "my job is useful here so roll"."""
    line, dictated, said = reading.line, reading.tokens(Kind.DICTATION)[1:], evidence(reading)
    joined = any(line.keys[at] in ("so", "then") for at in dictated[:-1])
    paused = said <= 2 * costs.WORD and any(line.tokens[at].after_pause for at in dictated)
    return bool(said) and (joined or paused)


def _announces_dictation(reading: Alignment) -> bool:
    dictated = reading.tokens(Kind.DICTATION)
    return bool(dictated) and sum(at < min(dictated) for at in reading.tokens(*SAID)) >= _ANNOUNCING


def _catch_all(reading: Alignment) -> bool:
    """A loose fit, or "explain" and any words, which may well hide a better reading."""
    meaning = reading.template.meaning
    loose = len(reading.tokens(Kind.DICTATION)) > 1 or bool(reading.of(Kind.SKIP, Kind.MISSING))
    return meaning.unsure or reading.last_resort or (meaning.harmless and loose)


def _spells_out(candidate: Candidate, marks: list[corrections.Marker]) -> bool:
    """Whether a template has the marker as its own words, as in "when I say this, I mean that"."""
    reading = candidate.reading
    own = any(mark.start and mark.end - 1 in reading.tokens(Kind.WORD) for mark in marks)
    two_parts = len(reading.of(Kind.DICTATION, Kind.NAME)) > 1
    return own and two_parts and _announces_dictation(reading) and not trouble(reading)


def _without_false_stories(found: list[Candidate]) -> list[Candidate]:
    """Words are not story if a fuller reading of the same intent has a use for them."""
    used: dict[str, set[int]] = {}
    for each in found:
        if each.verdict > Verdict.FAR and not each.reading.of(Kind.STORY):
            heard = (step for step in each.reading.of(*SAID) if step.cost < costs.NEAR_SOUND)
            words = (at for step in heard for at in range(step.start, step.end))
            used.setdefault(each.reading.template.meaning.intent, set()).update(words)
    return [each for each in found if not _told(each.reading) & used.get(each.reading.command.intent, set())]


def _told(reading: Alignment) -> set[int]:
    return {at for at in reading.tokens(Kind.STORY) if reading.line.meaningful(at)}


def _own_words(reading: Alignment) -> set[int]:
    line = reading.line
    return {at for at in reading.tokens(*SAID) if line.meaningful(at) and line.keys[at] not in kinds.CHAT}


def _explained(reading: Alignment) -> int:
    return sum(map(reading.line.meaningful, reading.tokens(*SAID, Kind.DICTATION)))


def _uncorrected(candidate: Candidate, marks: list[corrections.Marker]) -> Candidate | None:
    """What is left of a reading that takes no notice of the corrections in its sentence."""
    reading, cost, verdict = candidate.reading, candidate.cost, candidate.verdict
    said, dictated = set(reading.tokens(*SAID)), set(reading.tokens(Kind.DICTATION))
    for mark in marks:
        marker = set(range(mark.start, mark.end))
        if mark.start == 0 or marker <= said:
            continue
        if marker & dictated:
            cost += _IGNORED * (mark.plain and {mark.start - 1, mark.end} <= dictated)
            if mark.plain and mark.start == min(dictated) and said and reading.line.keys[mark.start] == "no":
                cost, verdict = cost + costs.GREED, min(verdict, Verdict.ASK)
            # "Red shoes, never mind" may be a text, or its withdrawal.
            if mark.end == len(reading.line) and len(marker) > 1 and mark.start - 1 in dictated:
                verdict = min(verdict, Verdict.ASK)
        elif all(at < mark.start for at in said | dictated):
            # It was taken back.
            return None
        elif mark.plain and min(said | dictated) < mark.start:
            cost, verdict = cost + _IGNORED, min(verdict, Verdict.ASK)
    return Candidate(reading, verdict, cost)


def _splice_cost(
    reading: Alignment, rewording: corrections.Rewording, mark: corrections.Marker
) -> int | None:
    """What more a corrected reading costs, or None if it does not do justice to the correction."""
    line = reading.line
    resumes = line.whole.tokens[mark.end]
    aside = (line.tokens[at] for at in reading.tokens(Kind.SKIP, Kind.STORY) if line.meaningful(at))
    if line.tokens[0].start < resumes.start and any(token.start >= resumes.start for token in aside):
        return None
    dictated = [line.tokens[at] for at in reading.tokens(Kind.DICTATION)]
    if resumes not in dictated:
        return 0
    # Bare dictation fits anything, so a corrected command comes first.
    cost = costs.MARGIN * (not evidence(reading))
    if not mark.plain:
        return None
    if rewording.anchored:
        return cost
    # Otherwise all of a short dictation is said again. In a long one, "no, sorry" may be part of the text.
    slip = len(line.whole) - len(line) - (mark.end - mark.start)
    short = max(slip, len(dictated)) <= _SHORT_DICTATION
    return cost if short and resumes == dictated[0] else None


def _distinct(found: list[Candidate]) -> list[Candidate]:
    first: dict[str, Candidate] = {}
    for each in found:
        command = each.reading.command
        first.setdefault(repr((command.intent, sorted(command.slots.items()))), each)
    return list(first.values())
