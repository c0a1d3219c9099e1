"""Minor characters with statuses, and what Clues were spent on."""

import pytest

from engine.command import Command
from grammar.audience import Source
from grammar.city_of_mist.growth import flashbacks
from tests.support.mist import CASE, CREW, mist


def everything_kept(table):
    return repr([(row.command, row.events) for row in table.session.saved.all_rows()]) + repr(
        table.session.game
    )


def test_a_minor_character_keeps_her_statuses_through_a_name_and_loses_them_when_dropped():
    table = mist()
    assert table.say("give the landlady charmed two").endswith("Add them as a minor character?")
    assert table.say("yes").endswith("The landlady takes charmed two.")
    table.say("the landlady is called Mrs Pike")
    assert "Mrs Pike now has charmed three" in table.say("give the landlady charmed two")
    assert "Power four" in table.say("convince with cold stare and Mrs Pike's charmed")
    table.say("reduce the landlady's charmed by one", "give Jack tired one")
    assert "charmed two" in table.say("who is Mrs Pike")
    assert (
        table.say("how is everybody") == "Jack has tired one. Rose has no statuses. Mrs Pike has charmed two."
    )
    table.say("remove the minor character Mrs Pike")
    assert table.session.game.minors == []


@pytest.mark.parametrize("source", [Source.ROOM, Source.SEAT])
@pytest.mark.parametrize("line", ["give the zorbin bruised two", "she finds the ledger"])
def test_a_guess_is_met_alike_whether_or_not_it_is_a_secret(line, source):
    other = CASE | {
        "dangers": [CASE["dangers"][0] | {"name": "Wombat"}, CASE["dangers"][1]],
        "locations": [CASE["locations"][0] | {"clues": ["a hat"]}, CASE["locations"][1]],
    }
    replies = []
    for case in (CASE, other):
        table = mist(CREW | {"case": case})
        table.say("reveal Lock House")
        table.say(line, source=source)
        replies.append((table.reply.aloud, table.reply.intent, table.state))
    assert replies[0] == replies[1]


def test_a_clue_keeps_its_question_and_answer_and_asks_for_neither():
    table = mist()
    table.say("give Rose three clues", "spend a clue")
    assert not table.reply.listening
    table.say("the question is who has the key", "the answer is the porter")
    table.say("spend a clue to ask where he sleeps, and the answer is the boathouse")
    records = [table.session.language.record(event) for event in table.session.scene().history()]
    assert "Rose spent a Clue to ask who has the key, and learned: the porter" in records
    assert "Rose spent a Clue to ask where he sleeps, and learned: the boathouse" in records
    table.say("Rose gives Jack one of her clues")
    assert [each["clues"] for each in table.state["characters"]] == [0, 1]


@pytest.mark.parametrize(
    "lines",
    [
        ["give Rose a clue", "spend a clue to ask who fed the zorb"],
        ["give Rose a clue", "spend a clue", "the answer is a zorb"],
        ["Rose has a flashback", "the flashback shows that she fed the zorb"],
        ["Rose has a flashback to the day she fed the zorb", "yes"],
        ["give Zorb charmed two", "yes"],
        ["give the porter charmed two", "yes", "convince power nine", "give the porter the status zorbed"],
        ["there are two zorbs, each with hurt two", "X card", "yes", "carry on"],
    ],
)
def test_the_x_card_erases_the_new_texts_everywhere(lines):
    table = mist()
    table.say(*lines)
    assert "X card" in lines or "zorb" in everything_kept(table).casefold()
    for _ in range(2):
        if "zorb" in everything_kept(table).casefold():
            table.say("X card", "yes", "carry on")
    assert "zorb" not in everything_kept(table).casefold()


@pytest.mark.parametrize(
    ("said", "slots", "kept"),
    [
        (
            "Jack has a flashback: he met a diver, and lent her a coat.",
            {},
            "he met a diver, and lent her a coat",
        ),
        ("I flash back to the night of the storm and take a clue", {}, "the night of the storm"),
        ("She hid a rope here on Sunday. Flashback for Juice.", {}, "She hid a rope here on Sunday"),
        ("Flashback, I bribed the cook, Convince with wise words", {"move": "convince"}, "I bribed the cook"),
        ("Rose uses her flashback to investigate the cellar", {"move": "investigate"}, None),
        ("Can I have my flashback now, please?", {}, None),
        ("Rose would like a flashback if that is all right with everyone", {}, None),
    ],
)
def test_a_flashbacks_words_are_told_from_its_request(said, slots, kept):
    assert flashbacks.in_full(Command("play_flashback", slots), ["yes", said]).slots.get("text") == kept


def test_plain_words_after_a_clue_or_a_flashback_are_kept_whole():
    table = mist()
    table.say("give Rose two clues", "spend a clue to ask who came by")
    told = "a ferryman with a cough, who paid in stamps"
    assert table.say(f"hey lantern {told}", source=Source.ROOM) == f"The answer: {told}."
    table.say("spend a clue")
    assert table.say(f"the answer is {told}") == f"The answer: {told}."
    assert table.say("the question is who left last") == f"Rose asks: who left last. The answer: {told}."
    assert table.say("the question is who sang").endswith("Replace the question?")
    table.say("no", "Jack has a flashback", "juice")
    assert table.say("One autumn he towed a barge full of pianos").startswith("Keep what happened")
    assert "Jack's Flashback: One autumn he towed" in table.say("yes", "what did we say about the barge")
