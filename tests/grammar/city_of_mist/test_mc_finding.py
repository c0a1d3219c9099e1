"""Clues revealed by their words, leads, and several of one Danger."""

import pytest

from grammar.audience import Source
from grammar.city_of_mist.mc.alike import singular
from tests.support.mist import CASE, CREW, mist


def test_a_clue_or_a_person_is_revealed_by_its_words():
    table = mist(CREW | {"case": CASE})
    table.say("reveal Lock House")
    assert table.say("she finds the ledger", source=Source.ROOM).startswith("MC, shall I reveal")
    assert table.say("yes", source=Source.ROOM) == "Clue: a wet ledger."
    assert table.say("reveal the pumps") == "Clue: forty pumps."
    assert "no such thing" in table.say("reveal the piano")


def test_only_revealed_leads_and_moves_are_told():
    table = mist(CREW | {"case": CASE})
    table.say("reveal Lock House", "reveal Zorbin")
    assert table.say("where does this lead").startswith("No lead")
    assert table.say("reveal where this leads", "where does this lead") == "Lock House leads to Cistern."
    assert table.say("what moves does Zorbin have").startswith("No move")
    assert "Drag someone under" in table.say("reveal Zorbin's hard move", "what moves does Zorbin have")


def test_several_of_one_danger_are_fought_one_by_one():
    table = mist()
    said = table.say("there are three thugs, each with hurt two")
    assert said == "Three Dangers: First Thug, Second Thug and Third Thug. Each has one spectrum, hidden."
    table.say("give thug two hurt two", "add two more of the Second Thug")
    assert [each["overcome"] for each in table.state["dangers"]] == [False, True, False, False, False]
    assert "olf" not in table.say("add two wolves, each with hurt three")
    assert table.say("reveal the wolves") == "Two Dangers: First Wolf and Second Wolf."


def test_a_dangers_tag_leaves_with_it():
    table = mist()
    table.say("introduce a danger Golem", "the Golem has the tag iron hide")
    assert "Power zero" in table.say("convince with cold stare against iron hide")
    assert table.say("remove the Golem", "list the story tags") == "No story tags."


@pytest.mark.parametrize(
    "pair", ["Gunmen Gunman", "Harpies Harpy", "Zombies Zombie", "Witches Witch", "Humans Human", "Boss Boss"]
)
def test_one_of_several_is_named_in_the_singular(pair):
    many, one = pair.split()
    assert singular(many) == one


def test_bringing_in_several_uses_up_the_hidden_ones_first():
    table = mist(CREW | {"case": CASE})
    assert table.say("bring in two Eels") == "Two Dangers: Eels and Second Eels."
    assert table.say("the Eels are overcome") == "Eels are overcome."
    table.say("add two wolves, each with hurt three")
    said = table.say("bring in three wolves", source=Source.ROOM)
    assert said == "Three Dangers: First Wolf, Second Wolf and Third Wolf."
    assert [len(each.spectrums) for each in table.session.game.screen.faced] == [1, 1, 1, 1]


def test_an_arrival_or_a_find_is_asked_about_once():
    table = mist(CREW | {"case": CASE})
    asked = "MC, shall I reveal that location, if the case has it?"
    assert table.say("the crew arrives at the Corn Exchange", source=Source.ROOM) == asked
    assert table.say("yes", source=Source.ROOM) == "I know no such location."
    assert table.say("the crew pulls up at the Cistern") == asked
    assert table.say("yes") == "A new location: Cistern, at depth two."
    assert table.say("they find the ledger that is wet", "yes") == "Clue: a wet ledger."
