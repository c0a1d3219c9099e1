"""What answers an open question, and what each answer comes to."""

from dataclasses import replace

from engine.command import YES_NO, Ask, Command
from grammar.lines import Line, Lines
from grammar.scope import Scope
from lantern.conversation.routes import HANDLERS
from lantern.conversation.session import Session
from lantern.saves.memory import Offer

ANSWERS = frozenset({"yes", "no", "skip", "answer", "cancel", "more"})
_ALWAYS = frozenset({*ANSWERS, *HANDLERS, "correct", "new_game"})
# Said in place of a name, these must not become one.
_ASIDES = frozenset(
    {"undo", "correct", "repeat", "where_are_we", "what_can_i_say", "tutorial", "x_card", "resume_game"}
)


def scope(session: Session) -> Scope:
    language, ask = session.language, session.question
    legal = _ALWAYS.union(language.answers, language.rules.legal(session.game))
    names, taught = language.names(session.game), language.taught(session.game)
    if ask is None:
        return Scope(names, legal, taught=taught)
    if ask.kind == "faces":
        # Few answers, because a lone number is hard to hear: "four" is close to "no".
        answers = {"answer", "cancel", "repeat", "x_card", ask.command.intent}
    elif ask.kind != YES_NO:
        answers = {"answer", "skip", "no", "cancel", ask.command.intent, *_ASIDES, *language.asides}
    elif session.offer:
        answers = {"yes", "no", "cancel", *(["more"] if session.more else [])}
    else:
        answers = {"yes", "no", *(command.intent for command in (ask.command, ask.otherwise) if command)}
    return Scope(names, legal, ask.kind, frozenset(answers), taught)


def meaning(ask: Ask, answer: Command) -> Command | None:
    """The command that an answer completes. None if it declines the question, or does not fit it."""
    if answer.intent == "answer" and ask.kind != YES_NO:
        return ask.command.with_slots(**{ask.slot: answer.slots["value"]})
    if answer.intent == "yes" and ask.kind == YES_NO:
        return ask.command
    if answer.intent == "skip" or (answer.intent == "no" and ask.kind in (YES_NO, "topics")):
        return ask.otherwise
    return None


def with_the_rest(ask: Ask | None, command: Command) -> Command:
    """An answer may be a command in itself: a move's name, or a whole roll when one die was asked for."""
    if ask is None or ask.kind == YES_NO or command.intent != ask.command.intent:
        return command
    answers = command.slots.keys() == {ask.slot} or (ask.kind == "faces" and ask.slot in command.slots)
    return ask.command.with_slots(**command.slots) if answers else command


def with_question(session: Session, lines: Lines, quiet: bool) -> list[Line]:
    """Open whatever the lines ask or leave unread, and end the reply on the one question that stands."""
    lines = list(lines)
    told = [replace(line, ask=None, more=None) for line in lines]
    held = session.held
    if asked := next((line for line in lines if line.ask), None):
        assert asked.ask
        session.offer = Offer(asked.text, asked.ask)
        return told
    if more := next((line.more for line in lines if line.more), None):
        session.more = more
        # While the game waits for a yes or a no, those words must not come to mean "read on".
        if held and held.kind == YES_NO:
            told.append(Line('Say "more" for the rest.'))
        else:
            session.offer = Offer("More?", Ask(YES_NO, more))
    if quiet:
        return told
    if session.offer:
        return [*told, Line(session.offer.text)]
    return [*told, *(session.language.question(session.game) if held else ())]
