"""The Path and the sheets, for the table display."""

from collections.abc import Iterator

from engine.touched_by_evil import epilogue
from engine.touched_by_evil.machine import DARK, SETUP
from engine.touched_by_evil.state import EPILOGUE, STATIONS, Game, TouchedOne
from engine.touched_by_evil.unease import BREAKING_POINT, LAST_LINE
from grammar.english import listed, number, sentence
from grammar.touched_by_evil import sheet, words
from grammar.view import Fact, Panel, Route, Stage, View, newest

NEWEST_SHADOWS = 12


def view(game: Game, character: str = "") -> View:
    sheets = [_sheet(game, touched) for touched in game.touched_ones]
    if game.phase in SETUP:
        players = [player.name for player in game.players]
        return View([Panel("Players", items=players), *sheets] if players else [], ["teach us"], _path(game))
    shadows = Panel("Shadows", items=newest(game.shadows, NEWEST_SHADOWS) or ["None yet"])
    own = game.touched_one(character) if character else game.played_by(game.active)
    return View([_moment(game), *sheets, shadows], list(_buttons(game, own)), _path(game))


def _path(game: Game) -> Route:
    walked = dict(enumerate(game.stations, 1))
    menace, earlier = game.menace, game.stations[:-1]
    described = (
        f"{words.chapter(game.chapter)}. The token is on {game.stations[-1]}"
        + (f", after {listed(earlier)}" if earlier else "")
        + f". The Menace is {words.steps(game.steps_behind)}, and its face shows {number(menace.face)}."
    )
    stages = [Stage(stations, walked.get(chapter, "")) for chapter, stations in STATIONS.items()]
    return Route("The Path", described, stages, "Menace", menace.position, menace.face)


def _moment(game: Game) -> Panel:
    key = "Turned in this Moment" if game.moment.key_turned else sentence(words.KEYS[game.chapter])
    facts = [Fact("Key", key), Fact("Separation", words.separation(game.chapter))]
    if game.ending:
        facts = [Fact("Ending", words.ENDINGS[game.ending][0])]
    return Panel(sheet.turn(game).rstrip("."), facts)


def _sheet(game: Game, touched: TouchedOne) -> Panel:
    unease = Fact("Unease", f"{touched.unease} of {BREAKING_POINT}", (touched.unease, BREAKING_POINT))
    neurosis = Fact("Neurosis", "None")
    if held := touched.neurosis:
        text = f"{held.card.capitalize()}, line {held.line}" + (f": {held.detail}" if held.detail else "")
        neurosis = Fact("Neurosis", text, (held.line, LAST_LINE))
    scars = [
        Fact(", ".join(filter(None, (loved.name, loved.relation))), (loved.scar or "unscarred").capitalize())
        for loved in touched.loved_ones
    ]
    key = [Fact("Key", f"Turned: {words.EPILOGUE_KEYS[touched.key]}")] if touched.key else []
    fate = [Fact("Fate", words.FATES[touched.fate][0])] if touched.fate else []
    player = "shared" if touched.seat is None else game.players[touched.seat].name
    facts = [unease, neurosis, *scars, *key, *fate]
    return Panel(f"{sheet.introduce(touched)} ({player})", facts, (), _badge(game, touched), touched.name)


def _badge(game: Game, touched: TouchedOne) -> str:
    """A Dark Moment and a fate each belong to a sheet that need not be the active player's."""
    if game.victim:
        return "Dark Moment" * (touched is game.touched_ones[game.victim.touched_one])
    if game.ending:
        awaited = epilogue.question(game)
        return "Fate to choose" * bool(awaited and awaited.command.slots["name"] == touched.name)
    playing = game.phase not in (*SETUP, *DARK) and not touched.key
    return "Active" * (playing and touched.seat == game.active)


def _buttons(game: Game, touched: TouchedOne | None) -> Iterator[str]:
    yield "add a Shadow"
    in_story = touched is not None and not touched.key
    if touched and in_story:
        yield from ("roll", *["roll with my profession"] * bool(touched.profession), "raise Unease")
    yield "end the Moment"
    if in_story and game.chapter == EPILOGUE:
        yield from ("we take direct action", "we flee", "we near a discovery")
    elif in_story and not game.moment.key_turned:
        yield "turn the Key"
    if game.ending:
        yield from ("recap", "start a new game")
