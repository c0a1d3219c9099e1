"""The tales that the next commands would bring. Dice and prompts are seeded, so they can be known."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Event, Incomplete, Refusal, Unconfirmed
from grammar.language import Scene
from grammar.lines import Line, aloud, fit, spoken, unexplained
from grammar.prompts import Prompter
from lantern.conversation.session import Session
from lantern.play.anticipation import listed_command
from lantern.understanding.questions import meaning

# The most commands that are tried after one reply, and the most answers in a row that are guessed at.
_MOST_TRIES, _DEEPEST = 400, 2


@dataclass(frozen=True)
class _Future:
    """How things would stand."""

    game: Any
    loaded: Sequence[int]
    prompts: Sequence[str]
    explained: Sequence[str]
    events: tuple[Event, ...] = ()
    answers: int = 0


class Foresight:
    """Yields a reply for each command that it tries, the likeliest first, and changes nothing.

    A reply with no tale is empty. Each try is short, so that the work can be left between any two.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._language = session, session.language
        self._later: deque[tuple[_Future, Command]] = deque()

    def __iter__(self) -> Iterator[list[Line]]:
        session, memory = self._session, self._session.saved.memory
        now = _Future(session.game, list(session.loaded), list(memory.prompts), list(memory.explained))
        if session.game.evening > memory.evening:
            now = replace(now, prompts=[], explained=[])
        tried: list[Command] = []
        for command in self._commands():
            if command and command not in tried:
                tried.append(command)
                yield self._try(now, command)
            else:
                yield []
        for _ in range(_MOST_TRIES - len(tried)):
            if not self._later:
                return
            yield self._try(*self._later.popleft())

    def _commands(self) -> Iterator[Command | None]:
        session, language = self._session, self._language
        if ask := session.question:
            yield from _answers(ask)
        for sentence in language.suggestions(session.known):
            command = listed_command(language, sentence)
            yield (ask and command and meaning(ask, command)) or command
        rules, legal = language.rules, language.rules.legal(session.game)
        yield from (Command(move.intent) for move in rules.all_moves if move.intent in legal)
        # Some moves need a slot, such as which Key, and their listed sentences have the usual ones.
        for intent in dict.fromkeys(move.intent for move in rules.moves if move.intent in legal):
            yield from (listed_command(language, example) for example in language.grammar.examples(intent))

    def _try(self, before: _Future, command: Command) -> list[Line]:
        try:
            return self._rehearse(before, command)
        except Exception:  # No sentence may give this command; one that does will report the fault.
            return []

    def _rehearse(self, before: _Future, command: Command) -> list[Line]:
        language, rules = self._language, self._language.rules
        if command.intent not in rules.intents:
            return []
        try:
            result = rules.step(before.game, language.complete(before.game, command), before.loaded)
        except Unconfirmed:
            return (
                []
                if command.slots.get("confirmed")
                else self._try(before, command.with_slots(confirmed=True))
            )
        except Incomplete as question:
            if question.details.get("count") == 1:
                self._follow(before, Ask(question.kind, command, question.slot))
            return []
        except Refusal:
            return []
        after = replace(
            before,
            game=result.game,
            loaded=before.loaded[len(result.throws.loaded) :],
            events=before.events + result.events,
        )
        after, lines = self._tell(after, result.events)
        if (ask := rules.question(result.game)) and ask != rules.question(before.game):
            self._follow(after, ask)
        return lines if any(line.tale for line in lines) else []

    def _follow(self, future: _Future, ask: Ask) -> None:
        """An answer comes too soon for its reply to be begun only then."""
        if future.answers < _DEEPEST:
            answered = replace(future, answers=future.answers + 1)
            self._later.extend((answered, command) for command in _answers(ask))

    def _tell(self, future: _Future, events: Sequence[Event]) -> tuple[_Future, list[Line]]:
        session, language = self._session, self._language
        known, prompts = language.rules.known(future.game), list(future.prompts)
        prompter = Prompter(language.prompts, known, prompts)
        real = session.scene()
        session.prompters.pop()
        scene: Scene[Any] = replace(
            real,
            game=known,
            prompter=prompter,
            events=events,
            history=lambda: chain(real.history(), future.events),
        )
        told = list(unexplained(language.tell(scene), future.explained))
        if language.rules.question(future.game):
            told += unexplained(language.question(known), future.explained)
        lines = fit(told, scene.mode)
        prompter.spend(spoken(lines))
        explained = [*future.explained, *(line.once for line in lines if line.once)]
        veiled = [replace(line, text=session.saved.memory.veiled(line.text)) for line in aloud(lines)]
        return replace(future, prompts=prompts, explained=explained), veiled


def _answers(ask: Ask) -> list[Command]:
    if ask.kind == "faces":
        return [ask.command.with_slots(**{ask.slot: [face]}) for face in range(1, 7)]
    return list(filter(None, [ask.command if ask.kind == YES_NO else None, ask.otherwise]))
