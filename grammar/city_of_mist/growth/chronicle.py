"""Growth in the past tense, for the chronicle and for saying what an undo reversed."""

from engine.city_of_mist.growth import events
from engine.outcomes import Event
from grammar.city_of_mist.growth.words import ACTIVITIES, DECAY, PARTS, TRANSFORMED, nascent, who
from grammar.english import counted, listed, number


def record(event: Event) -> str:
    return _cinema(event) or _themes(event) or _aftermath(event) or _new_themes(event)


def _cinema(event: Event) -> str:
    match event:
        case events.SessionBegun():
            return f"session {number(event.evening)} began"
        case events.VoiceoverGiven():
            return f"{event.name} gave the Voiceover Monologue"
        case events.FlashbackPlayed():
            return f"{event.name} had a Flashback"
        case events.FlashbackTold():
            return f"{event.name}'s Flashback: {event.text}"
        case events.PastMoveChosen():
            return f"{event.name} chose a move in the past"
        case events.FlashbackRestored():
            return f"{event.name} got the Flashback back"
        case events.MontageBegun():
            return "a Montage began"
        case events.DowntimeSpent():
            return f"{event.name} {ACTIVITIES[event.activity][1]}"
        case events.TagsRefreshed():
            return f"{who(event.name)} recovered {listed(event.tags)}"
        case events.CreditsBegun():
            return "the credits rolled"
        case events.BondDeepened():
            points = counted(event.amount, f"{event.bond.title()} point")
            return f"{event.name} gained {points} with {event.crewmate}"
        case events.SceneResumed():
            return "a new scene began" if event.new else "play went back to the scene"
    return ""


def _themes(event: Event) -> str:
    match event:
        case events.AttentionMarked():
            return f"{who(event.name)} marked Attention on {event.theme}"
        case events.ImprovementEarned():
            return f"{event.theme} earned {'a power tag' if event.tag_only else 'an improvement'}"
        case events.ImprovementForgone():
            return f"{event.theme} went without its improvement"
        case events.ThemeMatured():
            return f"{event.theme} became a standard theme"
        case events.DecayReset():
            return f"{event.theme} had its {DECAY[event.kind]} reset"
        case events.ThemeImproved(choice="remove_weakness"):
            return f"{event.theme} lost the weakness tag {event.text}"
        case events.ThemeImproved(choice="rewrite_weakness"):
            return f"{event.theme} changed the weakness tag {event.was} to {event.text}"
        case events.ThemeImproved():
            return f"{event.theme} gained the {PARTS[event.choice]} {event.text}"
        case events.DecayMarked():
            return f"{who(event.name)} marked {DECAY[event.kind]} on {event.theme}"
        case events.TrackSet():
            return f"{event.track.title()} on {event.theme} was set to {number(event.value)}"
    return ""


def _aftermath(event: Event) -> str:
    match event:
        case events.ThemeLost():
            return f"{who(event.name)} lost {event.theme}, and gained a Nemesis"
        case events.NemesisDescribed():
            return f"{who(event.name)}'s Nemesis: {event.text}"
        case events.NemesisEnded():
            return f"{who(event.name)} was rid of {event.text or 'a Nemesis'}"
        case events.BuildUpGained():
            return f"{event.name} gained {number(event.amount)} Build-Up"
        case events.BuildUpSet():
            return f"{event.name}'s Build-Up was set to {number(event.build_up)}"
        case events.CrewPointsEarned():
            return f"everyone earned {counted(event.amount, 'Help or Hurt point')}"
        case events.EvolutionEarned():
            return f"{event.name} earned a Moment of Evolution"
        case events.EvolutionChosen():
            return f"{event.name}'s Moment of Evolution: {event.text}"
        case events.EvolutionRemoved():
            return f"{event.name} gave up the Moment of Evolution {event.text}"
        case events.CharacterTransformed():
            return f"{event.name} became {TRANSFORMED[event.into]}"
    return ""


def _new_themes(event: Event) -> str:
    match event:
        case events.SeasonTurned():
            return f"Season {'Finale' if event.finale else 'Premiere'}" + (event.goal and f": {event.goal}")
        case events.GoalSet():
            return f"the crew's goal: {event.goal}"
        case events.NascentThemeDue():
            return f"{who(event.name)} earned {nascent(event.name, event.kind, event.extra)}"
        case events.NascentThemeForgone():
            return f"{who(event.name)} went without a nascent theme"
        case events.NascentThemeBegun():
            return f"{who(event.name)} began the nascent {event.kind.title()} theme {event.theme}"
        case events.NascentThemeFilled():
            return f"{PARTS[event.part]} of {event.theme}: {event.text}"
    return ""
