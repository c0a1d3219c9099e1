"""Finding your bearings: where the game stands, what to say next, and why a command must wait."""

from collections.abc import Iterator, Sequence

from engine.hiding_phase.machine import PLAY, SETUP
from engine.hiding_phase.state import SPOTTED, Game
from grammar.english import counted, listed, number, sentence
from grammar.hiding_phase import words

RECAP_WORDS = 30
_FEATS = ("use_feat", "decline_feat", "tone_feat")


def where(game: Game) -> str:
    if game.phase in SETUP:
        return "Setting up the game."
    if game.phase == "opening":
        return "A Phase is about to begin."
    if game.ending:
        now = f"The Phase is over: {words.ENDINGS[game.ending].format(game.thrower)}."
    else:
        now = f"{_turn(game)} {words.overtone(game)}"
    return f"{now} {words.unwritten(game)}".strip()


def recap(game: Game) -> str:
    """Where play stands, then whatever else there is room for. The table's words are never cut short."""
    if game.phase not in PLAY:
        return where(game)
    told = "The Phase is over." if game.ending else _turn(game)
    more = [
        f"Still captive: {listed(game.captives)}" * bool(game.captives),
        words.threat("Cloud", game.cloud) * bool(game.cloud),
        *(f"Still unanswered: {text}" for text in game.mysteries[-1:]),
        words.unwritten(game),
    ]
    for part in map(sentence, filter(None, more)):
        if len(f"{told} {part}".split()) <= RECAP_WORDS:
            told = f"{told} {part}"
    return told


def _turn(game: Game) -> str:
    doing = "is about to be spotted" if game.phase == "exposed" else "has the dice"
    return f"{game.holder} {doing}. {words.marked(game)}"


def suggestions(game: Game) -> Sequence[str]:
    if game.phase == "children":
        return ("teach us the game", "repeat", "quit")
    if game.phase in SETUP:
        return ("skip", "go back", "teach us the game")
    if game.phase == "opening":
        return (f"{game.tones[0]} five, {game.tones[1]} two", "roll for us", "undo")
    if game.phase == "exposed":
        named = [f"use {words.feat_name(feat.text)}" for feat in game.feats_of(game.thrower)[:2]]
        return (*(named or ["use a Heroic Feat"]), "no Feat", "undo")
    owed = [f"write a {words.CARDS[card][0]}" for card, count in game.unwritten.items() if count]
    if game.phase == "over":
        at_risk = game.ending in SPOTTED and game.thrower not in game.captives
        return (
            "start a new phase",
            *owed,
            *[f"{game.thrower} is captured"] * at_risk,
            *(f"{child} is rescued" for child in game.captives[:1] if child in game.children),
            *(f"what did we say about {extra.name}" for extra in game.extras[-1:]),
            "recap",
            "how is everybody",
        )
    throws = (
        ("stay in the shadows", "disperse the cloud")
        if game.free
        else ("disperse the cloud", "reveal myself")
    )
    return (*_choices(game), *throws, *["end the phase"] * game.dispersed, *owed, _aside(game))


def _choices(game: Game) -> Sequence[str]:
    if game.overtone is None or game.exposed:
        return [f"the {'Feat' if game.exposed else 'Overtone'} is {tone}" for tone in game.tones]
    if game.choices:
        box = game.choices[0]
        return ("remove the marker" if box in game.marked else f"mark box {number(box)}", "leave the marker")
    return ()


def _aside(game: Game) -> str:
    """It follows the tension, as the prompts do."""
    if len(game.marked) < 2:
        return "read the board" if game.just_passed else "set the scene"
    return (
        "read the board"
        if len(game.marked) == 2
        else "what are my odds"
        if game.free[2:]
        else "count down from five"
    )


def why_not(game: Game, intent: str) -> str:
    if game.phase == "children" and intent in ("give_feat", "rename_feat", "remove_feat"):
        return "Feats come once the Children are named."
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
    if name not in game.children:
        return ""
    standing = ", and is captured" * (name in game.captives)
    standing += ", and has the dice" * (game.under_way and game.holder == name)
    feats = listed(words.feat(game, feat) for feat in game.feats_of(name))
    told = [f"{name} is a Child{standing}", f"Heroic Feats: {feats}" * bool(feats)]
    used = game.feats.get(name, 0)
    if not feats or used != sum(feat.uses for feat in game.feats_of(name)):
        told.append(f"{counted(used, 'Heroic Feat')} used")
    return " ".join(map(sentence, filter(None, told)))


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    threats = (words.threat(name, text) for name, text in words.threats(game))
    story = [where(game), f"Phases begun: {number(game.phases_begun)}", *threats]
    yield "The story", [*map(sentence, story), f"The Tones: {listed(game.tones)}."]
    yield "The Board", [words.marked(game), f"Free boxes: {words.boxes(game.free)}."]
    yield "The Children", [who_is(game, child) for child in game.children]
    yield "Morales", game.morales
    yield "Mysteries", game.mysteries
