import pytest

from engine.command import Command
from tests.support.evidence import heard
from tests.support.table import TROUPE, Table


def doubt(table, intent, **slots):
    return table.conversation.respond(heard("some mumbled words", Command(intent, slots), sure=False)).say


@pytest.mark.parametrize(
    ("intent", "slots", "words"),
    [
        ("turn_key", {}, "Turn the Key and enter Chapter two"),
        ("add_shadow", {}, "Add a Shadow"),
        ("add_shadow", {"text": "wet coat"}, "Add a Shadow: wet coat"),
        ("raise_unease", {"amount": 1, "name": "Jack"}, "Raise Jack's Unease by one"),
        ("raise_unease", {"amount": 2}, "Raise Rose's Unease by two"),
        ("roll", {"peril": True}, "Roll for Rose with two dice, life at stake"),
        ("roll_dice", {"count": 3, "sides": 8, "minus": 1}, "Roll three d eight minus one"),
        ("look_up", {"topic": "dark_moment"}, "Read the rule on dark moment"),
    ],
)
def test_the_question_says_what_would_be_done(intent, slots, words):
    assert doubt(Table(TROUPE), intent, **slots) == f"{words}?"


@pytest.mark.parametrize("intent", ["no", "skip"])
def test_a_doubtful_none_is_asked_about(intent):
    table = Table(None)
    table.say("Ann and Ben", "Rose", "nurse", "Tom, Grace and Walter", "skip", "skip")
    assert doubt(table, intent) == "Exclude no topics?"
    assert table.say("yes").endswith("Who takes the first Moment?")


@pytest.mark.parametrize("line", ["right that's me done next person", "where has the menace got to"])
def test_a_command_does_not_become_a_dictated_answer(line):
    table = Table()
    table.say("add a shadow", line)
    assert table.state["shadows"] == []
    table.say("cancel", "add a shadow")
    table.say("a key that turns by itself")
    assert table.state["shadows"] == ["a key that turns by itself"]


def test_a_misspelt_question_is_no_answer():
    table = Table()
    table.say("add a shadow", "where is the manace")
    assert table.state["shadows"] == []


def test_what_is_beyond_a_limit_is_refused_with_the_limit():
    table = Table()
    before = table.state
    assert "5,000 characters" in table.say("add a shadow " + "rain " * 1000)
    assert "one to 100" in table.say("roll 10000 d 6")
    assert (table.state, table.reply.asking) == (before, False)
