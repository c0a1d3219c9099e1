"""New Chapters, Dark Moments and endings. The storyteller's lines stand together, apart from the rules."""

from collections.abc import Iterator
from dataclasses import replace

from engine.outcomes import Event
from engine.touched_by_evil import dark_moments, events
from engine.touched_by_evil.state import DEGREES_OF_SEPARATION, EPILOGUE, Game
from grammar.english import counted, number, sentence
from grammar.language import Scene
from grammar.lines import Line
from grammar.touched_by_evil import mood, past, truths, words

Told = Iterator[Line]
# Seconds of silence.
BLACK, LANDING, BREATH = 3.0, 5.0, 1.5
DESCRIBING = Line(
    "Describe the Evil only by its human parts, what it is unlike, or senses other than sight.",
    "normal",
    once="describing",
)


def is_cut(scene: Scene[Game]) -> bool:
    return any(isinstance(event, events.NoEasyWayOut) for event in scene.events)


def chapter_began(event: events.ChapterBegan, scene: Scene[Game]) -> Told:
    yield Line(f"{words.chapter(event.chapter)}.", turning_point=True, tale=True, dark=is_cut(scene))
    # After a cut to black, the rest waits for the end of the Dark Moment.
    if is_cut(scene):
        return
    # Whatever follows in the same breath brings its own prompt.
    alone = event is scene.events[-1]
    prompt = mood.prompt(scene, f"chapter_{event.chapter}")
    yield Line(prompt, "normal" if alone else "atmospheric", tale=True, pause=BREATH)
    theme = words.theme(event.station, scene.prompter.veil)
    yield Line(f"{_station(event)}: Shadows of {theme}.", dice=bool(event.roll))
    yield from _rules_of(event.chapter)
    if alone:
        yield Line("Finish this Moment.", "normal", once="finishing")


def _station(event: events.ChapterBegan) -> str:
    return f"Station {event.station}" + (f", on a {number(event.roll)}" if event.roll else "")


def _rules_of(chapter: int) -> Told:
    if degrees := DEGREES_OF_SEPARATION[chapter]:
        again = sentence(f"{counted(degrees, 'Degree')} of Separation")
        yield Line(words.separation(chapter), once="separation", again=again)
    else:
        yield Line(words.separation(chapter), once="no separation")
    yield Line(words.key(chapter))
    if chapter == EPILOGUE:
        yield from (truths.EPILOGUE, DESCRIBING)


def no_easy_way_out(event: events.NoEasyWayOut, scene: Scene[Game]) -> Told:
    text = f"No Easy Way Out for {event.name}. Cut to black."
    yield Line(text, turning_point=True, dark=True, tale=True, pause=BLACK)


def dark_moment_began(event: events.DarkMomentBegan, scene: Scene[Game]) -> Told:
    game, cut = scene.game, is_cut(scene)
    assert game.victim
    loved = dark_moments.loved_one(game, game.victim)
    if not cut:
        if game.catalyst:
            yield Line(sentence(f"Remember: {game.catalyst}"), "normal", dark=True, once="catalyst")
        yield Line(mood.look_back(scene), dark=True)
    yield Line("A Dark Moment.", dark=True, tale=True, turning_point=True)
    whose = f"{event.name}'s {loved.relation}" if loved.relation else f"whom {event.name} loves"
    who = f"{event.victim} is the Victim, and plays {event.loved_one}"
    yield Line(f"{who}." if cut and not loved.relation else f"{who}, {whose}.", dark=True, tale=True)
    if scene.mode == "atmospheric" or not cut:
        yield from _dark_prompt(scene)
    if event.opens_chapter:
        theme = words.theme(game.stations[-1], scene.prompter.veil)
        yield Line(f"It needs a new Shadow, of {theme}." if cut else "It needs a new Shadow.", dark=True)
    rule = f"No dice; end when a Shadow reaches {event.loved_one}."
    yield Line(rule, "atmospheric" if cut else "normal", dark=True, once="dark moment")
    # The ending may follow this Dark Moment at once, so now is the only time to say so.
    if cut and game.touched_ones[game.victim.touched_one].key == "no_easy_way_out":
        yield Line('If it was direct action, say "that counted as direct action".', "normal", once="counted")


def loved_one_chosen(event: events.LovedOneChosen, scene: Scene[Game]) -> Told:
    yield Line(f"{event.victim} plays {event.loved_one} instead.", dark=True)
    yield from _dark_prompt(scene)


def _dark_prompt(scene: Scene[Game]) -> Told:
    game = scene.game
    # The heart of the game, so a long reply loses other lines first.
    if game.victim and scene.mode != "terse":
        loved = dark_moments.loved_one(game, game.victim)
        pools = (f"dark_{game.chapter}", *([f"dark_{loved.scar}"] if loved.scar else []))
        yield Line(mood.prompt(scene, *pools, loved=loved.name), dark=True, tale=True, pause=BREATH)


def revelation_began(event: events.RevelationBegan, scene: Scene[Game]) -> Told:
    yield Line("A Dark Moment, with no Loved One left unbroken.", dark=True, tale=True, turning_point=True)
    yield Line("Reveal one detail of the Evil, as a Shadow.", dark=True)
    yield replace(DESCRIBING, dark=True)


def dark_moment_ended(event: events.DarkMomentEnded, scene: Scene[Game]) -> Told:
    yield Line("The Dark Moment ends.", turning_point=True)
    if not any(isinstance(each, events.Scarred) for each in scene.events):
        yield from _after_the_dark(event, scene)


def scarred(event: events.Scarred, scene: Scene[Game]) -> Told:
    yield Line(f"{event.loved_one} is now {event.scar}.", dark=True)
    if scene.prompter.veil.allows(meaning := words.SCARS[event.scar]):
        yield Line(sentence(meaning), "atmospheric", dark=True, once=event.scar)
    yield from _after_the_dark(event, scene)


def _after_the_dark(event: Event, scene: Scene[Game]) -> Told:
    game = scene.game
    if game.ending or is_cut(scene):
        return
    match past.cause_of_darkness(scene, event):
        case events.MenaceRolled(steps_behind=0):
            yield Line(f"The Menace starts again, {words.steps(game.steps_behind)}.")
        case events.ChapterBegan() as began if began.station == game.stations[-1]:
            yield Line(f"{_station(began)}.")
            yield from _rules_of(began.chapter)


def epilogue_key_turned(event: events.EpilogueKeyTurned, scene: Scene[Game]) -> Told:
    if is_cut(scene):
        counts = "direct action" if event.key == "direct_action" else f"{event.name}'s Key"
        yield Line(f"It counts as {counts}.", turning_point=True, dark=True, tale=True)
        return
    yield Line(f"{event.name} turns the Key of {words.EPILOGUE_KEYS[event.key]}.", turning_point=True)
    if event.key == "direct_action":
        yield truths.VIOLENCE
    yield Line("Fade to black.", "normal", pause=BREATH)


def evil_ended(event: events.EvilEnded, scene: Scene[Game]) -> Told:
    title, meaning = words.ENDINGS[event.ending]
    bonus = f", plus {number(event.bonus)} for direct action" if event.bonus else ""
    yield Line(f"Rolled {number(event.roll)}{bonus}.", dark=True, dice=True, turning_point=True)
    yield Line(f"{title}.", dark=True, tale=True, pause=BREATH)
    yield Line(meaning, dark=True, tale=True, pause=LANDING)


def fate_met(event: events.FateMet, scene: Scene[Game]) -> Told:
    title, meaning = words.FATES[event.fate]
    if event.roll:
        yield Line(f"Rolled {number(event.roll)}.", dice=True)
    yield Line(f"{event.name}'s fate: {title}.", turning_point=True, tale=True)
    if scene.prompter.veil.allows(meaning):
        yield Line(meaning, "normal", tale=True, pause=BREATH, once=event.fate)


def story_ended(event: events.StoryEnded, scene: Scene[Game]) -> Told:
    yield Line("Tell the ending together.", tale=True)
    yield Line(mood.prompt(scene, "last_word", scene.game.ending or ""), "normal", tale=True, pause=BLACK)
    yield Line("Thank you for playing.", "normal", tale=True)


TELLERS = (
    chapter_began,
    no_easy_way_out,
    dark_moment_began,
    loved_one_chosen,
    revelation_began,
    dark_moment_ended,
    scarred,
    epilogue_key_turned,
    evil_ended,
    fate_met,
    story_ended,
)
