"""What Lantern says first, as a game is put on the table."""

from engine.command import YES_NO, Ask, Command
from grammar.lines import Line, Lines
from lantern.conversation.session import CHOOSING_A_GAME, Session
from lantern.saves.memory import Offer

WELCOME = 'To learn the game, say "teach us".'


def opening(session: Session) -> Lines:
    yield Line(f"{session.language.title}.", turning_point=True)
    events = session.saved.last.events
    yield from session.tell(events) if events else [Line(WELCOME, "normal")]


def offer_last(session: Session) -> Lines:
    session.story.read_through()
    yield Line(f"{_title(session)}. Your last game: {session.language.where(session.seen)}")
    ask = Ask(YES_NO, Command("resume"), otherwise=Command("new_game", {"confirmed": True}))
    session.offer = Offer("Resume it?", ask, earlier=_left_open(session))


def resumed(session: Session) -> Lines:
    session.story.read_through()
    session.offer = _left_open(session)
    yield Line(f"{_title(session)}, resumed.")
    yield from session.begin_evening() or [Line(session.language.where(session.seen))]


def _left_open(session: Session) -> Offer | None:
    """The question at which the game was left, unless it was for a voice or about choosing a game."""
    offer = session.offer
    while offer and offer.ask.command.intent in (*CHOOSING_A_GAME, "learn_voice"):
        offer = offer.earlier
    return offer


def _title(session: Session) -> str:
    return ", ".join(filter(None, (session.saved.memory.name, session.language.title)))
