import pytest

from tests.support.table import TROUPE, Table


def test_undo_reverses_a_whole_command_and_says_what():
    table = Table(dice=[1])
    table.insist("add a shadow fog", "end the moment", "fog again")
    before = table.state
    table.say("end the moment")
    assert "became despondent" in table.say("undo")
    assert table.state == before
    assert "Redone" in table.say("redo")
    assert table.state["active_player"] == "Ben"


def test_undo_goes_back_many_steps_but_not_past_the_start():
    table = Table()
    start = table.state
    table.say("raise unease", "add a shadow fog", "raise unease", "undo the last five steps")
    assert table.state == start
    assert table.say("undo") == "There is nothing to undo."


def test_undo_buys_no_new_roll():
    table = Table()
    first = table.say("roll")
    assert table.say("undo", "roll three d six", "roll") == first.removeprefix("Mind the stakes. ")


def test_a_number_is_corrected():
    table = Table()
    table.say("set unease to one", "no, I said two")
    assert table.rose["unease"] == 2
    table.say("undo")
    assert table.rose["unease"] == 0


def test_a_correction_keeps_the_dice_thrown():
    table = Table(dice=[2, 5, 6])
    table.say("roll")
    assert "six against five. Rolled two and six" in table.say("no, I said with my profession")
    table.say("undo")
    assert sorted(table.session.loaded) == [2, 5, 6]


def test_a_correction_among_several_numbers_asks_which():
    table = Table(dice=[3, 4])
    assert table.say("roll two d six plus three", "no I said four") == "Did you mean plus four?"
    assert table.say("yes").startswith("Corrected. Eleven.")


def test_dictation_and_names_are_corrected():
    table = Table(TROUPE)
    table.say("add a shadow red shows", "no I said red shoes", "raise unease", "no I said Jack")
    assert table.state["shadows"] == ["red shoes"]
    assert [touched["unease"] for touched in table.state["touched_ones"]] == [0, 1]


def test_a_refused_correction_loses_nothing():
    table = Table()
    assert "Nothing changed" in table.say("set unease to one", "no I said nine")
    assert table.rose["unease"] == 1


def test_correcting_a_misheard_question_undoes_no_step():
    table = Table()
    table.say("add a shadow fog", "list the shadows", "no I said raise unease")
    assert (table.state["shadows"], table.rose["unease"]) == (["fog"], 1)


def test_the_x_card_stops_without_repeating_the_detail_and_can_erase_it():
    table = Table()
    table.say("take a note the well is deep", "add a shadow a drowned doll")
    said = table.say("X card")
    assert (
        "doll" not in said
        and "the Shadow added just now" in said
        and table.state["shadows"] == ["a drowned doll"]
    )
    table.say("yes")
    assert "doll" not in " ".join(
        table.say(line) for line in ("recap", "undo", "redo", "list the shadows", "repeat")
    )
    assert table.state["shadows"] == [] and "the well is deep" in table.say("read the notes")


def test_the_x_card_leaves_an_open_failure_unpressed():
    table = Table(dice=[1, 6])
    assert "Unease" not in table.say("roll", "rule zero")
    table.say("take unease to win")
    assert table.rose["unease"] == 1


@pytest.mark.parametrize(
    "line", ["I meant to disperse", "Take that back, I meant to disperse", "No, I meant disperse"]
)
def test_a_move_that_was_meant_is_offered_in_place_of_the_last(line):
    table = Table({"children": ["Mia", "Theo"], "cloud": "lamps"}, game="hiding-phase")
    table.say("Mia stays in the shadows")
    before, head = table.state, table.session.saved.head
    assert table.say(line).startswith("Instead, throw") and table.state == before
    assert table.say("yes").startswith("Undone: Mia stayed")
    saved = table.session.saved
    assert (saved.head, saved.last.command.intent, saved.game.thrower) == (head, "disperse", "Mia")


def test_what_was_meant_inside_dictation_replaces_nothing():
    table = Table()
    assert table.say("raise unease", "add a shadow the letter I meant to send").startswith("New Shadow")


def test_an_apology_before_a_request_repeats_nothing():
    table = Table()
    table.say("raise unease")
    heard = table.hear("Sorry, take that back and add a shadow fog")
    assert [each.intent for each in heard.commands] == ["undo", "add_shadow"]
