import pytest

from tests.support.table import TROUPE, Table


def test_spoken_setup_asks_one_thing_at_a_time():
    table = Table(None)
    assert "Touched One" in table.say("Ann, Ben and Cleo")
    assert "profession" in table.say("her name is Rose")
    assert "Loved Ones" in table.say("she's a nurse")
    assert "second" in table.say("Tom")
    assert "Catalyst" in table.say("Grace and Ned")
    assert "Who asks Rose" in table.say("The ferry never docked")
    assert "topics" in table.say("Her mother asks her to go")
    assert "first Moment" in table.say("none")
    said = table.say("Ben")
    assert "Malkuth" in said and "Two Degrees" in said and "Ben's Moment" in said
    assert table.rose["profession"] == "nurse"
    assert [loved["name"] for loved in table.rose["loved_ones"]] == ["Tom", "Grace", "Ned"]


def test_setup_can_skip_go_back_and_warns_of_like_names():
    table = Table(None)
    assert "sound alike" in table.say("Ann and Anne")
    assert "Catalyst" in table.say("ready-made")
    assert "Name your shared Touched One" in table.say("go back")
    assert table.state["touched_ones"] == []


def test_a_latecomer_to_troupe_play_makes_a_touched_one_while_play_goes_on():
    table = Table(TROUPE, dice=[4, 4])
    table.say("Cleo joins the game", "Marta", "a baker", "Ida, Bo and Sam")
    assert "Cleo's Moment, as Marta" in table.insist("end the moment", "end the moment")


def test_physical_dice_are_asked_for_and_checked():
    table = Table()
    table.say("we roll our own dice")
    assert "Dice for Rose: two" in table.say("roll with my profession")
    assert "can't show sixty-one" in table.say("sixty one")
    assert "Dice against" in table.say("six one")
    assert "wins brilliantly" in table.say("three")
    assert "Menace die" in table.insist("end the moment")
    table.say("four")
    assert table.state["menace"] == {"position": 0, "face": 2}
    table.say("no, the menace rolled one")
    assert table.state["dark_moment"]


def test_a_whole_roll_may_be_reported_when_one_die_was_asked_for():
    table = Table()
    said = table.say("we roll our own dice", "roll with my life at stake", "I got two, they got three")
    assert "Failing means No Easy Way Out" in said


def test_only_the_opposition_is_rolled_for_a_reported_die():
    assert "five against two" in Table(dice=[2]).say("I got five")


@pytest.mark.parametrize(
    ("line", "face", "total"), [("roll one d six minus six", 4, "Minus two."), ("roll 1d6+3", 1, "Four.")]
)
def test_plain_dice_give_the_total_first(line, face, total):
    assert Table(dice=[face]).say(line).startswith(total)


def test_a_neurosis_asks_its_question_and_keeps_later_lines_secret():
    table = Table()
    assert table.say("set the neurosis to obsession").endswith("What is the subject?")
    table.say("clocks")
    said = table.say("what is my neurosis")
    assert "clocks" in said and "blank" not in said
    assert "blank" in table.say("read my whole card")


def test_a_nickname_works_wherever_the_name_does():
    table = Table(TROUPE)
    table.say("give Doctor Vinceneux the nickname Vince", "make Vince frantic")
    assert [loved["scar"] for loved in table.state["touched_ones"][1]["loved_ones"]] == [
        None,
        "frantic",
        None,
    ]


def test_turn_the_key_in_the_epilogue_asks_which():
    table = Table(dice=[6])
    table.say("set the chapter to five")
    assert table.say("turn the key").startswith("Which Key")
    assert "ends the game" in table.say("direct action")
    assert "Empty Victory" in table.say("yes")
    assert table.state["over"]


def test_the_odds_are_the_exact_ones():
    assert Table().say("what are my odds with my profession").startswith("Fifty-eight percent")
