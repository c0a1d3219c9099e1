"""What Lantern says first, as a game is put on the table."""

from engine.command import YES_NO, Ask, Command
from grammar.lines import Line, Lines
from lantern.conversation.sitting import CHOOSING_A_GAME, Sitting
from lantern.saves.memory import Offer

WELCOME = 'To learn the game, say "teach us".'


def opening(sitting: Sitting) -> Lines:
    yield Line(f"{sitting.language.title}.", turning_point=True)
    events = sitting.saved.last.events
    yield from sitting.language.tell(sitting.scene(events)) if events else [Line(WELCOME, "normal")]


def offer_last(sitting: Sitting) -> Lines:
    yield Line(f"{_title(sitting)}. Your last game: {sitting.language.where(sitting.game)}")
    ask = Ask(YES_NO, Command("resume"), otherwise=Command("new_game", {"confirmed": True}))
    sitting.offer = Offer("Resume it?", ask, earlier=_left_open(sitting))


def resumed(sitting: Sitting) -> Lines:
    sitting.offer = _left_open(sitting)
    yield Line(f"{_title(sitting)}, resumed.")
    yield from sitting.begin_evening() or [Line(sitting.language.where(sitting.game))]


def _left_open(sitting: Sitting) -> Offer | None:
    """The question at which the game was left, unless it was whether to resume or leave it."""
    offer = sitting.offer
    while offer and offer.ask.command.intent in CHOOSING_A_GAME:
        offer = offer.earlier
    return offer


def _title(sitting: Sitting) -> str:
    return ", ".join(filter(None, (sitting.saved.memory.name, sitting.language.title)))
