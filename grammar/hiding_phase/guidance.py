"""Finding your bearings: where the game stands, what to say next, and why a command must wait."""

from collections.abc import Iterator, Sequence

from engine.hiding_phase.machine import SETUP
from engine.hiding_phase.state import Game
from grammar.english import counted, listed, number, sentence
from grammar.hiding_phase import words

_FEATS = ("use_feat", "decline_feat", "tone_feat")


def where(game: Game) -> str:
    if game.phase in SETUP:
        return "Setting up the game."
    if game.phase == "opening":
        return "A Phase is about to begin."
    if game.ending:
        now = f"The Phase is over: {words.ENDINGS[game.ending].format(game.thrower)}."
    else:
        who = "is about to be spotted" if game.phase == "exposed" else "has the dice"
        now = f"{game.holder} {who}. {words.marked(game)} {words.overtone(game)}"
    return f"{now} {words.unwritten(game)}".strip()


def suggestions(game: Game) -> Sequence[str]:
    if game.phase == "children":
        return ("teach us the game", "repeat", "quit")
    if game.phase in SETUP:
        return ("skip", "go back", "teach us the game")
    if game.phase == "opening":
        return (f"{game.tones[0]} five, {game.tones[1]} two", "roll for us", "undo")
    if game.phase == "exposed":
        return ("use a Heroic Feat", "no Feat", "undo")
    owed = [f"write a {words.CARDS[card][0]}" for card, count in game.unwritten.items() if count]
    if game.phase == "over":
        return ("start a new phase", *owed, "recap", "undo")
    return (
        "stay in the shadows",
        "disperse the cloud",
        "end the phase" if game.dispersed else "read the board",
    )


def why_not(game: Game, intent: str) -> str:
    if game.phase in SETUP:
        return "We're still setting up."
    if intent in ("name_children", "set_topics"):
        return 'The Children are already named. To add one, say "add a Child".'
    if game.phase == "opening":
        return "The opening roll comes first."
    if game.phase == "exposed":
        return "That throw is still open."
    if intent in _FEATS and game.ending in ("found", "stymie"):
        return f"No Heroic Feat helps {'against a Stymie' if game.ending == 'stymie' else 'in the Shadows'}."
    if game.phase == "over":
        return "The Phase is over."
    if intent in _FEATS:
        return "A Heroic Feat only cancels a bad landing, just after Dispersing the Cloud."
    if intent == "name_tones":
        return "First say which Tone the Feat has."
    if intent == "roll_opening":
        return "The opening roll has been made."
    return "No marker is waiting for a choice."


def who_is(game: Game, name: str) -> str:
    holding = ", and has the dice" * (game.phase in ("hiding", "exposed") and game.holder == name)
    return (
        f"{name} is a Child{holding}. {sentence(counted(game.feats.get(name, 0), 'Heroic Feat') + ' used')}"
    )


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    threats = (words.threat(name, text) for name, text in words.threats(game))
    story = [where(game), f"Phases begun: {number(game.phases_begun)}", *threats]
    yield "The story", [*map(sentence, story), f"The Tones: {listed(game.tones)}."]
    yield "The Board", [words.marked(game), f"Free boxes: {words.boxes(game.free)}."]
    yield "The Children", [who_is(game, child) for child in game.children]
    yield "Morales", game.morales
    yield "Mysteries", game.mysteries
