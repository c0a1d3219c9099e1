"""The replies that are likely to come next, so that their first words can be rendered before they are due."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from engine.command import YES_NO, Command
from engine.outcomes import Refusal, Unconfirmed
from grammar.language import Language, Scene
from grammar.lines import Lines, fit, spoken
from grammar.prompts import Prompter
from grammar.scope import Scope
from lantern.conversation.session import Session
from lantern.understanding.questions import meaning

_MOST = 24


def likely_replies(session: Session) -> list[str]:
    """The likeliest first. Nothing is changed or spent."""
    return list(islice(_replies(session), _MOST))


def _replies(session: Session) -> Iterator[str]:
    language, ask = session.language, session.question
    commands = [ask.command, ask.otherwise] if ask and ask.kind == YES_NO else []
    commands += [listed_command(language, sentence) for sentence in language.suggestions(session.game)]
    commands += [
        listed_command(language, example)
        for intent in language.answers
        for example in language.grammar.examples(intent)[:1]
    ]
    for command in filter(None, commands):
        yield from reply_to(session, command)
    yield language.where(session.game)


def reply_to(session: Session, command: Command) -> list[str]:
    """Nothing, where it cannot be told without changing something."""
    ask = session.question
    try:
        lines = _rehearse(session, (ask and meaning(ask, command)) or command)
        return list(filter(None, [spoken(fit(lines, session.settings.mode))]))
    except Unconfirmed as question:
        return [session.language.refuse(question)]
    except Refusal:
        return []


def _rehearse(session: Session, command: Command) -> Lines:
    language, mode = session.language, session.settings.mode
    # It picks as the real one will, and is never told to spend.
    prompter = Prompter(language.prompts, session.known, session.saved.memory.prompts)
    if command.intent in language.answers:
        return language.answers[command.intent](Scene(session.known, prompter, mode), command)
    if command.intent in language.rules.intents:
        result = session.attempt(command)
        return language.tell(Scene(language.rules.known(result.game), prompter, mode, result.events))
    return []


@cache
def listed_command(language: Language[Any], sentence: str) -> Command | None:
    return language.grammar.matcher(Scope()).listed(sentence)
