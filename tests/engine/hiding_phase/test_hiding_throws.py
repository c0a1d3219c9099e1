"""Dice are listed as Lantern draws them: a face, then its landing box; the Overtone die first."""

import pytest

from tests.support.hiding import Hiding

STAY, DISPERSE = "stay in the shadows", "disperse the cloud"


@pytest.mark.parametrize(("opening", "overtone", "box"), [((5, 2), "Glum", 5), ((1, 3), "Jovial", 3)])
def test_the_higher_opening_die_gives_the_overtone_and_the_first_marker(opening, overtone, box):
    table = Hiding(opening=opening)
    assert (table.state["overtone"], table.marked, table.state["holder"]) == (overtone, [box], "Mia")
    assert "guards with lamps" in table.reply.say


def test_an_opening_tie_marks_its_number_and_the_authority_chooses():
    table = Hiding(opening=(4, 4))
    assert (table.marked, table.state["overtone"]) == ([4], None)
    table.say("Jovial")
    assert table.state["overtone"] == "Jovial"


def test_an_unchosen_overtone_does_not_hold_up_play():
    table = Hiding(3, 1, opening=(4, 4))
    assert "No Overtone was chosen, so it is Glum" in table.say(STAY)
    assert table.marked == [3, 4]


def test_staying_marks_the_face_and_passes_the_dice():
    table = Hiding(3, 1)
    assert "Mia stays hidden: a three, in box one" in table.say(STAY)
    assert (table.marked, table.state["holder"], table.reply.asking) == ([3, 5], "Theo", False)


def test_staying_on_a_marked_box_is_spotted_and_no_feat_helps():
    table = Hiding(3, 5)
    assert "Capture is likely" in table.say(STAY)
    assert (table.marked, table.state["over"], table.reply.asking) == ([5], True, False)
    assert "No Heroic Feat helps in the Shadows" in table.say("use a heroic feat")


@pytest.mark.parametrize(
    ("answer", "marked"), [("yes", []), ("remove it", []), ("no", [5]), ("leave it", [5]), (STAY, [2, 5])]
)
def test_a_face_already_marked_may_be_freed(answer, marked):
    table = Hiding(5, 1, 2, 1)
    table.say(STAY)
    assert table.reply.asking
    table.say(answer)
    assert (table.marked, table.reply.asking) == (marked, False)


@pytest.mark.parametrize(("answer", "marked"), [("yes", [4, 5, 6]), ("no", [5, 6])])
def test_dispersing_heeds_only_the_higher_landing_and_offers_the_second_die(answer, marked):
    table = Hiding(4, 5, 6, 1)
    assert "Mia succeeds, in a Jovial Tone" in table.say(DISPERSE)
    table.say(answer)
    assert (table.marked, table.state["over"]) == (marked, False)


def test_the_second_die_may_free_a_box():
    table = Hiding(6, 1, 5, 1)
    table.say(DISPERSE, "use the second die")
    assert table.marked == [6]


def test_the_overtone_die_is_drawn_first():
    table = Hiding(6, 1, 4, 2, opening=(1, 3))
    assert "Jovial six in box one, Glum four in box two" in table.say(DISPERSE)


@pytest.mark.parametrize(("face", "mystery"), [(1, True), (3, True), (4, False), (6, False)])
def test_a_stymie_is_spotted_anywhere_and_a_low_one_is_a_mystery(face, mystery):
    table = Hiding(face, 1, face, 2)
    said = table.say(DISPERSE)
    assert ("Mystery" in said, "Overbid" in said, "Swords Without Master" in said) == (mystery, True, True)
    assert (table.state["ending"], table.state["overtone"], table.marked) == ("stymie", "Jovial", [5])
    assert "No Heroic Feat helps against a Stymie" in table.say("use a heroic feat")


def test_a_bad_landing_waits_for_the_choice_of_a_feat():
    table = Hiding(6, 5, 4, 1)
    table.say(DISPERSE, "what are my odds")
    assert "still open" in table.say(STAY)
    assert (table.reply.asking, table.state["over"]) == (True, False)
    table.say("no")
    assert (table.state["ending"], table.marked) == ("spotted", [5])


@pytest.mark.parametrize(
    ("words", "marked"),
    [(["yes", "Glum"], [5, 6]), (["yes", "Jovial"], [4, 5]), (["I use a Jovial feat", "yes"], [4, 5, 6])],
)
def test_the_die_of_the_feats_own_tone_places_the_marker(words, marked):
    table = Hiding(6, 5, 4, 1)
    table.say(DISPERSE, *words)
    assert (table.marked, table.state["over"], table.state["holder"]) == (marked, False, "Theo")


def test_a_feat_with_no_tone_takes_the_higher_die_before_the_next_throw():
    table = Hiding(6, 5, 4, 1, 2, 6)
    assert "Box six is marked. Theo is spotted" in table.say(DISPERSE, "yes", STAY)


def test_feats_are_counted_and_never_refused():
    table = Hiding(*[6, 5, 4, 1] * 3)
    table.say(*["Mia disperses the cloud", "use a glum feat"] * 3)
    assert "three by Mia" in table.say("how many feats have we used")


def test_the_table_reports_its_own_dice_in_one_breath_or_piece_by_piece():
    table = Hiding()
    table.say("stay in the shadows, I got three in box two")
    assert table.marked == [3, 5]
    table.say("we roll our own dice", STAY)
    assert "can't show seven" in table.say("seven")
    assert "no box nine" in table.say("four", "box nine")
    table.say("box one")
    assert table.marked == [3, 4, 5]
    assert "Where did the Jovial die land" in table.say(DISPERSE, "two and six")
    assert "Jovial six off the Board" in table.say("off the board")
    table.say("use a glum feat", "Jovial one in box five, Glum six in box one")
    assert table.marked == [2, 3, 4, 5, 6]
    table.say(STAY, "I got a one and it landed off the board")
    assert table.state["ending"] == "found"


def test_undone_dice_come_up_again():
    table = Hiding(3, 1)
    before = table.state
    table.say(STAY, "undo")
    assert table.state == before
    assert "a three, in box one" in table.say(STAY)
