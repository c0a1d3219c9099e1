import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lantern.errors import LanternError
from lantern.export import export
from lantern.opening import Opening
from lantern.saves.saved_game import SavedGame
from lantern.settings import Settings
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
    states = {0: table.sitting.game}
    for sentence in sentences:
        table.insist(sentence)
        states[table.sitting.saved.head] = table.sitting.game
    with closing(SavedGame.open(table.sitting.saved.path)) as copy:
        assert (copy.game, copy.memory) == (table.sitting.game, table.sitting.saved.memory)
    table.say("cancel")
    for head in reversed(range(max(states))):
        table.say("undo")
        assert table.sitting.game == states[head]
    table.restart()
    for head in range(1, max(states) + 1):
        table.say("redo")
        assert table.sitting.game == states[head]
    table.sitting.saved.close()


def test_a_failed_write_changes_nothing(save):
    table = Table(path=save)
    change(save, "CREATE TRIGGER full BEFORE UPDATE ON game BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    before = save.read_bytes(), table.sitting.game
    assert "disk full" in table.say("add a shadow wet keys")
    assert (save.read_bytes(), table.sitting.game) == before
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
        (lambda path: path.write_bytes(path.read_bytes()[:50]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda path: change(path, "DROP TABLE entries"), "damaged"),
        (lambda path: change(path, "DELETE FROM game"), "damaged"),
    ],
)
def test_foreign_newer_and_damaged_files_are_left_untouched(save, spoil, cause):
    table = Table(path=save)
    table.say("add a shadow wet keys")
    table.sitting.saved.close()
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


def test_a_game_of_format_one_still_plays(save):
    table = Table(path=save)
    table.sitting.saved.close()
    save.unlink()
    change(save, Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    table.restart()
    assert table.reply.asking and table.state["shadows"] == ["cold tea"]
    assert "the well is dry" in export(table.sitting.saved, markdown=False)
    table.say("yes")
    assert table.rose["unease"] == 1
    table.say("undo ninety steps")
    assert table.sitting.saved.head == 0 and table.state["shadows"] == []
