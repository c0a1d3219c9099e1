"""From a hit to its chosen effects, and weaknesses that others invoke."""

import pytest

from tests.support.mist import mist


def fight(*dice):
    table = mist(dice=dice)
    table.say("introduce a danger Golem with hurt six")
    return table


def on_golem(table):
    return [(each["name"], each["tier"], each["pips"]) for each in table.state["dangers"][0]["statuses"]]


@pytest.mark.parametrize("before", [0, 2, 3, 4])
def test_hitting_harder_comes_to_the_same_before_the_status_or_after(before):
    results = []
    for lines in (["I hit harder", "give the Golem hurt"], ["give the Golem hurt", "I hit harder"]):
        table = fight(4, 4)
        table.say(*[f"give the Golem hurt {before}"] * bool(before))
        table.say("Rose hits with all you've got power two", *lines)
        results.append(on_golem(table))
    assert (
        results[0]
        == results[1]
        == [{0: ("hurt", 3, 0), 2: ("hurt", 3, 0), 3: ("hurt", 4, 0), 4: ("hurt", 4, 3)}[before]]
    )


def test_a_hit_has_only_so_many_choices_and_none_holds_up_play():
    table = fight(4, 4, 1, 1)
    table.say("Rose hits with all you've got power one")
    assert not table.reply.listening
    assert "isn't among" in table.say("I reach my goal")
    table.say("I take the juice")
    assert table.state["characters"][0]["juice"] == 1
    assert "allows one" in table.say("I take cover")
    table.say("no", "Jack investigates power zero")
    assert "No hit is waiting" in table.say("what can I choose")
    assert table.say("give the Golem hurt") == "What tier?"


def test_the_status_is_one_of_the_choices_of_going_toe_to_toe():
    table = fight(5, 5)
    table.say("Rose goes toe to toe power two", "give the Golem hurt")
    assert on_golem(table) == [("hurt", 2, 0)]
    assert table.say("what can I choose") == "Rose may choose one: reach your goal or block theirs."


def test_a_crewmate_who_is_convinced_chooses():
    table = mist(dice=[4, 4, 4, 4])
    said = table.say("Rose convinces Jack with cold stare, and invokes his weakness owes money")
    assert "Power two: cold stare and Jack's weakness owes money" in said
    assert "Jack marks Attention on Taxi" in said
    assert table.say("give Jack guilty", "yes").startswith("Jack takes guilty two")
    table.say("Jack convinces Rose with wise words", "she gives in")
    assert table.say("give Rose guilty") == "What tier is guilty?"


def test_a_weakness_invoked_after_the_roll_keeps_the_dice():
    table = mist(dice=[3, 3, 3, 4, 6, 6])
    assert "six, a miss" in table.say("Rose investigates power one", "the MC invokes nosy")
    assert table.state["characters"][0]["clues"] == 0
    assert table.session.game.character().themes[1].attention == 1
    assert "Which weakness" in table.say("Rose sneaks around power two", "I invoke her weakness")
    assert "eight, a weak hit" in table.say("bitter")
    assert table.session.loaded == [6, 6]


def test_nothing_is_explained_twice_in_an_evening():
    table = mist(dice=[5] * 8)
    moves = ("investigate", "convince", "hit with all you've got", "hit with all you've got")
    said = " ".join(table.say(f"{move} power one") for move in moves)
    assert said.count("reference sheet") == said.count("The extras") == 1


def test_stakes_are_no_tag():
    said = mist().say("Rose investigates with sharp eyes and visions, and if she fails the guard sees her")
    assert "Power two: sharp eyes and visions" in said
