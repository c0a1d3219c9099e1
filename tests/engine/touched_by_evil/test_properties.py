"""Whatever the table says, the game stays legal, can be saved, and can be finished."""

import msgspec
from hypothesis import given, note, settings

from engine.command import Ask, Command
from engine.outcomes import Incomplete, NotNow, Refusal, Unconfirmed
from engine.touched_by_evil.machine import DARK, ENDED
from engine.touched_by_evil.state import EPILOGUE, STATIONS, Game
from grammar.touched_by_evil.language import TouchedByEvilLanguage
from tests.support.commands import CASTS, CHANCE, RULES, SHAPES, answer, any_command

LANGUAGE = TouchedByEvilLanguage()
STEPS = 100


def check_state(game):
    assert all(station in STATIONS[chapter] for chapter, station in enumerate(game.stations, 1))
    assert 0 <= game.menace.position < game.chapter and 1 <= game.menace.face <= 6
    assert (game.victim is not None) == (game.phase == "dark_moment")
    assert (game.failure is not None) == (game.phase == "failure")
    assert (game.contest is not None) == (game.phase == "contest")
    assert (game.ending is not None) == (game.phase in ENDED)
    assert game.phase in DARK or not (game.doomed or game.menace_due)
    assert game.chapter == EPILOGUE or not (game.ending or any(one.key for one in game.touched_ones))
    assert game.phase == "players" or game.present
    assert game.phase not in ("moment", "failure", "contest") or game.takes_turns(game.active)
    assert not game.victim or game.victim.seat in game.present
    assert (RULES.question(game) is None) == (game.phase in ("moment", *DARK, "over"))
    assert 0 <= game.moment.new_shadows <= len(game.shadows)
    assert {*game.nicknames.values(), *game.pronouns} <= set(game.everyone())
    for touched in game.touched_ones:
        assert 0 <= touched.unease <= 2 and 0 <= touched.neurosis_line <= 3 and len(touched.loved_ones) <= 3
        assert (touched.seat is not None) == game.troupe
    for unique in (
        [shadow.casefold() for shadow in game.shadows],
        [player.name.casefold() for player in game.players],
        [touched.name.casefold() for touched in game.touched_ones],
        [touched.seat for touched in game.touched_ones],
    ):
        assert len(set(unique)) == len(unique)


def checked_step(game, command, rng):
    """The next game and, if the rules asked for more, the command that answers them."""
    before = msgspec.json.encode((game, command))
    legal = command.intent in RULES.legal(game)
    try:
        result = RULES.step(game, command)
    except Refusal as refusal:
        assert isinstance(refusal, NotNow) != legal
        assert not legal or LANGUAGE.refuse(refusal)
        if isinstance(refusal, Incomplete):
            return game, answer(Ask(refusal.kind, command, refusal.slot), game, rng)
        return game, command.with_slots(confirmed=True) if isinstance(refusal, Unconfirmed) else None
    finally:
        assert msgspec.json.encode((game, command)) == before
    assert legal and result.events
    check_state(result.game)
    assert msgspec.json.decode(msgspec.json.encode(result.game), type=Game) == result.game
    assert RULES.read_events(msgspec.json.decode(msgspec.json.encode(result.events))) == result.events
    assert msgspec.json.encode(RULES.facts(result.game))
    return result.game, None


def next_towards_the_end(game, number):
    ask = RULES.question(game)
    if ask is None:
        key = "turn_epilogue_key" if game.chapter == EPILOGUE else "no_easy_way_out"
        return Command("end_moment" if game.phase in DARK else key, {"confirmed": True, "key": "flee"})
    name = f"Extra {number}"
    answers = {"players": [name], "name": name, "loved_ones": [name], "fate": "roll"}
    return ask.command.with_slots(**{ask.slot: answers[ask.kind]}) if ask.kind in answers else ask.otherwise


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(CASTS, CHANCE)
def test_any_commands_leave_a_legal_game_that_can_be_finished(cast, rng):
    game, pending = RULES.start(rng.randrange(1000), cast).game, None
    for _ in range(rng.randint(1, STEPS)):
        command = pending if pending and rng.random() < 0.8 else any_command(game, rng)
        note(f"{game.phase}: {command}")
        game, pending = checked_step(game, command, rng)

    game = RULES.step(game, Command("choose_dice", {"own": False})).game
    for number in range(200):
        if game.phase == "over":
            break
        game = RULES.step(game, next_towards_the_end(game, number)).game
        check_state(game)
    assert game.phase == "over" and all(touched.fate for touched in game.touched_ones)


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(CASTS, CHANCE)
def test_a_reloaded_game_plays_on_exactly_as_the_original(cast, rng):
    def outcome(game, command):
        try:
            return RULES.step(game, command)
        except Refusal as refusal:
            return refusal.reason

    game = RULES.start(7, cast).game
    for _ in range(40):
        command = any_command(game, rng)
        result = outcome(game, command)
        assert result == outcome(msgspec.json.decode(msgspec.json.encode(game), type=Game), command)
        game = getattr(result, "game", game)


def test_every_intent_of_the_rules_is_among_the_random_commands():
    assert set(SHAPES) == RULES.intents
