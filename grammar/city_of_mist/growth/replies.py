"""Growth as it is told aloud."""

from collections.abc import Iterator

from engine.city_of_mist.growth import events
from engine.city_of_mist.sheets import TRACK
from engine.city_of_mist.state import Game
from engine.outcomes import Event
from engine.story import SceneSet
from grammar.city_of_mist.growth import chronicle
from grammar.city_of_mist.growth.words import ACTIVITIES, DECAY, PARTS, TRANSFORMED, nascent, who
from grammar.city_of_mist.prompting import prompt
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene
from grammar.lines import Line

Told = Iterator[Line]
ACTIVITY_MENU = "work the case, prepare, recover tags, rest, give attention to a theme, or explore a Mythos"
GROWN = 'If you have grown as a crew, say "the crew has grown".'
BONDS = "Each of you may say who your character grew closer to, or fell out with."


def tell(event: Event, scene: Scene[Game]) -> Told:
    """Most events need no more than their line in the chronicle."""
    lines = [*_cinema(event, scene), *_themes(event, scene), *_aftermath(event, scene)]
    yield from lines or [Line(sentence(chronicle.record(event)))]


def _cinema(event: Event, scene: Scene[Game]) -> Told:
    match event:
        case events.SessionBegun():
            yield Line(f"Session {number(event.evening)} begins.")
        case events.VoiceoverGiven():
            yield Line(f"{event.name} has the Voiceover Monologue.")
            yield Line(prompt(scene, "voiceover"), "normal", tale=True)
        case events.FlashbackPlayed():
            yield Line(f"{event.name} takes this session's Flashback.")
            if not scene.game.season.tonight.flashback_told:
                yield Line(prompt(scene, "flashback", event.name), "atmospheric")
        case events.FlashbackTold():
            yield Line(sentence(f"Back then: {event.text}"))
        case events.PastMoveChosen():
            yield Line(f"Say the move that {event.name} made back then.")
        case events.FlashbackRestored():
            yield Line(f"{event.name} may have a Flashback again this session.")
        case events.MontageBegun():
            yield Line("Montage.")
            yield Line(
                f"Each of you may {ACTIVITY_MENU}." if len(scene.events) == 1 else "",
                "normal",
                once="montage",
            )
            yield Line(prompt(scene, "montage"), "atmospheric")
        case events.DowntimeSpent(activity="attend" | "tags"):
            # The next event says it all.
            yield Line("")
        case events.DowntimeSpent():
            yield Line(f"{event.name} {ACTIVITIES[event.activity][0]}.")
        case events.TagsRefreshed():
            yield Line(sentence(f"{who(event.name)} recovers {listed(event.tags)}"))
        case events.CreditsBegun():
            yield Line("The credits roll.", tale=True)
            if len(scene.events) == 1:
                yield Line(GROWN if scene.game.crew_theme else "", "normal", turning_point=True)
                yield Line(BONDS if scene.game.characters[1:] else "", "normal")
            yield Line(prompt(scene, "credits"), "atmospheric")
        case events.BondDeepened():
            points = counted(event.amount, f"{event.bond.title()} point")
            yield Line(
                f"{event.name} gains {points} with {event.crewmate}{_in_all(event.amount, event.total)}."
            )
        case events.SceneResumed(new=True):
            yield Line("A new scene.")
            if not any(isinstance(each, SceneSet) for each in scene.events):
                yield Line('To give it a heading, say "set the scene".', "normal", once="set the scene")
                yield Line(prompt(scene, "scene", scene.game.character().name), "atmospheric")
        case events.SceneResumed():
            yield Line("Back to the scene." if len(scene.events) == 1 else "The Montage is over.")


def _themes(event: Event, scene: Scene[Game]) -> Told:
    match event:
        case events.AttentionMarked():
            track = (
                "the track is full, and resets" if event.attention == TRACK else _of_three(event.attention)
            )
            yield Line(sentence(f"{who(event.name)} marks Attention on {event.theme}: {track}"))
        case events.ImprovementEarned():
            yield Line(f"That earns {'a new power tag' if event.tag_only else 'an improvement'}.")
        case events.ThemeMatured():
            yield Line(sentence(f"{event.theme} is now a standard theme"))
        case events.DecayReset():
            yield Line(f"{DECAY[event.kind]} on {event.theme} is back to zero.")
        case events.ThemeImproved() if event.choice in PARTS:
            yield Line(sentence(f"{event.theme} gains the {PARTS[event.choice]} {event.text}"))
        case events.DecayMarked():
            track = f"{DECAY[event.kind]} on {event.theme}: {_of_three(event.decay)}"
            yield Line(sentence(f"{who(event.name)} marks {track}"))
            yield Line("One more loses the theme." if event.decay == TRACK - 1 else "")
            yield Line(prompt(scene, f"{event.kind}_decay", event.name), "atmospheric")
        case events.TrackSet():
            yield Line(sentence(f"{event.track} on {event.theme} is now {number(event.value)}"))


def _aftermath(event: Event, scene: Scene[Game]) -> Told:
    match event:
        case events.ThemeLost():
            yield Line(
                sentence(f"{who(event.name)} loses {event.theme}"), turning_point=True, dark=True, tale=True
            )
            yield Line("A Nemesis may appear from the next session on.", once="nemesis")
        case events.NemesisDescribed():
            yield Line(sentence(chronicle.record(event)))
            yield Line("It may not appear before the next session." if event.waiting else "", "normal")
        case events.BuildUpGained():
            yield Line(f"{event.name} gains {number(event.amount)} Build-Up{_build_up(event, scene)}.")
        case events.BuildUpSet():
            yield Line(f"{event.name}'s Build-Up is now {number(event.build_up)}.")
        case events.CrewPointsEarned():
            yield Line(f"Everyone has {counted(event.amount, 'Help or Hurt point')} to place.")
        case events.EvolutionEarned():
            yield Line(f"{event.name} earns a Moment of Evolution.", turning_point=True)
        case events.CharacterTransformed():
            yield Line(
                f"{event.name} becomes {TRANSFORMED[event.into]}.", turning_point=True, tale=bool(event.into)
            )
            yield Line("The MC says what that means." if event.into else "", "normal")
        case events.NascentThemeDue():
            yield Line(sentence(f"{who(event.name)} gains {nascent(event.name, event.kind, event.extra)}"))
        case events.NascentThemeBegun():
            yield Line(sentence(f"{who(event.name)}'s nascent {event.kind.title()} theme: {event.theme}"))
        case events.NascentThemeFilled():
            yield Line(sentence(f"{PARTS[event.part]}: {event.text}"))


def _build_up(event: events.BuildUpGained, scene: Scene[Game]) -> str:
    if events.EvolutionEarned(event.name) in scene.events:
        return f": the track fills, and starts again at {number(event.build_up)}"
    return f": {number(event.build_up)} of five"


def _of_three(marks: int) -> str:
    return f"{number(marks)} of {number(TRACK)}"


def _in_all(amount: int, total: int) -> str:
    return f", {number(total)} in all" if total != amount else ""
