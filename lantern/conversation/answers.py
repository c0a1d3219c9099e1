"""What answers an open question, and what each answer comes to."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from engine.command import SPEECH, YES_NO, Ask
from grammar.audience import Audience
from grammar.lines import Line, Lines, unexplained
from grammar.scope import Scope
from lantern.conversation import safety
from lantern.conversation.routes import HANDLERS
from lantern.conversation.session import MORE, Session
from lantern.saves.memory import Offer
from lantern.understanding.heard import PRIVATELY
from lantern.understanding.questions import ANSWERS

_ALWAYS = frozenset({*ANSWERS, *HANDLERS, "correct", "new_game", "likewise", "pick", PRIVATELY})
# Said in place of a name, these must not become one.
_ASIDES = frozenset(
    {
        "undo",
        "correct",
        "repeat",
        "where_are_we",
        "what_can_i_say",
        "tutorial",
        "explain",
        "give_example",
        "x_card",
        "resume_game",
    }
)


def scope(session: Session, game: Any, offer: Offer | None) -> Scope:
    language, ask = session.language, offer.ask if offer else session.held
    legal = _ALWAYS.union(language.answers, language.rules.legal(game))
    names, taught = language.names(game), language.taught(game)
    if ask is None:
        return Scope(names, legal, taught=taught)
    if ask.kind == SPEECH:
        answers = {"skip", "no", "cancel", "x_card"}
    elif ask.kind == "faces":
        # Few answers, because a lone number is hard to hear: "four" is close to "no".
        answers = {"answer", "cancel", "repeat", "x_card", ask.command.intent}
    elif ask.kind != YES_NO:
        answers = {"answer", "skip", "no", "cancel", ask.command.intent, *_ASIDES, *language.asides}
    elif offer:
        answers = {
            "yes",
            "no",
            "cancel",
            *["more"] * bool(session.more),
            *["erase"] * (ask == safety.ERASE_IT),
            *["pick"] * bool(offer.earlier and offer.earlier.doubt),
        }
    else:
        answers = {"yes", "no", *(command.intent for command in (ask.command, ask.otherwise) if command)}
        answers |= {"pick"} if language.choices(game) else set()
    return Scope(names, legal, ask.kind, frozenset(answers), taught)


def with_question(session: Session, lines: Lines, quiet: bool) -> list[Line]:
    """Open whatever the lines ask or leave unread, and end the reply on the one question that stands."""
    lines = list(lines)
    told = [replace(line, ask=None, more=None) for line in lines]
    held = session.held
    if asked := next((line for line in lines if line.ask), None):
        assert asked.ask
        # Learning a voice is a detour, after which the table is back where it was.
        earlier = session.offer if asked.ask.kind == SPEECH else None
        session.offer = Offer(asked.text, asked.ask, earlier=earlier, doubt=asked.ask.kind == SPEECH)
        return told
    if more := next((line.more for line in lines if line.more), None):
        session.more = more
        # While the game waits for a yes or a no, those words must not come to mean "read on".
        # Nor may it stand in front of another question, unless it is the lesson's.
        lesson = session.offer and session.offer.ask.command.intent == "tutorial"
        if (held and (held.kind == YES_NO or more.intent != "tutorial")) or (session.offer and not lesson):
            told.append(Line('Say "more" for the rest.'))
        else:
            session.offer = Offer(MORE, Ask(YES_NO, more), earlier=session.offer)
    elif session.offer and session.offer.ask.command.intent == "tutorial":
        session.offer, session.more = (
            structs.replace(session.offer, text="More of the lesson?"),
            session.offer.ask.command,
        )
    if quiet:
        return told
    # While the game waits for a yes or a no, those words must not come to erase anything.
    if not session.offer and not (held and held.kind == YES_NO):
        session.offer = safety.unanswered(session)
    return [*told, *the_question(session)]


def the_question(session: Session) -> Lines:
    if (offer := session.offer) and offer.printed not in ("", offer.text):
        return [Line(offer.text, to=Audience.ROOM), Line(offer.printed, to=Audience.TERMINAL, quoting=True)]
    if offer:
        return [Line(offer.text, quoting=True)]
    asked = session.language.question(session.known) if session.held else ()
    return unexplained(asked, session.saved.memory.explained)
