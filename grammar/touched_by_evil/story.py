"""Events as a friend would retell them."""

from collections.abc import Iterator
from dataclasses import replace

from engine.outcomes import Event
from engine.touched_by_evil import events
from engine.touched_by_evil.state import EPILOGUE, Game
from grammar.english import listed, sentence
from grammar.story import Amendment, Beat, Kind, Telling
from grammar.touched_by_evil import words

PREMISES = {"setting": "The setting", "catalyst": "It began with this", "call": "The call to action"}
GLOSSES = {
    "setting": "place era year",
    "catalyst": "catalyst event kicked originally",
    "call": "asked hired sent job task errand originally",
    "profession": "job work living",
    "love": "loves cares important close related",
    "shadow": "creepy omen",
}
GRIP = {1: "took hold of", 2: "tightened its grip on", 3: "overwhelmed"}
LAST_ACTS = {
    "flee": "fled from the Evil",
    "direct_action": "took direct action against the Evil",
    "discovery": "came to the brink of a discovery about the Evil",
    "no_easy_way_out": "was lost in the dark",
}
ENDINGS = {"grim": "the Evil had what it came for", "empty_victory": "the Evil was stopped, for a time"}


def beats(event: Event) -> Iterator[Telling]:
    for part in (_people, _scenes, _shadows, _rolls, _harm, _ending):
        yield from part(event)


def lore(game: Game) -> Iterator[Beat]:
    yield from (_premise(part, text) for part in PREMISES if (text := getattr(game, part)))
    for touched in game.touched_ones:
        if touched.profession:
            yield _profession(touched.name, touched.profession)
        if touched.call:
            yield _call(touched.name, touched.call)
        for loved in touched.loved_ones:
            yield _bond(touched.name, loved.name, loved.relation, loved.reason)
    yield from map(_shadow, game.shadows)


def _beat(text: str, kind: Kind = Kind.DETAIL, *subject: str) -> Beat:
    gloss = GLOSSES.get(subject[-1] if subject[:1] == ("premise",) else "".join(subject[:1]), "")
    return Beat(sentence(text), kind, subject, gloss=gloss)


def _anew(beat: Beat) -> tuple[Amendment, Beat]:
    """To give such a thing again is to correct it."""
    return Amendment(beat.subject), beat


def _premise(part: str, text: str) -> Beat:
    kind = Kind.PREMISE if part == "catalyst" else Kind.TOLD
    return _beat(f"{PREMISES[part]}: {text}", kind, "premise", part)


def _profession(name: str, text: str) -> Beat:
    return _beat(f"{name}'s profession: {text}", Kind.TOLD, "profession", name)


def _call(name: str, text: str) -> Beat:
    return _beat(f"{name}'s call to action: {text}", Kind.TOLD, "call", name)


def _bond(name: str, loved: str, relation: str, reason: str) -> Beat:
    kind = Kind.TOLD if relation or reason else Kind.DETAIL
    return replace(_beat(words.bond(name, loved, relation, reason), kind, "love", name, loved), role=relation)


def _shadow(text: str) -> Beat:
    return _beat(f"A new Shadow appeared: {text}", Kind.FIND, "shadow", text)


def _people(event: Event) -> Iterator[Telling]:
    match event:
        case events.PremiseGiven():
            yield from _anew(_premise(event.part, event.text))[: 1 + bool(event.text)]
        case events.ProfessionGiven():
            yield from _anew(_profession(event.name, event.text))[: 1 + bool(event.text)]
        case events.CallGiven():
            yield from _anew(_call(event.name, event.text))
        case events.LovedOnesNamed():
            yield from (_bond(event.name, loved, "", "") for loved in event.names)
        case events.LovedOneDescribed():
            yield from _anew(_bond(event.name, event.loved_one, event.relation, event.reason))
        case events.LovedOneRemoved():
            yield Amendment(("love", event.name, event.loved_one))


def _scenes(event: Event) -> Iterator[Telling]:
    match event:
        case events.ChapterBegan(back=True):
            yield from (Amendment(("chapter", str(n))) for n in range(event.chapter + 1, EPILOGUE + 1))
        case events.ChapterBegan() if event.chapter > 1:
            text = f"{words.chapter(event.chapter)}, began"
            yield _beat(text, Kind.TURNING_POINT, "chapter", str(event.chapter))
        case events.MomentBegan():
            yield Beat(f"{event.player}'s Moment, as {event.name}", Kind.SCENE, ("moment", event.player))
        case events.TurnSkipped():
            yield Amendment(("moment", event.player), newest=True)
        case events.DarkMomentBegan():
            yield Beat(f"A Dark Moment for {event.loved_one}", Kind.SCENE, ("dark", event.loved_one))
        case events.LovedOneChosen():
            yield Amendment(("dark", event.instead_of), event.loved_one, newest=True)
        case events.RevelationBegan():
            yield Beat("A glimpse of the Evil", Kind.SCENE)


def _shadows(event: Event) -> Iterator[Telling]:
    match event:
        case events.ShadowAdded():
            yield _shadow(event.text)
        case events.ShadowReturned() if event.text:
            yield _beat(f"A Shadow came back: {event.text}", Kind.DETAIL, "shadow", event.text)
        case events.ShadowCorrected():
            yield Amendment(("shadow", event.was), event.text)
        case events.ShadowsMerged():
            yield Amendment(("shadow", event.was))
            yield from _shadows(events.ShadowReturned(event.text))
        case events.ShadowRemoved():
            yield Amendment(("shadow", event.text))


def _rolls(event: Event) -> Iterator[Telling]:
    """A failed roll is told once the table has settled it."""
    match event:
        case events.ActionRolled(won=True):
            helped = f", with help from {listed(event.helpers)}" if event.helpers else ""
            yield _beat(f"{event.name} took a risk and won{helped}", Kind.ROLL)
        case events.WinBought():
            yield _beat(f"{event.name} took a risk and won, but was shaken", Kind.ROLL)
        case events.FailureAccepted():
            yield _beat(f"{event.name} took a risk and failed", Kind.ROLL)
        case events.ContestRolled():
            if event.again:
                yield Amendment(("contest", *event.names), newest=True)
            text = f"{listed(event.names)} were at odds, and {event.winner or 'nobody'} won"
            yield _beat(text, Kind.ROLL, "contest", *event.names)


def _harm(event: Event) -> Iterator[Telling]:
    match event:
        case events.Scarred():
            yield _scar(event.loved_one, event.scar)
        case events.Overruled(what="scar"):
            yield Amendment(("scar", event.name), newest=bool(event.value))
            if event.value:
                yield _scar(event.name, str(event.value))
        case events.NeurosisDeepened():
            if event.corrected:
                yield Amendment(("neurosis", event.name))
                yield Amendment(("neurosis detail", event.name))
            text = f"{event.card} {GRIP[event.line]} {event.name}" + f": {event.text}" * bool(event.text)
            yield _beat(text, Kind.HARM, "neurosis", event.name)
        case events.NeurosisDescribed():
            text = f"{event.name}'s {event.card.capitalize()}: {event.text}"
            yield from _anew(_beat(text, Kind.TOLD, "neurosis detail", event.name))
        case events.NeurosisForced():
            yield _beat(f"{event.name} gave in to {event.card.capitalize()}")
        case events.Overruled(what="neurosis"):
            yield Amendment(("neurosis", event.name))
            yield Amendment(("neurosis detail", event.name))
        case events.NoEasyWayOut():
            text = f"{event.name} was overcome, with No Easy Way Out"
            yield _beat(text, Kind.HARM, "overcome", event.name)


def _scar(loved: str, scar: str) -> Beat:
    return _beat(f"{loved} met the dark, and was left {scar}", Kind.HARM, "scar", loved)


def _ending(event: Event) -> Iterator[Telling]:
    match event:
        case events.EpilogueKeyTurned(name=name, key=key) | events.Overruled("key", str(key), name):
            yield from _anew(_beat(f"{name} {LAST_ACTS[key]}", Kind.TURNING_POINT, "key", name))
        case events.EvilEnded():
            yield _beat(f"{words.ENDINGS[event.ending][0]}: {ENDINGS[event.ending]}", Kind.TURNING_POINT)
            yield Beat("The ending", Kind.SCENE)
        case events.FateMet():
            text = f"{event.name}'s fate was {words.FATES[event.fate][0]}"
            yield from _anew(_beat(text, Kind.TURNING_POINT, "fate", event.name))
