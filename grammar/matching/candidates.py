"""Every way to read a sentence (as said, as corrected, by its cues), best first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grammar.matching import corrections, costs
from grammar.matching.align import SAID, Effort, Kind, Reading, align
from grammar.matching.cues import Cues
from grammar.matching.graph import Node
from grammar.matching.line import Line
from grammar.matching.verdict import Verdict, evidence, judge, trouble
from grammar.scope import Scope


@dataclass(frozen=True)
class Candidate:
    reading: Reading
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

    def read(self, line: Line, effort: Effort) -> list[Candidate]:
        """The best candidate for each command. Only the first can be sure."""
        found = self._aligned(line, effort)
        marks = corrections.markers(line)
        if marks:
            found = [each for each in found if _survives(each.reading, marks)]
        if marks and not any(each.clean and _says_all(each.reading, marks) for each in found):
            found += self._corrected(line, marks, effort)
        found = self._ranked(found)
        if not (found and found[0].clean):
            meant = line.reworded(line.tokens[marks[-1].end :]) if marks else line
            cued = self._cued(meant) or (self._cued_despite(line, marks) if marks else [])
            found = self._with_cues(found, cued)
        return self._settled(found) if found else []

    def exactly(self, line: Line, effort: Effort) -> list[Candidate]:
        """As `read`, for a sentence that came from a template."""
        return self._ranked(self._aligned(line, effort))

    def _aligned(self, line: Line, effort: Effort) -> list[Candidate]:
        readings = [each for each in align(line, self._starts, effort) if self._active(each)]
        readings.sort(key=lambda reading: reading.cost)
        judged = (Candidate(each, judge(each), each.cost) for each in readings[: 2 * effort.beam])
        return [each for each in judged if each.verdict]

    def _active(self, reading: Reading) -> bool:
        return reading.template.meaning.active(self._scope.question)

    def _corrected(self, line: Line, marks: list[corrections.Marker], effort: Effort) -> Iterator[Candidate]:
        narrow = Effort(effort.beam // 3, min(effort.budget, 2 * costs.WORD))
        resumes = line.tokens[marks[-1].end]
        for rewording in corrections.rewordings(line, marks):
            said = rewording.line
            for each in self._aligned(said, narrow):
                cost, verdict = each.cost + rewording.cost, each.verdict
                joint = said.tokens.index(resumes) if resumes in said.tokens else None
                if dictated := each.reading.tokens(Kind.DICTATION):
                    if joint in dictated and not marks[-1].plain:
                        continue
                    # A correction within dictation most likely says all of it again.
                    cost += costs.MARGIN * (joint in dictated and joint != dictated[0])
                    # Bare dictation fits anything, so a corrected command comes first.
                    cost += costs.MARGIN * (not evidence(each.reading))
                # The correction is what was meant: a reading may not leave it aside.
                aside = (
                    said.tokens[at]
                    for at in each.reading.tokens(Kind.SKIP, Kind.STORY)
                    if said.meaningful(at)
                )
                if said.tokens[0].start < resumes.start and any(
                    token.start >= resumes.start for token in aside
                ):
                    continue
                yield Candidate(each.reading, verdict if rewording.sure else min(verdict, Verdict.ASK), cost)

    def _cued(self, line: Line) -> list[Candidate]:
        return [
            Candidate(reading, verdict, reading.cost, cued=True)
            for reading, verdict in self._cues.find(line)
            if verdict and self._active(reading)
        ]

    def _cued_despite(self, line: Line, marks: list[corrections.Marker]) -> list[Candidate]:
        """Cues that need words from both sides of a correction, as in "roll, oh wait, it's my job"."""
        mark = marks[-1]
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
        return _distinct([cue, *found, *cued] if leads else [best, *self._ranked(found + cued)])

    def _standing(self, candidate: Candidate) -> tuple[bool, bool]:
        intent, legal = candidate.reading.command.intent, self._scope.legal
        return intent not in self._scope.answers, legal is not None and intent not in legal

    def _ranked(self, found: list[Candidate]) -> list[Candidate]:
        def rank(each: Candidate) -> tuple[object, ...]:
            literal = len(each.reading.tokens(*SAID))
            far = each.verdict is Verdict.FAR
            return far, each.cost, self._standing(each), -literal, each.reading.template.order, -each.verdict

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
            if swallowed and evidence(ours) and other.cost - best.cost < costs.NEAR_SOUND:
                return True
            if ours.template is theirs.template and other.cost == best.cost and ours.of(Kind.NAME):
                return [step[:3] for step in ours.steps] == [step[:3] for step in theirs.steps]
        guessed = best.cued or trouble(ours) > 0
        return guessed and other.cost - best.cost < costs.MARGIN and evidence(theirs) >= evidence(ours)


def _explained(reading: Reading) -> int:
    return sum(map(reading.line.meaningful, reading.tokens(*SAID, Kind.DICTATION)))


def _says_all(reading: Reading, marks: list[corrections.Marker]) -> bool:
    """Whether the template itself has the words that looked like a correction."""
    said = reading.tokens(*SAID, Kind.DICTATION)
    return all(mark.start == 0 or mark.end - 1 in said for mark in marks) and not trouble(reading)


def _survives(reading: Reading, marks: list[corrections.Marker]) -> bool:
    """Whether a reading of the uncorrected sentence can stand: what was taken back is no command."""
    for mark in marks:
        for step in reading.of(Kind.DICTATION):
            if mark.plain and step.start < mark.start and mark.end < step.end:
                return False
        if any(step.start and step.end > mark.end for step in reading.of(Kind.STORY)):
            return False
    return True


def _distinct(found: list[Candidate]) -> list[Candidate]:
    first: dict[str, Candidate] = {}
    for each in found:
        command = each.reading.command
        first.setdefault(repr((command.intent, sorted(command.slots.items()))), each)
    return list(first.values())
