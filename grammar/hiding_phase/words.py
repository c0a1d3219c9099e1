"""The Board, the dice and the cards in words."""

from collections.abc import Iterable

from engine.hiding_phase.state import BOXES, OFF_THE_BOARD, Card, Die, Ending, Feat, Game
from grammar.english import counted, faces, listed, number

CARDS: dict[Card, tuple[str, str]] = {"morale": ("Morale", "Morales"), "mystery": ("Mystery", "Mysteries")}
ENDINGS: dict[Ending, str] = {
    "found": "{} was spotted in the Shadows",
    "spotted": "{} was spotted Dispersing the Cloud",
    "stymie": "{} was spotted on a Stymie",
    "revealed": "{} chose to come out of hiding",
    "captured": "{} was captured",
    "slipped_away": "{} gave the dice back, with nobody spotted",
    "called_off": "the table called it off",
}


def landing(die: Die) -> str:
    if die.box is None:
        return ""
    return "off the Board" if die.box == OFF_THE_BOARD else f"in box {number(die.box)}"


def dice(thrown: Iterable[Die]) -> str:
    return ", ".join(f"{die.tone} {number(die.face)} {landing(die)}".strip() for die in thrown)


def boxes(numbers: list[int]) -> str:
    return "all six" if len(numbers) == len(BOXES) else faces(numbers) or "none"


def marked(game: Game) -> str:
    return f"Marked Boxes: {boxes(game.marked)}."


def holder(game: Game) -> str:
    """A captive still gets the dice, which the table may not expect."""
    return game.holder + ", still captured," * (game.holder in game.captives)


def overtone(game: Game) -> str:
    return f"The Overtone is {game.overtone or 'not chosen yet'}."


def threats(game: Game) -> list[tuple[str, str]]:
    return [(name, text) for name, text in (("Thunder", game.thunder), ("Cloud", game.cloud)) if text]


def threat(name: str, text: str) -> str:
    return f"The {name}: {text}" if text else f"The {name} is left undescribed"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{number(count)} times"


def feat(game: Game, feat: Feat) -> str:
    details = [game.tone_of(feat), f"used {times(feat.uses)}" * bool(feat.uses)]
    return ", ".join([feat.text, *filter(None, details)])


def unwritten(game: Game) -> str:
    owed = [counted(count, *CARDS[card]) for card, count in game.unwritten.items() if count]
    return f"Still to write: {listed(owed)}." if owed else ""


def feat_name(text: str) -> str:
    """Without what was said of it after a comma."""
    return text.partition(", ")[0]
