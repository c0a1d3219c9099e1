"""The copy of each evening's end, and `lantern restore`."""

import pytest

from lantern.cli.restore import restore
from lantern.errors import LanternError
from lantern.saves import copies
from tests.support.command_line import lantern, write_cast
from tests.support.room import stored
from tests.support.table import Table

GOOD_NIGHT = "let's stop for tonight"


@pytest.fixture
def table(tmp_path):
    table = Table.opened(cast=write_cast(tmp_path))
    table.say("call this game The Ferry", "take a note grubs", GOOD_NIGHT, "take a note rain", GOOD_NIGHT)
    table.say("take a note fog")
    return table


def notes(table):
    table.restart()
    table.close()
    return table.session.game.notes


def test_an_evening_is_restored_and_so_is_what_that_replaced(table, capsys):
    with pytest.raises(LanternError, match="in use"):
        restore("the ferry", "1")
    table.close()
    run = lantern("restore", "the ferry", 1)
    assert "replaced-1" in run.stdout and notes(table) == ["grubs"]
    restore("the ferry")
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == [
        "evening-1",
        "evening-2",
        "replaced-1",
    ]
    restore("the ferry", "replaced-1")
    assert notes(table) == ["grubs", "rain", "fog"]
    with pytest.raises(LanternError, match="choose from evening-1, evening-2"):
        restore("the ferry", "../7")


@pytest.mark.parametrize(
    "lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"SQLite format 3")]
)
def test_a_lost_game_is_restored_by_its_files_name(table, lose):
    table.close()
    lose(path := table.session.saved.path)
    restore(path.stem, "2")
    assert notes(table) == ["grubs", "rain"]


def test_a_damaged_copy_replaces_nothing(table):
    table.close()
    copy = copies.kept(table.session.saved.path)[0]
    copy.write_bytes(copy.read_bytes()[:-1])
    with pytest.raises(LanternError, match="damaged"):
        restore("the ferry", "1")
    assert notes(table) == ["grubs", "rain", "fog"]


def test_erasing_reaches_words_that_only_a_copy_has(table):
    table.close()
    restore("the ferry", "1")
    table.restart()
    table.say("erase fog", "yes", "erase grubs", "yes")
    assert b"fog" not in stored(table) and b"grubs" not in stored(table)
    table.close()
    restore("the ferry", "2")
    assert notes(table) == ["rain"]


def test_a_copy_that_cannot_be_made_or_erased_is_owned_up_to(table, tmp_path):
    copies.kept(table.session.saved.path)[0].write_bytes(b"grubs")
    assert "could not change one copy" in table.say("erase grubs", "yes")
    other = Table(path=tmp_path / "game")
    copies.folder(tmp_path / "game").write_text("in the way")
    assert "could not keep a spare copy" in other.say(GOOD_NIGHT)
