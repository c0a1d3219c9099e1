"""What the cinematic moves and the loss of themes add to the story."""

from collections.abc import Iterator

from engine.city_of_mist.growth import events
from engine.outcomes import Event
from grammar.city_of_mist.growth import chronicle
from grammar.city_of_mist.growth.words import who
from grammar.english import sentence
from grammar.story import Amendment, Beat, Kind, Telling


def beats(event: Event) -> Iterator[Telling]:
    def recorded(kind: Kind = Kind.DETAIL, *subject: str) -> Beat:
        return Beat(sentence(chronicle.record(event)), kind, subject)

    match event:
        case events.SceneResumed(new=True):
            yield Beat("", Kind.SCENE)
        case events.MontageBegun():
            yield Beat("Time passed, in a Montage.")
        case events.FlashbackPlayed():
            yield recorded(Kind.DETAIL, "flashback", event.name)
        case events.FlashbackTold():
            if event.first:
                yield Amendment(("flashback", event.name), newest=True)
            yield recorded(Kind.TOLD, "flashback", event.name)
        case events.FlashbackRestored():
            yield Amendment(("flashback", event.name), newest=True)
        case events.BondDeepened():
            how = "grew closer to" if event.bond == "help" else "fell out with"
            yield Beat(f"{event.name} {how} {event.crewmate}.")
        case events.DecayMarked():
            how = "began to fade" if event.kind == "mythos" else "began to crack"
            told = sentence(
                f"{who(event.name)}'s theme {event.theme} {how if event.decay == 1 else 'slipped further'}"
            )
            yield Beat(told, Kind.HARM, ("theme", event.name, event.theme))
        case events.ThemeLost():
            told = sentence(f"{who(event.name)} lost the theme {event.theme}, and gained a Nemesis")
            yield Beat(told, Kind.TURNING_POINT, ("theme", event.name, event.theme))
        case events.CharacterTransformed():
            yield recorded(Kind.TURNING_POINT, "transformed", event.name)
        case events.SeasonTurned() | events.EvolutionChosen() | events.NemesisEnded():
            yield recorded(Kind.TURNING_POINT)
        case events.EvolutionRemoved():
            yield recorded()
        case events.NemesisDescribed():
            yield recorded(Kind.TOLD, "nemesis", event.name)
        case events.GoalSet():
            yield recorded(Kind.TOLD, "goal")
        case (
            events.VoiceoverGiven()
            | events.DowntimeSpent()
            | events.ThemeImproved()
            | events.NascentThemeBegun()
        ):
            yield recorded()
