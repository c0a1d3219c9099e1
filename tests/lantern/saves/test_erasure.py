import pytest

from engine.command import YES_NO, Ask, Command
from lantern.cli.export import export
from lantern.saves.memory import Offer
from tests.support.table import Table


@pytest.fixture
def table(tmp_path):
    return Table(path=tmp_path / "game.lantern")


def assert_gone(table, word):
    saved = table.session.saved
    assert all(word.encode() not in file.read_bytes().lower() for file in saved.path.parent.iterdir())
    table.replies.clear()
    table.say("repeat")
    table.restart()
    for sentence in ("redo", "redo", *["undo"] * 6):
        table.say(sentence, "recap", "list the shadows", "read the notes")
        assert word not in export(table.session.saved, markdown=False).lower()
    assert not any(word in reply.say.lower() for reply in table.replies)


@pytest.mark.parametrize(
    "lines",
    [
        ["add a shadow pale maggots", "x card", "yes"],
        ["add a shadow pale maggots", "note that Pale Maggots fill the well", "undo", "erase pale maggots"],
        ["add a shadow pale maggots", "undo", "add a shadow wet keys", "erase maggots"],
        ["the catalyst is maggots in the bread", "erase maggots"],
        ["add a shadow wet keys", "add a shadow pale maggots", "erase pale maggots"],
        ["add a shadow pale maggots", "no, I said pale worms", "x card", "yes"],
        [
            "add a shadow pale maggots",
            "change the last shadow to pale grubs",
            "change the last shadow to pale worms",
            "x card",
            "yes",
        ],
    ],
    ids=["newest", "undone", "replaced", "premise", "second", "said again", "corrected twice"],
)
def test_an_erased_detail_is_gone(table, lines):
    table.insist(*lines[:-1])
    assert b"maggots" in table.session.saved.path.read_bytes()
    assert "Erased" in table.insist(lines[-1])
    assert_gone(table, "maggots")


def test_it_is_gone_from_an_open_offer(table):
    saved = table.session.saved
    with saved.transaction():
        saved.memory.offer = Offer("Add it?", Ask(YES_NO, Command("add_shadow", {"text": "pale maggots"})))
    with saved.transaction():
        saved.erase("maggots")
    assert_gone(table, "maggots")


def test_it_is_gone_from_a_long_game(table):
    saved = table.session.saved
    with saved.transaction():
        for count in range(200):
            text = f"{'maggots' if count % 3 else 'rain'} {count} " * (count % 40 + 1)
            table.session.play(Command("set_catalyst", {"text": text}))
    table.insist("erase maggots")
    assert_gone(table, "maggots")


def test_erasing_spares_names_rules_and_other_text(table):
    table.insist(
        "note that the door was open", "add a shadow door", "change the last shadow to Tom", "erase Tom"
    )
    assert table.state["shadows"] == [] and table.rose["loved_ones"][0]["name"] == "Tom"
    assert table.session.game.notes == ["the door was open"]
