"""Stopping, in its several senses."""

from engine.command import Command
from grammar.lines import Line, Lines
from lantern.conversation.sitting import Sitting


def stop_talking(sitting: Sitting, _: Command) -> Lines:
    """Any reply cuts off the one before; this one is only printed."""
    return [Line("Stopped.")]


def pause(sitting: Sitting, _: Command) -> Lines:
    sitting.paused = True
    return [Line('Paused. Say "carry on" when you are ready.')]


def resume(sitting: Sitting, _: Command) -> Lines:
    sitting.paused = False
    return [*(sitting.begin_evening() or [Line(sitting.language.where(sitting.game))])]


def go_to_sleep(sitting: Sitting, _: Command) -> Lines:
    sitting.asleep = True
    return [Line('Asleep until you say "wake up".')]


def wake_up(sitting: Sitting, _: Command) -> Lines:
    sitting.asleep = False
    return [Line("I'm awake."), Line("The game is still paused." * sitting.paused)]


def quit(sitting: Sitting, _: Command) -> Lines:
    sitting.leaving = True
    return [Line("The game is saved. Goodbye.")]
