"""The Path and the sheets, for the table display."""

from collections.abc import Iterator

from engine.touched_by_evil.machine import SETUP
from engine.touched_by_evil.state import EPILOGUE, STATIONS, Game, TouchedOne
from engine.touched_by_evil.unease import BREAKING_POINT, LAST_LINE
from grammar.english import listed, number, sentence
from grammar.touched_by_evil import sheet, words
from grammar.view import Fact, Panel, Route, Stage, View

NEWEST_SHADOWS = 12


def view(game: Game, character: str = "") -> View:
    sheets = [_sheet(game, touched) for touched in game.touched_ones]
    if game.phase in SETUP:
        players = [player.name for player in game.players]
        return View([Panel("Players", items=players), *sheets] if players else [], ["teach us"], _path(game))
    return View([_moment(game), *sheets, _shadows(game)], list(_buttons(game)), _path(game))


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
    scars = [Fact(loved.name, (loved.scar or "unscarred").capitalize()) for loved in touched.loved_ones]
    fate = [Fact("Fate", words.FATES[touched.fate][0])] if touched.fate else []
    active = touched.seat == game.active and game.phase not in SETUP and not game.ending
    return Panel(
        sheet.introduce(touched),
        [unease, neurosis, *scars, *fate],
        badge="Active" * active,
        owner=touched.name,
    )


def _shadows(game: Game) -> Panel:
    newest = game.shadows[: -NEWEST_SHADOWS - 1 : -1]
    older = len(game.shadows) - len(newest)
    return Panel("Shadows", items=[*newest, *([f"and {older} older"] if older else [])] or ["None yet"])


def _buttons(game: Game) -> Iterator[str]:
    yield from ("add a Shadow", "roll", "roll with my profession", "raise Unease", "end the Moment")
    if game.chapter == EPILOGUE:
        yield from ("we take direct action", "we flee", "we near a discovery")
    elif not game.moment.key_turned:
        yield "turn the Key"
    if game.ending:
        yield from ("roll my fate", "recap", "start a new game")
