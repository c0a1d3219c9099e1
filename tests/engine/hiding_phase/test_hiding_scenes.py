import pytest

from engine.hiding_phase.setup import Cast
from engine.outcomes import Refusal
from lantern.story.export import export
from tests.support.hiding import Hiding

STAY, DISPERSE = "stay in the shadows", "disperse the cloud"


def test_guided_setup_leads_to_the_opening_roll():
    table = Hiding(2, 6, cast=None)
    table.say("Mia and Theo", "the children are wanted by the empire", "a pack of dogs", "spiders")
    assert table.state["children"] == ["Mia", "Theo"]
    assert table.state["thunder"] == "the children are wanted by the empire"
    assert (table.state["cloud"], table.marked, table.session.game.excluded) == (
        "a pack of dogs",
        [6],
        ["spiders"],
    )


def test_the_table_may_make_the_opening_roll_itself():
    table = Hiding(cast=None)
    table.say("Mia", "we roll our own dice", "skip", "skip", "none", "Jovial four, Glum one")
    assert (table.marked, table.state["overtone"]) == ([4], "Jovial")


@pytest.mark.parametrize(
    "cast", [Cast([]), Cast(["Mia", "mia"]), Cast([" "]), Cast(["Mia"], tones=("A", "a"))]
)
def test_a_bad_cast_is_refused(cast):
    with pytest.raises(Refusal):
        Hiding(cast=cast)


def test_the_dice_go_to_the_next_child_unless_another_is_named():
    table = Hiding(1, 2, 3, 2)
    holders = []
    for words in (STAY, "pass the dice", "pass the dice", "pass the dice to Theo", f"{STAY} and pass to Mia"):
        table.say(words)
        holders.append(table.state["holder"])
    assert holders == ["Theo", "Theo", "Ruth", "Theo", "Mia"]


def test_an_unknown_child_gets_a_question_and_changes_nothing():
    table = Hiding()
    before = table.state
    assert table.say("pass the dice to Zed").endswith("Mia, Theo or Ruth?")
    assert table.state == before
    table.say("Ruth")
    assert table.state["holder"] == "Ruth"


def test_a_lone_child_keeps_the_dice():
    table = Hiding(3, 1, cast=Cast(["Mia"]))
    assert "Mia keeps the dice" in table.say(STAY)
    assert "last Child" in table.say("Mia leaves the game")


def test_children_come_go_and_change_their_names():
    table = Hiding()
    table.say("Dana joins the game", "Mia leaves the game", "rename Theo to Tom", "rename Glum to Grim")
    assert (table.state["children"], table.state["holder"]) == (["Tom", "Ruth", "Dana"], "Tom")
    assert table.state["overtone"] == "Grim"


def test_the_table_overrules_the_board():
    table = Hiding()
    assert "by the table's ruling" in table.say("mark boxes one and two")
    table.say("remove the marker from box five", "move the marker from box one to box six")
    for refused in ("mark box seven", "mark boxes three and six", "move the marker from box two to box six"):
        assert "Nothing changed" in table.say(refused)
    assert table.say("read the board") == "Marked Boxes: two and six. Free: one, three, four and five."


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        (["reveal myself"], "revealed"),
        (["the Authority captures Theo"], "captured"),
        ([DISPERSE, "give the dice back to the Authority"], "slipped_away"),
        (["end the phase"], None),
        ([DISPERSE, STAY, "end the phase"], None),
        (["end the phase", "yes"], "called_off"),
    ],
)
def test_ways_to_end_the_phase(words, ending):
    table = Hiding(6, 1, 4, 1, 2, 1)
    table.say(*words)
    assert (table.state["ending"], table.state["over"]) == (ending, ending is not None)


@pytest.mark.parametrize(("landing", "over"), [(1, False), (5, True)])
def test_a_morale_is_written_whether_spotted_or_not(landing, over):
    table = Hiding(3, landing, 1, 2)
    assert "Morale" in table.say(DISPERSE)
    table.say("no", "never trust a quiet door")
    assert (table.state["morales"], table.state["over"]) == (["never trust a quiet door"], over)


def test_a_card_left_for_later_is_remembered():
    table = Hiding(2, 1, 2, 1)
    assert "Still to write: one Mystery" in table.say(DISPERSE, "later", "where are we")
    assert "Still to write" not in table.say("the mystery is who rang the bell", "where are we")


def test_cards_are_corrected_and_removed():
    table = Hiding()
    table.say(
        "the morale is run", "the morale is hide", "change morale one to walk", "remove the last morale"
    )
    assert table.say("list the morales") == "One Morale: walk."
    assert "no Morale four" in table.say("remove morale four")


def test_a_new_phase_clears_the_board_and_keeps_the_cards_through_a_restart(tmp_path):
    table = Hiding(3, 1, 1, 2, 2, 1, 2, 1, 1, 4, path=tmp_path / "game")
    table.say(DISPERSE, "yes", "gravel is loud", DISPERSE, "Who put out the lamp?", "start a new phase")
    table.restart()
    assert (table.marked, table.state["over"], table.state["holder"]) == ([4], False, "Ruth")
    assert (table.state["morales"], table.state["mysteries"]) == (
        ["gravel is loud"],
        ["Who put out the lamp"],
    )
    text = export(table.session.saved, markdown=False, ledger=True)
    assert "Mysteries:\nWho put out the lamp" in text
    assert "The Phase ended: Theo was spotted on a Stymie." in text


def test_a_phase_under_way_and_its_cloud_are_not_replaced_unasked():
    table = Hiding()
    before = table.state
    for words in ("start a new phase", "the cloud is coming closer"):
        table.say(words)
        assert (table.reply.asking, table.state) == (True, before)


def test_the_x_card_erases_a_card_and_a_cloud_from_the_file(tmp_path):
    table = Hiding(3, 1, path=tmp_path / "game")
    assert "the Morale added just now" in table.say("the morale is beware the spiders", "x card")
    table.say("yes", "erase lamps", "yes", STAY)
    assert (table.state["morales"], table.marked) == ([], [3, 5])
    stored = (tmp_path / "game").read_bytes()
    assert b"spiders" not in stored
    assert b"lamps" not in stored
