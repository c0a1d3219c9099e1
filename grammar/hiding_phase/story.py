"""The game as a friend would retell it. Each Phase is a scene."""

from collections.abc import Iterator

from engine.hiding_phase import events
from engine.hiding_phase.state import Card, Ending, Game
from engine.outcomes import Event
from grammar.dictation import is_question
from grammar.english import number, sentence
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
}
ENDINGS: dict[Ending, tuple[str, Kind]] = {
    "found": ("{} was spotted in the Shadows", Kind.TURNING_POINT),
    "spotted": ("{} was spotted", Kind.TURNING_POINT),
    "stymie": ("{} was spotted, by a stroke of bad luck", Kind.TURNING_POINT),
    "revealed": ("{} came out of hiding to face the Cloud", Kind.TURNING_POINT),
    "captured": ("{} was captured", Kind.HARM),
    "slipped_away": ("Thanks to {}, the Children got away unseen", Kind.TURNING_POINT),
    "called_off": ("The search ended with nobody spotted", Kind.TURNING_POINT),
}


def beats(event: Event) -> Iterator[Telling]:
    match event:
        case events.PhaseBegan():
            yield Beat(f"Phase {number(event.number)}", Kind.SCENE)
        case events.ThreatDescribed():
            if event.in_setup:
                yield Amendment(("threat", event.threat))
            if event.text:
                yield _threat(event.threat, event.text)
        case events.Stayed(hidden=True):
            yield Beat(f"{event.child} stayed hidden in the Shadows", Kind.ROLL)
        case events.Stayed():
            yield _attempt(event.child, "stay hidden")
        case events.Dispersed(outcome="stymie"):
            yield _attempt(event.child, "disperse the Cloud")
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
            yield Beat(f"{event.child} was freed from Capture", Kind.TURNING_POINT, ("freed", event.child))
        case events.Captured():
            yield _ending("captured", event.child)
        case events.PhaseEnded():
            yield _ending(event.ending, event.child)


def lore(game: Game) -> Iterator[Beat]:
    yield from (_threat(name, text) for name, text in words.threats(game))
    yield from (_card(card, text) for card in CARDS for text in game.cards(card))
    yield from (_feat(feat.child, feat.text) for feat in game.named_feats)


def _threat(name: str, text: str) -> Beat:
    kind = Kind.PREMISE if name == "Thunder" else Kind.TOLD
    return Beat(f"{THREATS[name]}: {text}", kind, ("threat", name), prelude=True, gloss=GLOSSES[name])


def _card(card: Card, text: str) -> Beat:
    asked = card == "mystery" and is_question(text) and text[-1].isalnum()
    return Beat(f"{CARDS[card]}: {text}{'?' * asked}", Kind.FIND, (card, text), gloss=GLOSSES[card])


def _feat(child: str, text: str) -> Beat:
    return Beat(f"{child} has a Heroic Feat: {text}", Kind.TOLD, ("feat", child, text), gloss=GLOSSES["feat"])


def _attempt(child: str, deed: str) -> Beat:
    """It carries the stakes. The Phase's ending, which comes next, tells how it went."""
    return Beat(f"{child} tried to {deed}", Kind.ROLL, ("ending", child))


def _ending(ending: Ending, child: str) -> Beat:
    text, kind = ENDINGS[ending]
    return Beat(text.format(child), kind, ("captured" if ending == "captured" else "ending", child))
