"""Events in the past tense, for the chronicle and for saying what an undo reversed."""

from engine.hiding_phase import events
from engine.outcomes import Event
from grammar.english import counted, listed, number
from grammar.hiding_phase import words

OUTCOMES = {"hidden": "dispersed the Cloud", "exposed": "landed badly", "stymie": "threw a Stymie"}


def record(event: Event) -> str:
    return _setting_up(event) or _hiding(event) or _feats(event) or _cards(event)


def _setting_up(event: Event) -> str:
    match event:
        case events.ChildrenNamed():
            return f"{counted(len(event.names), 'Child', 'Children')}: {listed(event.names)}"
        case events.ChildJoined():
            return f"{event.child} joined the Children"
        case events.ChildLeft():
            return f"{event.child} left the game"
        case events.ThreatDescribed():
            return f"the {event.threat}: {event.text or 'left open'}"
        case events.TonesNamed():
            return f"the Tones: {listed(event.tones)}"
        case events.PhaseAnnounced():
            return "the Board was cleared for a new Phase"
        case events.PhaseBegan():
            began = f"Phase {number(event.number)} began with {words.dice(event.dice)}"
            return f"{began}, and a marker on box {number(event.box)}"
        case events.OvertoneSet():
            return f"the Overtone became {event.tone}"
    return ""


def _hiding(event: Event) -> str:
    match event:
        case events.Stayed():
            return f"{event.child} stayed in the Shadows, with {words.dice([event.die])}"
        case events.Dispersed():
            return f"{event.child} {OUTCOMES[event.outcome]}, with {words.dice(event.dice)}"
        case events.MarkerChanged():
            return f"box {number(event.box)} was {'marked' if event.marked else 'freed'}"
        case events.MarkerLeft():
            return f"box {number(event.box)} was left {'marked' if event.marked else 'free'}"
        case events.DicePassed():
            return f"the dice went to {event.child}"
        case events.Captured():
            return f"{event.child} was captured"
        case events.Released():
            return f"{event.child} was freed"
        case events.PhaseEnded():
            return f"the Phase ended: {words.ENDINGS[event.ending].format(event.child)}"
    return ""


def _feats(event: Event) -> str:
    match event:
        case events.FeatGiven():
            return f"{event.child} gained a {f'{event.tone} ' * bool(event.tone)}Heroic Feat: {event.text}"
        case events.FeatRenamed():
            return f"{event.child}'s Feat {event.was} became {event.text}"
        case events.FeatRemoved():
            return f"{event.child}'s Feat was removed: {event.text}"
        case events.FeatUsed():
            return f"{event.child} used a Heroic Feat" + (f": {event.text}" if event.text else "")
        case events.FeatToned():
            return f"the Feat was {event.die.tone}"
    return ""


def _cards(event: Event) -> str:
    match event:
        case events.CardRolled():
            return f"a {words.CARDS[event.card][0]} came up"
        case events.CardWritten():
            return f"{words.CARDS[event.card][0]}: {event.text}"
        case events.CardCorrected():
            return f"the {words.CARDS[event.card][0]} {event.was} became {event.text}"
        case events.CardRemoved():
            return f"{words.CARDS[event.card][0]} removed: {event.text}"
        case events.MysteryAnswered():
            return f"a Mystery was answered: {event.mystery}" + f"; {event.text}" * bool(event.text)
    return ""
