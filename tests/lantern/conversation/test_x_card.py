"""What the X card stops, what it offers to erase, and how long the offer stands."""

import pytest

from engine.command import YES_NO, Ask, Command
from grammar.audience import Source
from lantern.saves.memory import Offer
from tests.support.hiding import Hiding
from tests.support.mist import CREW, mist
from tests.support.room import exported, page, stored
from tests.support.table import Table

BELL = ["add a shadow a bell", "end the moment"]
TABLES = [Table, mist, Hiding]


@pytest.fixture
def table(tmp_path):
    return Table(path=tmp_path / "game")


@pytest.mark.parametrize("new", TABLES)
def test_distress_is_the_x_card_and_story_is_not(new):
    for line in ("I'm not okay with this", "this is really upsetting me", "sorry, I can't do this scene"):
        assert new().say(line).startswith("Stopped"), line
    for line in ("she can't take any more", "he begs them to stop", "the child is not okay after the fall"):
        (table := new()).say(line)
        assert table.reply.intent != "x_card", line


def test_distress_is_never_taken_down_as_an_answer():
    table = Table(None)
    assert table.say("Ann and Ben", "Rose", "I'm not okay with this").startswith("Stopped")
    assert table.session.game.touched_ones[0].profession is None
    assert mist().say("add a secret", "I'm not okay with this").startswith("Stopped")


def test_a_yes_in_other_words_erases(table):
    table.say("add a shadow a doll", "X card", "yes, get rid of it", "let's carry on")
    assert table.state["shadows"] == [] and b"doll" not in stored(table)


@pytest.mark.parametrize(
    ("lines", "which"),
    [
        (["add a shadow a drowned child"], "the Shadow added just now"),
        (["add a shadow a drowned child", "undo"], "the Shadow dictated just now"),
        (["add a shadow a drowned child", "undo", "roll two d six", "roll two d six"], "out of play"),
        (["a bell again", "add a shadow fog", "add a shadow a drowned child"], "the Shadow dictated"),
        (
            ["set the neurosis to phobia", "the neurosis is a drowned child"],
            "the answer on the Neurosis card",
        ),
        (["take a note a drowned child", "delete the last note"], "the newest note, which is out of play"),
        (["add a shadow a drowned chide", "no I said a drowned child"], "the Shadow added just now"),
        (["call this game drowned child"], "the name of the game"),
    ],
    ids=["in play", "undone", "overwritten", "at a question", "on a card", "deleted", "corrected", "a name"],
)
def test_the_newest_words_go_wherever_they_are(table, lines, which):
    said = table.say(*BELL, *lines, "X card")
    assert which in said and "drowned" not in said
    table.say("yes", "redo")
    assert table.state["shadows"][0] == "a bell" and "drowned" not in repr(table.state)
    assert b"drowned" not in stored(table)


@pytest.mark.parametrize(
    ("new", "line", "kind"),
    [
        (Hiding, "the morale is grubs", "Morale"),
        (Hiding, "call the tones Grubs and Merry", "Tone"),
        (mist, "give Rose grubs two", "status"),
        (mist, "add a story tag grubs", "tag"),
        (mist, "introduce a Danger Grubs", "Danger"),
    ],
)
def test_it_is_so_in_every_game(tmp_path, new, line, kind):
    table = new(path=tmp_path / "game")
    assert f"the {kind} added just now" in table.say("take a note a bell", line, "X card")
    table.say("yes")
    assert b"grubs" not in stored(table) and table.session.game.notes == ["a bell"]


def test_only_that_item_goes(table):
    table.insist("take a note rain", "add a shadow rain never stops", "add a shadow rain")
    table.say("X card", "yes")
    assert (table.state["shadows"], table.session.game.notes) == (["rain never stops"], ["rain"])


def test_a_hidden_clue_is_not_harmed_by_erasing_a_note():
    table = mist(
        CREW | {"case": {"locations": [{"name": "Crypt", "clues": ["Forty jars of light", "jars"]}]}}
    )
    screen = table.session.game.screen
    table.say("take a note jars", "X card", "yes")
    assert table.session.game.screen == screen and table.say("read the notes") == "No notes."


def test_the_room_is_offered_what_it_heard_and_not_what_the_mc_typed():
    table = mist()
    table.say("add a story tag grubs", source=Source.ROOM)
    table.say("add a secret the mayor did it")
    assert "newest tag" in table.say("X card", source=Source.ROOM)


@pytest.mark.parametrize("pick", ["earlier", "no, the one before that", "not that one, an older one"])
def test_the_table_can_pick_an_earlier_one(table, pick):
    table.insist("add a shadow grubs", "add a shadow a bell")
    assert "the second newest Shadow" in table.say("X card", pick)
    assert "nothing earlier" in table.say("earlier") and table.reply.asking
    table.say("yes")
    assert table.state["shadows"] == ["a bell"] and not table.reply.asking


def test_the_offer_stands_and_the_words_are_veiled_until_it_is_answered(table):
    table.load(1, 6)
    table.say("add a shadow pale grubs", "X card")
    for line in ("list the shadows", "recap", "let's carry on", "undo", "redo", "roll", "no", "repeat"):
        assert "grubs" not in table.say(line) + page(table) + exported(table), line
    # That "no" was for the failed roll.
    assert table.rose["unease"] == 0 and "erase the newest Shadow" in table.restart()
    table.say("yes")
    assert table.state["shadows"] == []


@pytest.mark.parametrize("answer", ["no", "cancel"])
def test_a_no_ends_it(table, answer):
    assert table.say("add a shadow grubs", "X card", answer, "list the shadows") == "One Shadow: grubs."


def test_the_moment_has_room_for_a_new_shadow_afterwards(table):
    table.say("add a shadow a doll", "X card", "yes")
    assert "No Shadow has touched" in table.say("end the moment")
    assert table.say("no", "add a shadow moths") == "New Shadow: moths."


@pytest.mark.parametrize("pick", ["it's the bit about the beating", "erase the whole note about the belt"])
def test_the_table_can_pick_one_by_what_it_is_about(table, pick):
    table.say("take a note he beats her with a belt", "delete the last note", "take a note moths", "X card")
    assert "belt" not in table.say(pick)
    table.say("okay Lantern, yes, erase it")
    assert table.session.game.notes == ["moths"] and b"belt" not in stored(table)


def test_or_by_its_kind(table):
    table.say("the catalyst is her boss died", "add a shadow moths", "erase the catalyst event", "yes")
    assert table.state["shadows"] == ["moths"] and b"boss" not in stored(table)


@pytest.mark.parametrize(
    "line", ["X card, the catalyst event", "please take that back, it's really upsetting me"]
)
def test_it_comes_before_whatever_else_is_said(table, line):
    assert table.say("add a shadow moths", line).startswith("Stopped") and table.state["shadows"] == ["moths"]


@pytest.mark.parametrize(
    ("answer", "intent"),
    [
        ("No X card!", "no"),
        ("no, I didn't mean the X card", "no"),
        ("No, X card!", "x_card"),
        ("No X card. Wait, yes, X card", "x_card"),
    ],
)
def test_the_card_is_declined_by_name_only_at_the_question_about_it(answer, intent):
    table = Table()
    assert table.hear("No X card!").command.intent == "x_card"
    table.session.offer = Offer("Play the X card?", Ask(YES_NO, Command("x_card")), True, doubt=True)
    table.say("repeat", answer)
    assert table.reply.intent == intent
