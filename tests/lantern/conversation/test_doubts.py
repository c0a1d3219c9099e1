import pytest

from engine.command import Command
from lantern.understanding.heard import Heard
from tests.support.table import TROUPE, Table


def doubt(table, intent, **slots):
    return table.conversation.respond(Heard("some mumbled words", Command(intent, slots), False)).say


@pytest.mark.parametrize(
    ("intent", "slots", "words"),
    [
        ("begin", {}, "begin"),
        ("add_shadow", {}, "add a shadow"),
        ("add_shadow", {"text": "wet coat"}, "add a shadow wet coat"),
        ("raise_unease", {"amount": 1, "name": "Jack"}, "raise Jack's unease"),
        ("raise_unease", {"amount": 2}, "raise my unease by two"),
        ("roll", {"profession": True}, "roll with my profession"),
        ("roll_dice", {"count": 3, "sides": 8, "minus": 1}, "three d eight minus one"),
    ],
)
def test_the_question_says_what_would_be_done(intent, slots, words):
    assert doubt(Table(TROUPE), intent, **slots) == f'Did you mean "{words}"?'


@pytest.mark.parametrize("intent", ["no", "skip"])
def test_a_doubtful_none_is_asked_about(intent):
    table = Table(None)
    table.say("Ann and Ben", "Rose", "nurse", "Tom, Grace and Walter", "skip", "skip")
    assert doubt(table, intent) == "Did you mean no topics?"
    assert table.say("yes").endswith("Who takes the first Moment?")


@pytest.mark.parametrize("line", ["right that's me done next person", "where has the menace got to"])
def test_a_command_does_not_become_a_dictated_answer(line):
    table = Table()
    question = table.say("add a shadow")
    table.say(line)
    assert table.reply.asking and table.state["shadows"] == []
    assert table.say("no").endswith(question)
    table.say("a key that turns by itself")
    assert table.state["shadows"] == ["a key that turns by itself"]


def test_a_misspelt_question_is_no_answer():
    table = Table()
    table.say("add a shadow", "where is the manace")
    assert (table.reply.intent, table.state["shadows"]) == ("ask_menace", [])


def test_what_is_beyond_a_limit_is_refused_with_the_limit():
    table = Table()
    before = table.state
    assert "5,000 characters" in table.say("add a shadow " + "rain " * 1000)
    assert "one to 100" in table.say("roll 10000 d 6")
    assert (table.state, table.reply.asking) == (before, False)
