"""The game as a friend would retell it. Each Phase is a scene."""

from collections.abc import Iterator

from engine.hiding_phase import events
from engine.hiding_phase.machine import SETUP
from engine.hiding_phase.state import Card, Ending, Game
from engine.outcomes import Event
from grammar.english import listed, number, sentence
from grammar.hiding_phase import words
from grammar.story import Amendment, Beat, Kind, Telling

THREATS = {"Cloud": "The Cloud that hunted them", "Thunder": "The Thunder in the background"}
CARDS: dict[Card, str] = {"morale": "The Children learned a Morale", "mystery": "A Mystery arose"}
GLOSSES = {
    "Cloud": "chasing searching threat enemy",
    "Thunder": "looming threat danger",
    "morale": "lesson moral",
    "mystery": "unexplained riddle puzzle question",
    "feat": "power ability trick knack special",
}
DISPERSALS = {
    "hidden": "{} dispersed the Cloud, and went unseen",
    "exposed": "{} tried to disperse the Cloud, and slipped up",
    "stymie": "{} tried to disperse the Cloud, and met a Stymie",
}
ENDINGS: dict[Ending, tuple[str, Kind]] = {
    "found": ("{} was spotted, hiding in the Shadows", Kind.TURNING_POINT),
    "spotted": ("{} was spotted, trying to disperse the Cloud", Kind.TURNING_POINT),
    "stymie": ("{} was spotted, by a stroke of bad luck", Kind.TURNING_POINT),
    "revealed": ("{} came out of hiding to face the Cloud", Kind.TURNING_POINT),
    "captured": ("{} was captured", Kind.HARM),
    "slipped_away": ("Thanks to {}, the Children got away unseen", Kind.TURNING_POINT),
    "called_off": ("The search ended with nobody spotted", Kind.TURNING_POINT),
}
RECAP_WORDS = 30


def beats(event: Event) -> Iterator[Telling]:
    match event:
        case events.PhaseBegan():
            yield Beat(f"Phase {number(event.number)}", Kind.SCENE)
        case events.ThreatDescribed() if event.text:
            yield _threat(event.threat, event.text)
        case events.Stayed(hidden=True):
            yield Beat(f"{event.child} stayed hidden in the Shadows", Kind.ROLL)
        case events.Stayed():
            yield Beat(f"{event.child} tried to stay in the Shadows, and failed", Kind.ROLL)
        case events.Dispersed():
            yield Beat(DISPERSALS[event.outcome].format(event.child), Kind.ROLL)
        case events.FeatGiven():
            yield _feat(event.child, event.text)
        case events.FeatRenamed():
            yield Amendment(("feat", event.child, event.was), event.text)
        case events.FeatRemoved():
            yield Amendment(("feat", event.child, event.text))
        case events.FeatUsed():
            saved = f"{event.child} was saved by a Heroic Feat" + f": {event.text}" * bool(event.text)
            yield Beat(saved, Kind.TURNING_POINT)
        case events.CardWritten():
            yield _card(event.card, event.text)
        case events.CardCorrected():
            yield Amendment((event.card, event.was), event.text, newest=True)
        case events.CardRemoved():
            yield Amendment((event.card, event.text), newest=True)
        case events.MysteryAnswered():
            solved = sentence(f"A Mystery was solved: {event.mystery}")
            answer = f" The answer: {event.text}" * bool(event.text)
            yield Beat(solved + answer, Kind.FIND, ("mystery", event.mystery))
        case events.Released():
            yield Beat(f"{event.child} was freed from Capture", Kind.TURNING_POINT, ("fate", event.child))
        case events.Captured():
            yield _ending("captured", event.child)
        case events.PhaseEnded():
            yield _ending(event.ending, event.child)


def lore(game: Game) -> Iterator[Beat]:
    yield from (_threat(name, text) for name, text in words.threats(game))
    yield from (_card(card, text) for card in CARDS for text in game.cards(card))
    yield from (_feat(feat.child, feat.text) for feat in game.named_feats)


def recap(game: Game) -> str:
    """Where play stands, then whatever else there is room for. The table's words are never cut short."""
    if game.phase in SETUP:
        return "We are setting up the game."
    if game.phase == "opening":
        told = "A Phase is about to begin."
    elif game.ending:
        told = "The Phase is over."
    else:
        who = "is about to be spotted" if game.phase == "exposed" else "has the dice"
        told = f"{game.holder} {who}. {words.marked(game)}"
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


def _threat(name: str, text: str) -> Beat:
    return Beat(f"{THREATS[name]}: {text}", Kind.TOLD, ("threat", name), prelude=True, gloss=GLOSSES[name])


def _card(card: Card, text: str) -> Beat:
    return Beat(f"{CARDS[card]}: {text}", Kind.FIND, (card, text), gloss=GLOSSES[card])


def _feat(child: str, text: str) -> Beat:
    return Beat(f"{child} has a Heroic Feat: {text}", Kind.TOLD, ("feat", child, text), gloss=GLOSSES["feat"])


def _ending(ending: Ending, child: str) -> Beat:
    text, kind = ENDINGS[ending]
    return Beat(text.format(child), kind, ("fate", child))
