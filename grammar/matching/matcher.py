"""A grammar in one state of play."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import cached_property, lru_cache

from engine.command import Command
from grammar.english import costs, sounds, tokens
from grammar.matching import wording
from grammar.matching.ahead import Ahead
from grammar.matching.align import SAID, Effort, Kind
from grammar.matching.candidates import Candidate, Reader
from grammar.matching.compiled import Compiled
from grammar.matching.names import KnownNames
from grammar.matching.said import Knowledge, Said
from grammar.matching.verdict import Verdict, evidence
from grammar.scope import Match, Prominence, Scope
from grammar.templates import phrases
from grammar.templates.tree import Dictation, Names, Template

_DECIDING = Effort(beam=36, budget=3 * costs.WORD, hasty=True)
_PROPOSING = Effort(beam=72, budget=6 * costs.WORD)
_MOST_ANSWERS = 48
_LEADING_WORDS = 28
_WORDINGS_OF_AN_ANSWER = 8


class Matcher:
    def __init__(self, compiled: Compiled, scope: Scope) -> None:
        self.scope = scope
        self._compiled = compiled
        self._taught, lexicon = compiled.lessons(scope.taught)
        self._reader = Reader(compiled.starts(scope.question, self._taught), compiled.cues, scope)
        self._knowledge = Knowledge(lexicon, compiled.padding, KnownNames(scope.names), costs.FAR_SOUND - 1)
        # A sentence that is heard is understood several times over.
        self._decided = lru_cache(maxsize=64)(self._decide)

    def understand(self, text: str) -> Match | None:
        """The decision for a typed line. A known command is named even where it is not legal."""
        found = self._decided(text)
        return self._match(found) if found else None

    def propose(self, text: str, limit: int = 8) -> list[Match]:
        """Commands to try against the sound, best first. What `understand` gives, if anything, leads."""
        decided = self._decided(text)
        line = Said(text, replace(self._knowledge, dearest=2 * costs.WORD))
        found = [decided] if decided else []
        found += [
            replace(each, verdict=Verdict.ASK)
            for each in self._reader.read(line, _PROPOSING)
            if not found or each.reading.command != found[0].reading.command
        ]
        if found and any(_same_sound(found[0], other) for other in found[1:]):
            found[0] = replace(found[0], verdict=Verdict.ASK)
        # The sound cannot choose between two commands that are said the same way.
        by_sentence: dict[str, Match] = {}
        for match in map(self._match, found[: 3 * limit]):
            by_sentence.setdefault(match.sentence, match)
        return list(by_sentence.values())[:limit]

    @cached_property
    def ahead(self) -> Ahead:
        """The start of every sentence that is understood now."""
        return Ahead(self._compiled, self.scope, self._compiled.starts(self.scope.question, self._taught))

    def phrases(self) -> list[str]:
        """Word sequences that hold every pair of neighbouring words in the legal commands."""
        return list(self._phrases)

    def answer_sentences(self) -> list[Match]:
        """The short answers to the open question: one wording of each, then a few more."""
        return list(self._answers)

    def vocabulary(self) -> list[str]:
        """Words to show a recognizer, the most useful first: people, then the commonest commands."""
        spoken = {
            rank: [name.spoken for name in self.scope.names if name.rank is rank] for rank in Prominence
        }
        telling = self._compiled.telling_words(self._legal)
        first: dict[str, str] = {}
        for word in (
            *spoken[Prominence.FIRST],
            *telling[:_LEADING_WORDS],
            *spoken[Prominence.RECENT],
            *telling[_LEADING_WORDS:],
            *spoken[Prominence.LAST],
        ):
            first.setdefault(word.casefold(), word)
        return list(first.values())

    def typical(self, limit: int) -> list[str]:
        """One sentence for each of the most usual legal commands."""
        legal, examples = {each.meaning.intent for each in self._legal}, self._compiled.examples
        return [text for name in self._compiled.usual if name in legal for text in examples[name][:1]][:limit]

    def takes_prose(self, command: Command) -> bool:
        """Whether its dictation may run to several sentences, as a note does."""
        blanks = self._compiled.blanks(command.intent, self.scope.question)
        return any(isinstance(blank, Dictation) and blank.verbatim for blank in blanks)

    def takes_dictation(self, command: Command) -> bool:
        """Whether the command holds words of the speaker's own."""
        blanks = self._compiled.blanks(command.intent, None)
        slots = {blank.slot.name for blank in blanks if isinstance(blank, Dictation)}.intersection(
            command.slots
        )
        return not all(self._is_listed(command, slot) for slot in slots)

    def _is_listed(self, command: Command, slot: str) -> bool:
        """A slot may take either dictation or an entry of a list, as a status is new or known."""
        value, place = command.slots[slot], (command.intent, self.scope.question)
        blanks = self._compiled.blanks(*place)
        lists = {blank.list for blank in blanks if isinstance(blank, Names) and blank.slot.name == slot}
        known = [name.value for name in self.scope.names if name.list in lists]
        if isinstance(value, list):
            return all(each in known for each in value)
        fills = self._compiled.fills(*place)
        return value in known or any((fill.slot.name, fill.value) == (slot, value) for fill in fills)

    def could_go_on(self, command: Command) -> bool:
        """Whether a further word, after a pause, might change what is done."""
        # A grammar that marks nothing has promised nothing.
        marked = self._compiled.open_ended
        return (
            not marked
            or command.intent in marked
            or any(
                blank.slot.name in command.slots and (blank.slot.many or not isinstance(blank, Names))
                for blank in self._compiled.blanks(command.intent, self.scope.question)
            )
        )

    def _decide(self, text: str) -> Candidate | None:
        line = Said(text, self._knowledge)
        best = next(iter(self._reader.read(line, _DECIDING)), None)
        if best is None or best.verdict <= Verdict.FAR:
            return None
        if self.scope.question and best.reading.of(Kind.DICTATION) and not evidence(best.reading):
            return _unless_a_command(best, self._unasked.read(line, _DECIDING))
        return best

    @cached_property
    def _unasked(self) -> Reader:
        scope = replace(self.scope, question=None, answers=frozenset())
        return Reader(self._compiled.starts(None, self._taught), self._compiled.cues, scope)

    @cached_property
    def _legal(self) -> tuple[Template, ...]:
        legal, answers = self.scope.legal, self.scope.answers
        return tuple(
            template
            for template in (*self._taught, *self._compiled.templates)
            if template.meaning.active(self.scope.question)
            and (legal is None or template.meaning.intent in legal or template.meaning.intent in answers)
        )

    @cached_property
    def _phrases(self) -> list[str]:
        return phrases.WordPairs(self._legal, self.scope.names).phrases()

    @cached_property
    def _answers(self) -> list[Match]:
        wordings: dict[str, list[Match]] = {}
        for match in self._short_answers():
            wordings.setdefault(repr(match.command), []).append(match)
        rounds = range(_WORDINGS_OF_AN_ANSWER)
        return [each[turn] for turn in rounds for each in wordings.values() if turn < len(each)][
            :_MOST_ANSWERS
        ]

    def _short_answers(self) -> Iterator[Match]:
        said = dict.fromkeys(
            sentence
            for template in self._legal
            if template.meaning.intent in self.scope.answers
            for sentence in phrases.short_sentences(template.body, self.scope.names)
            if sentence
        )
        knowledge = replace(self._knowledge, dearest=0)
        for words in sorted(said, key=len)[: 3 * _MOST_ANSWERS]:
            for each in self._reader.exactly(Said(" ".join(words), knowledge))[:1]:
                if each.reading.command.intent in self.scope.answers:
                    yield self._match(each)

    def _match(self, candidate: Candidate) -> Match:
        reading = candidate.reading
        cost = candidate.cost - costs.DICTATION * bool(reading.of(Kind.DICTATION))
        sentence = wording.sentence(reading, self._compiled.spellings)
        return Match(
            deepcopy(reading.command), sentence, cost / costs.WORD, candidate.verdict is Verdict.SURE
        )


def _unless_a_command(answer: Candidate, commands: list[Candidate]) -> Candidate:
    """Any words can be a dictated answer, so those that would otherwise be a command are asked about."""
    if not commands or commands[0].reading.of(Kind.DICTATION):
        return answer
    command, reading = commands[0], commands[0].reading
    if len(reading.line.whole) > 1 and command.verdict is Verdict.SURE:
        return replace(command, verdict=Verdict.ASK)
    used = reading.tokens(*SAID)
    left = sum(reading.line.meaningful(at) for at in range(len(reading.line)) if at not in used)
    likely = command.verdict is Verdict.ASK and evidence(reading) >= costs.WORD * max(2, 2 * left + 1)
    return replace(answer, verdict=Verdict.ASK) if likely else answer


def _same_sound(one: Candidate, other: Candidate) -> bool:
    """Whether two candidates differ only by names that no ear can tell apart, such as Ann and Anne."""
    names = [[step.words[0] for step in each.reading.of(Kind.NAME)] for each in (one, other)]
    heard = [[sounds.sound("".join(tokens.keys(name))) for name in each] for each in names]
    return one.reading.template is other.reading.template and names[0] != names[1] and heard[0] == heard[1]
