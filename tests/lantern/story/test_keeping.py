"""Headings and stakes are kept from what is said anyway, and never required."""

import pytest

from grammar.table.stakes import split
from tests.support.room import exported
from tests.support.table import Table

FRAMING = "Rose is in her kitchen at midnight, alone"


def test_the_answer_to_a_framing_prompt_is_the_heading():
    table = Table()
    assert not table.reply.listening
    assert table.say("where is the menace", FRAMING) == f"Scene: {FRAMING}."
    assert FRAMING in exported(table) and table.reply.intent == "set_scene"
    assert "kitchen" not in table.say("undo", "what did we say about the kitchen?")


@pytest.mark.parametrize("before", ["pass the crisps", "add a shadow wet chalk", "set the scene: the pier"])
def test_later_talk_is_no_heading(before):
    table = Table()
    table.say(before, FRAMING)
    assert table.reply.intent is None and "kitchen" not in exported(table) and "crisps" not in exported(table)


def test_a_second_heading_corrects_the_first_unless_something_has_happened():
    table = Table()
    table.say(
        "set the scene: the mill", "set the scene: the pier", "add a shadow fog", "set the scene: a ship"
    )
    text = exported(table)
    assert "mill" not in text and text.index("the pier") < text.rindex("fog") < text.index("a ship")


def test_a_heading_given_before_a_phase_belongs_to_it():
    table = Table({"children": ["Mia", "Theo"]}, game="hiding-phase")
    table.insist("end the phase", "set the scene: the granary", "the cloud is two dogs", "start a new phase")
    table.insist("roll for us")
    assert "two dogs" in exported(table).split("Phase two: the granary")[1]


@pytest.mark.parametrize(
    ("sentence", "stakes", "rest"),
    [
        ("roll, and if she fails the dog wakes", "the dog wakes", "roll"),
        ("If I mess this up, then he sees me, so roll it.", "he sees me", "so roll it"),
        ("Rose climbs; on a miss she falls. Roll with Tom", "she falls", "Rose climbs, Roll with Tom"),
        ("roll, the stakes are that we lose the map", "we lose the map", "roll"),
        ("roll, if it's a miss, the lamp goes out", "the lamp goes out", "roll"),
    ],
)
def test_stakes_are_parted_from_the_request(sentence, stakes, rest):
    assert split(sentence) == (stakes, rest)


@pytest.mark.parametrize("sentence", ["roll", "what happens if she fails?", "if she wins she is free"])
def test_other_sentences_have_none(sentence):
    assert split(sentence) is None


def test_stakes_in_a_rolls_sentence_make_one_step_and_no_command_of_their_own():
    table = Table(dice=[6, 1])
    said = table.say("roll, and if she fails the caretaker sees her")
    assert "Rose wins" in said and [each.intent for each in table.reply.heard.known_commands] == ["roll"]
    assert "won. At stake: the caretaker sees her." in table.say("what was at stake?")
    table.say("undo")
    assert table.session.saved.head == 0


def test_stakes_given_while_a_failure_is_open_are_that_rolls():
    table = Table(dice=[1, 6, 6, 1])
    table.say("roll", "the stakes are that the dog wakes", "no", "roll")
    text = exported(table)
    assert "failed. At stake: the dog wakes." in text and text.count("At stake") == 1
