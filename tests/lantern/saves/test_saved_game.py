import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.command import Command
from lantern.errors import LanternError
from lantern.games import GAMES
from lantern.play.opening import Opening
from lantern.saves.saved_game import SavedGame
from lantern.settings import Settings
from tests.support.mist import mist
from tests.support.table import CLASSIC, TROUPE, Table

SENTENCES = [
    *("add a shadow wet keys", "add a shadow a humming wall", "change the last shadow to cold tea"),
    *("remove the last shadow", "note that the well is dry", "end the moment", "turn the key", "roll"),
    *("yes", "no", "raise unease", "no easy way out", "roll two d six", "let's stop for tonight"),
]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.lantern"


def change(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@settings(derandomize=True, deadline=None, max_examples=8)
@given(
    st.sampled_from([CLASSIC, TROUPE]), st.integers(0, 99), st.lists(st.sampled_from(SENTENCES), min_size=12)
)
def test_undo_redo_and_reload_restore_the_state_exactly(tmp_path_factory, cast, seed, sentences):
    table = Table(cast, seed=seed, path=tmp_path_factory.mktemp("game") / "save")
    states = {0: table.session.game}
    for sentence in sentences:
        table.insist(sentence)
        states[table.session.saved.head] = table.session.game
    with closing(SavedGame.open(table.session.saved.path)) as copy:
        assert (copy.game, copy.memory) == (table.session.game, table.session.saved.memory)
    table.say("cancel")
    for head in reversed(range(max(states))):
        table.say("undo")
        assert table.session.game == states[head]
    table.restart()
    for head in range(1, max(states) + 1):
        table.say("redo")
        assert table.session.game == states[head]
    table.session.saved.close()


def test_a_failed_write_changes_nothing(save):
    table = Table(path=save)
    change(save, "CREATE TRIGGER full BEFORE UPDATE ON game BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    before = save.read_bytes(), table.session.game
    assert "disk full" in table.say("add a shadow wet keys")
    assert (save.read_bytes(), table.session.game) == before
    change(save, "DROP TRIGGER full")
    table.say("add a shadow wet keys")
    table.restart()
    assert table.state["shadows"] == ["wet keys"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("candles"), "not a Lantern"),
        (lambda path: change(path, "PRAGMA application_id = 0; PRAGMA journal_mode = WAL"), "not a Lantern"),
        (lambda path: change(path, "PRAGMA user_version = 99"), "newer Lantern"),
        (lambda path: change(path, "UPDATE game SET rules = 'chess'"), "does not know"),
        (lambda path: change(path, "UPDATE game SET head = 50"), "damaged"),
        (lambda path: change(path, "UPDATE steps SET state = '{'"), "damaged"),
        (lambda path: change(path, "UPDATE entries SET previous = id"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:50]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda path: change(path, "DROP TABLE entries"), "damaged"),
        (lambda path: change(path, "DELETE FROM game"), "damaged"),
    ],
)
def test_foreign_newer_and_damaged_files_are_left_untouched(save, spoil, cause):
    table = Table(path=save)
    table.say("add a shadow wet keys")
    table.session.saved.close()
    spoil(save)
    before = save.read_bytes()
    with pytest.raises(LanternError, match=cause):
        SavedGame.open(save)
    with pytest.raises(LanternError, match=cause):
        Opening(save=save).converse(Settings())
    assert save.read_bytes() == before and list(save.parent.iterdir()) == [save]


def test_a_damaged_old_step_stops_undo_but_not_play(save):
    table = Table(path=save)
    table.say("add a shadow wet keys")
    change(save, "UPDATE steps SET state = '' WHERE number = 0")
    assert "damaged" in table.say("undo")
    table.say("raise unease")
    assert (table.state["shadows"], table.rose["unease"]) == (["wet keys"], 1)


def test_a_step_and_an_undo_do_no_more_in_the_file_as_the_notes_pile_up():
    def work(notes):
        game = msgspec.structs.replace(first.game, notes=[f"note {number}" for number in range(notes)])
        table = Table()
        table.session.saved = SavedGame.create(None, language, replace(first, game=game))
        ticks = []
        table.session.saved._database.set_progress_handler(lambda: ticks.append(1), 1)
        table.say("take a note the well is dry", "roll two d six", "undo two steps")
        assert table.session.game == game
        return len(ticks)

    language = GAMES["touched-by-evil"]
    first = language.rules.start(1, msgspec.convert(CLASSIC, language.rules.cast_type))
    assert 0 < work(5000) <= 1.1 * work(5)


def test_a_step_costs_the_file_no_more_as_a_game_of_city_of_mist_grows():
    def size():
        return sum(map(len, saved._database.iterdump()))

    table = mist()
    saved, sizes = table.session.saved, []
    with saved.transaction():
        for count in range(601):
            table.session.play(
                Command("mark_attention", {"theme": "Journalist", "amount": 1, "confirmed": True})
            )
            sizes += [size()] if count % 200 == 0 else []
    early, _, late = (after - before for before, after in pairwise(sizes))
    assert len(saved.game.season.owed) > 100 and late < min(1.3 * early, 200 * 3000)
    assert saved.state_after(saved.head) == saved.game
