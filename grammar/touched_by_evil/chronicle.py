"""Events in the past tense, for the chronicle and for saying what an undo reversed."""

from engine.outcomes import Event
from engine.touched_by_evil import events
from grammar.english import counted, listed, number
from grammar.touched_by_evil import words

PARTS = {"setting": "the setting", "catalyst": "the Catalyst Event", "call": "the call"}


def record(event: Event) -> str:
    return _setting_up(event) or _story(event) or _rolls(event) or _ending(event)


def _setting_up(event: Event) -> str:
    match event:
        case events.PlayersSeated():
            return f"{counted(len(event.names), 'player')}: {listed(event.names)}"
        case events.PlayChosen():
            return (
                "Troupe play: one Touched One each"
                if event.troupe
                else "Classic play: one shared Touched One"
            )
        case events.TouchedOneNamed():
            return f"Touched One: {event.name}"
        case events.ProfessionGiven():
            return f"{event.name}'s profession: {event.text or 'left open'}"
        case events.LovedOnesNamed():
            return f"{event.name} loves {listed(event.names)}"
        case events.LovedOneDescribed():
            return words.bond(event.name, event.loved_one, event.relation, event.reason)
        case events.LovedOneRemoved():
            return f"{event.loved_one} is no longer a Loved One of {event.name}"
        case events.CallGiven():
            return f"{event.name}'s call: {event.text}"
        case events.PremiseGiven():
            return f"{PARTS[event.part]}: {event.text or 'left open'}"
        case events.PlayerJoined():
            return f"{event.player} joined the table"
        case events.PlayerMoved():
            return f"{event.player} now sits after {event.after}"
        case events.SeatsSwapped():
            return f"{event.player} and {event.other} swapped seats"
        case events.StarterDrawn():
            return f"the lot fell on {event.player}"
        case events.PlayerLeft():
            return f"{event.player} left the table"
        case events.Overruled():
            return _overruled(event)
    return ""


def _story(event: Event) -> str:
    match event:
        case events.ChapterBegan():
            return f"{words.chapter(event.chapter)}, began at {event.station}"
        case events.MomentBegan():
            return f"{event.player}'s Moment began"
        case events.MomentEnded():
            return f"{event.player}'s Moment ended"
        case events.TurnSkipped():
            return f"{event.player}'s turn was skipped"
        case events.ShadowAdded():
            return f"new Shadow: {event.text}"
        case events.ShadowReturned():
            return f"a Shadow returned: {event.text}" if event.text else "an old Shadow returned"
        case events.ShadowCorrected():
            return f"the Shadow {event.was} became {event.text}"
        case events.ShadowsMerged():
            return f"the Shadow {event.was} merged into {event.text}"
        case events.ShadowRemoved():
            return f"Shadow removed: {event.text}"
        case events.MenaceRolled(steps_behind=0):
            return "the Menace caught up"
        case events.MenaceRolled():
            return f"the Menace {'moved closer' if event.moved else 'stayed'}"
        case events.DarkMomentBegan():
            return f"a Dark Moment fell on {event.loved_one}, played by {event.victim}"
        case events.LovedOneChosen():
            return f"{event.victim} took up {event.loved_one} in place of {event.instead_of}"
        case events.RevelationBegan():
            return "the Evil showed one detail"
        case events.DarkMomentEnded():
            return "the Dark Moment ended"
        case events.Scarred():
            return f"{event.loved_one} became {event.scar}"
    return ""


def _rolls(event: Event) -> str:
    match event:
        case events.ActionRolled(pool=()):
            return f"{event.name} failed with no dice"
        case events.ActionRolled():
            score = f"{number(max(event.pool))} against {number(max(event.opposition))}"
            return f"{event.name} {'won' if event.won else 'failed'} a roll, {score}"
        case events.WinBought():
            return f"{event.name} bought the win"
        case events.FailureAccepted():
            return f"{event.name} accepted the failure"
        case events.ContestRolled():
            return f"{listed(event.names)} competed, and {event.winner or 'nobody'} won"
        case events.ContestSettled():
            return f"{event.winner}'s win stands" if event.winner else "the tie stands"
        case events.UneaseRose():
            return f"{event.name}'s Unease rose to {number(event.unease)}"
        case events.NeurosisDeepened():
            return f"{event.name} reached line {number(event.line)} of {event.card.capitalize()}"
        case events.NeurosisDescribed():
            return f"{event.name}'s {event.card.capitalize()}: {event.text}"
        case events.NeurosisForced():
            return f"{event.name}'s {event.card.capitalize()} was forced"
        case events.NoEasyWayOut():
            return f"No Easy Way Out for {event.name}"
    return ""


def _ending(event: Event) -> str:
    match event:
        case events.EpilogueKeyTurned():
            return f"{event.name} turned the Key of {words.EPILOGUE_KEYS[event.key]}"
        case events.EvilEnded():
            return f"the End of all Evil: {words.ENDINGS[event.ending][0]}"
        case events.FateMet():
            return f"{event.name}'s fate: {words.FATES[event.fate][0]}"
        case events.StoryEnded():
            return "the story ended"
    return ""


def _overruled(event: events.Overruled) -> str:
    match event.what, event.value:
        case "unease", int(value):
            return f"{event.name}'s Unease set to {number(value)}"
        case "menace", int(behind):
            return f"the Menace set {words.steps(behind)}"
        case "menace_face", int(face):
            return f"the Menace's face set to {number(face)}"
        case "station", str(station):
            return f"the Station set to {station}"
        case "key", str(key):
            return f"{event.name}'s Key set to {words.EPILOGUE_KEYS[key]}"
        case "scar", str(scar):
            return f"{event.name}'s scar set to {scar}"
    return f"{event.name}'s {'scar' if event.what == 'scar' else 'Neurosis'} removed"
