"""Sending words to one player's ear. The room learns only that something was sent."""

from engine.command import Command
from grammar.audience import Audience
from grammar.english import sentence
from grammar.lines import Line, Lines
from lantern.conversation.company import Channel, Ear, Private
from lantern.conversation.session import Session

UNSURE = 'I sent nothing. Say "whisper to", a player\'s name and the words, all at once.'


def whisper(session: Session, command: Command) -> Lines:
    player = session.language.player_of(session.game, command.slots.get("name", ""))
    if player is None or "text" not in command.slots:
        return [Line(UNSURE)]
    if (ear := ear_of(session, player)) is None:
        return no_channel(player)
    # An earpiece may have to be handed over first.
    whose = f" for {player}" * (ear is Channel.EARPIECE)
    sender = f" from {session.company.speaker}" * bool(session.company.speaker)
    return send(session, ear, f"A whisper{whose}{sender}: {sentence(command.slots['text'])}")


def ear_of(session: Session, player: str | None) -> Ear | None:
    """Any device can take a seat in the game master's name, so that seat is never theirs."""
    is_master = player is not None and player == session.language.master(session.game)
    return first_open(session, Channel.MC_SEAT if is_master else player, Channel.EARPIECE)


def first_open(session: Session, *ears: Ear | None) -> Ear | None:
    reached = session.company.open_ears()
    return next((ear for ear in ears if ear in reached), None)


def send(session: Session, ear: Ear, text: str) -> Lines:
    text = session.saved.memory.veiled(text)
    session.company.sending.append(Private(ear, text))
    session.company.sent[ear] = text
    session.company.newly_sent.add(ear)
    return [Line("Sent privately.", to=Audience.TERMINAL)]


def no_channel(player: str | None) -> Lines:
    return [
        Line(f"I have no private way to reach {player or 'you'}, so I read nothing out."),
        Line("That takes a seat on the display, or an earpiece."),
    ]
