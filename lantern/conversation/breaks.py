"""Stopping, in its several senses."""

from engine.command import Command
from grammar.lines import Line, Lines
from lantern.conversation.session import Session


def stop_talking(session: Session, _: Command) -> Lines:
    """Any reply cuts off the one before; this one is only printed."""
    return [Line("Stopped.")]


def pause(session: Session, _: Command) -> Lines:
    session.paused = True
    return [Line('Paused. Say "carry on" when you are ready.')]


def resume(session: Session, _: Command) -> Lines:
    session.paused = False
    return [*(session.begin_evening() or [Line(session.language.where(session.seen))])]


def go_to_sleep(session: Session, _: Command) -> Lines:
    session.asleep = True
    return [Line('Asleep until you say "wake up".')]


def wake_up(session: Session, _: Command) -> Lines:
    session.asleep = False
    return [Line("I'm awake."), Line("The game is still paused." * session.paused)]


def quit(session: Session, _: Command) -> Lines:
    session.leaving = True
    if session.saved.lost:
        return [Line(f"The game is not saved: {session.saved.lost}. Goodbye.")]
    return [Line("The game is saved. Goodbye.")]
