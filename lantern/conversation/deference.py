"""A question that was put to one player waits for that player, unless another insists."""

from engine.command import SPEECH, THROWN, Ask
from grammar.audience import Source
from grammar.lines import Line, spoken
from lantern.conversation.safety import ERASE_IT
from lantern.conversation.session import MORE, Session
from lantern.understanding.heard import Heard
from lantern.understanding.questions import ANSWERS, is_awaited
from lantern.understanding.situation import SUBJECTS


def put_off(session: Session, heard: Heard) -> list[Line]:
    """Nothing, if the sentence is to be heeded."""
    company, ask, speaker = session.company, session.question, heard.speaker
    if not (ask and speaker and heard.source is Source.ROOM and _answers(heard, ask)):
        return []
    asked = _asked(session, ask)
    if (
        asked not in company.voices.by_name
        or speaker in (asked, session.language.master(session.game))
        or company.put_off == (ask, speaker)
    ):
        company.put_off = None
        return []
    company.put_off = ask, speaker
    return [Line(f"{speaker}, that question is for {asked}. To answer for {asked}, say it again.")]


def _answers(heard: Heard, ask: Ask) -> bool:
    first = heard.commands[0]
    return first.intent in ANSWERS or (is_awaited(ask, first) and first.slots.keys().isdisjoint(SUBJECTS))


def _asked(session: Session, ask: Ask) -> str | None:
    language, game, offer = session.language, session.game, session.offer
    if ask == ERASE_IT or ask.kind in (*THROWN, SPEECH) or (offer and offer.text == MORE):
        return None
    if offer and offer.doubt:
        return session.company.guessed_at
    called = (offer.text if offer else spoken(list(language.question(session.known))[-1:])).partition(", ")[0]
    names = [
        language.master(game) if called == "MC" else called,
        # Whether to go ahead with something is the whole table's to say.
        *(ask.command.slots.get(slot) for slot in SUBJECTS if not ask.command.slots.get("confirmed")),
        None if offer else language.put_to(game),
    ]
    return next(filter(None, (language.player_of(game, name) for name in names if name)), None)
