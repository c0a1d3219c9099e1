"""The Board and the cards, for the table display."""

from collections.abc import Sequence

from engine.hiding_phase.machine import SETUP
from engine.hiding_phase.state import BOXES, Die, Game
from engine.outcomes import Event
from grammar.english import sentence
from grammar.hiding_phase import words
from grammar.view import Boxes, Fact, Panel, Roll, View, newest

NEWEST_CARDS = 6


def view(game: Game, character: str = "") -> View:
    said = f"{words.marked(game)} Free boxes: {words.boxes(game.free)}."
    board = Boxes("The Board", said, len(BOXES), game.marked)
    seated = [
        child + " (you)" * (child == character) + ", captured" * (child in game.captives)
        for child in game.children
    ]
    children = [*([Panel("The Children", items=seated)] if seated else []), *_feats(game, character)]
    if game.phase in SETUP:
        return View(children, ["teach us"], board)
    cards = [
        Panel(names[1], items=newest(written, NEWEST_CARDS))
        for card, names in words.CARDS.items()
        if (written := game.cards(card))
    ]
    owed = [f"write a {words.CARDS[card][0]}" for card, count in game.unwritten.items() if count]
    passing = ["pass the dice"] if character in ("", game.holder) else []
    feats = [f"use {feat.text}" for feat in game.feats_of(game.thrower) if game.phase == "exposed"]
    moves = [*feats, "stay in the shadows", "disperse the Cloud", *passing, "reveal myself"]
    turn = ["start a new Phase"] if game.ending else ["end the Phase"] if game.dispersed else []
    return View([_phase(game), *children, *cards], [*moves, *owed, *turn], board)


def rolls(events: Sequence[Event]) -> list[Roll]:
    thrown = [die for event in events for die in (getattr(event, "die", None), *getattr(event, "dice", ()))]
    return [
        Roll(f"{die.tone} {words.landing(die)}".strip(), [die.face]) for die in thrown if isinstance(die, Die)
    ]


def _feats(game: Game, character: str) -> list[Panel]:
    """Where there is no room for all, those of this seat's Child, or of whoever has the dice, are shown."""
    feats = [feat for feat in game.named_feats if feat.child in game.children]
    feats.sort(key=lambda feat: feat.child == (character or game.holder))
    items = [f"{feat.child}: {words.feat(game, feat)}" for feat in feats]
    return [Panel("Heroic Feats", items=newest(items, NEWEST_CARDS))] if items else []


def _phase(game: Game) -> Panel:
    told = (("Overtone", game.overtone or "Not chosen yet"), ("Cloud", game.cloud), ("Thunder", game.thunder))
    facts = [Fact(label, text) for label, text in told if text]
    if game.ending:
        ending = Fact("Ending", sentence(words.ENDINGS[game.ending].format(game.thrower)))
        return Panel("The Phase is over", [ending, *facts])
    return Panel(f"{game.holder} has the dice" if game.holder else "The Phase", facts)
