"""Small things that a table notices at once."""

import pytest

from lantern.display.showing import showing
from lantern.games import GAMES
from tests.support.hiding import Hiding
from tests.support.mist import mist
from tests.support.table import TROUPE, Table

EPILOGUE = ["set the chapter to five", "add a shadow fog"]


@pytest.mark.parametrize("new", [Table, mist, Hiding])
def test_the_last_roll_may_be_of_any_dice(new):
    table = new()
    assert table.say("roll a d20") == table.say("what was the last roll")


def test_a_fate_is_not_replaced_unasked():
    table = Table()
    table.insist(*EPILOGUE, "we flee", "deep scars")
    assert table.say("roll my fate").endswith("Replace it?")
    assert table.say("no") and table.session.game.touched_ones[0].fate == "deep_scars"


def test_a_key_of_the_epilogue_reminds_once_of_the_new_shadow():
    table = Table(TROUPE)
    table.insist("set the chapter to four", "add a shadow fog", "turn the key", "end the moment")
    assert "still needs its new Shadow" in table.say("we flee")
    assert "Shadow" not in table.say("no", "add a shadow ash", "we flee")


@pytest.mark.parametrize("fate", ["The Lure of Darkness", "Deep Scars", "A Tortured Life"])
def test_each_fate_is_described_by_itself(fate):
    assert Table().say(f"what is {fate.lower()}").startswith(f"By the book: {fate}, on a")


@pytest.mark.parametrize("question", ["what's a catalyst", "what is the catalyst"])
def test_the_catalyst_is_explained_until_it_is_given(question):
    assert Table(None).say("Ann and Ben", question).startswith("By the book: the one event")


def test_the_third_key_can_be_said_and_pressed():
    table = Table()
    table.insist(*EPILOGUE)
    assert "we near a discovery" in showing(table.conversation).buttons
    assert "Key of discovery" in table.say("we near a discovery")


def test_a_bank_holds_no_more_than_its_limit():
    table = mist(dice=[6, 6])
    assert "ninety-nine Clues at most" in table.say("give Rose 99 clues", "give Rose 99 clues")
    table.say("investigate power three")
    assert table.state["characters"][0]["clues"] == 99


def test_an_undo_says_what_it_undid():
    assert mist().say("continue creation", "undo") == "Undone: the questions of creation went on."


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_a_record(game):
    language = GAMES[game]
    files = [*language.folder.rglob("chronicle.py"), language.folder.parent / "table" / "replies.py"]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    assert [kind for kind in language.rules.all_event_types if f".{kind.__name__}(" not in source] == []


def test_the_child_who_is_throwing_has_the_dice():
    table = Hiding()
    table.say("we roll our own dice", "Theo stays in the shadows")
    assert table.say("where are we").startswith("Theo has the dice")
    assert table.say("cancel", "who has the dice").startswith("Mia has the dice")


@pytest.mark.parametrize("move", ["Rose investigates with sharp eyes", "sneak around with sharp eyes"])
def test_a_move_that_waits_for_dice_lends_no_tags_to_another(move):
    table = mist()
    table.say("we roll our own dice", "Jack investigates with frozen grip")
    said = table.say(f"{move}, I rolled three and four")
    assert said.startswith("Rose") and "Power one: sharp eyes." in said
