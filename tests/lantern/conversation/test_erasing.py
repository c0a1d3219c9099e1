"""Erasing by words."""

import pytest

from engine.command import YES_NO, Ask, Command
from grammar.english.finding import Words
from lantern.saves.erasure import Erasure
from lantern.saves.memory import Offer
from tests.support.hiding import Hiding
from tests.support.mist import mist
from tests.support.room import exported, stored
from tests.support.table import Table


@pytest.fixture
def table(tmp_path):
    return Table(path=tmp_path / "game.lantern")


def assert_gone(table, word):
    assert word.encode() not in stored(table)
    table.replies.clear()
    table.say("repeat")
    table.restart()
    for sentence in ("redo", "recap", "undo three steps", "recap"):
        table.say(sentence)
        assert word not in exported(table).lower()
    assert not any(word in reply.say.lower() for reply in table.replies)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("3 half-eaten rats", "three half eaten rats"),
        ("three half eaten rats", "3 half-eaten rats!"),
        ("Zoë\u2019s rats, naïve", "zoe's rats naive"),
        ("a pail of rats", "the pale of rats"),
        ("water rats", "waterrats"),
    ],
)
def test_words_are_found_as_they_sound(table, written, said):
    assert "in one place" in table.say(f"take a note {written}", f"erase {said}")
    table.say("yes")
    assert table.session.game.notes == [] and b"rats" not in stored(table)


@pytest.mark.parametrize(
    "lines",
    [
        ["add a shadow pale maggots", "note that Pale Maggots fill the well", "undo", "erase pale maggots"],
        ["add a shadow pale maggots", "undo", "add a shadow wet keys", "erase maggots"],
        ["the catalyst is maggots in the bread", "erase maggots"],
        ["call this game drowned maggots", "erase drowned maggots"],
        ["exclude maggots", "erase maggots"],
        ["rename Tom to Maggots", "rename Maggots to Tim", "erase maggots"],
        ["add a shadow pale maggots", "no, I said pale worms", "erase pale worms"],
        [
            "add a shadow maggots",
            *(f"change the last shadow to {new}" for new in ("grubs", "worms")),
            "erase worms",
        ],
    ],
    ids=[
        "undone",
        "replaced",
        "premise",
        "game's name",
        "topic",
        "old name",
        "said again",
        "corrected twice",
    ],
)
def test_erased_words_are_gone(table, lines):
    table.insist(*lines[:-1])
    assert b"maggots" in stored(table)
    assert "Erased" in table.insist(lines[-1])
    assert_gone(table, "maggots")


def test_it_first_says_how_many_places_will_change(table):
    table.insist(
        "take a note rats", "add a shadow rats", "add a shadow rats in the walls", "take a note brats"
    )
    assert table.say("erase rats").startswith("Those words are in three places.")
    assert table.say("no", "erase zebras").startswith("I find those words nowhere") and not table.reply.asking


def test_an_erased_tone_takes_its_usual_name(tmp_path):
    table = Hiding(path=tmp_path / "game")
    table.insist("call the tones Maggots and Merry", "stay in the shadows", "erase maggots")
    assert table.session.game.tones == ("Glum", "Merry") and table.state["overtone"] == "Glum"
    assert_gone(table, "maggots")


def test_two_erased_names_stay_two():
    table = mist()
    table.insist("erase Winter", "erase Storm", "erase frozen grip")
    themes = table.session.game.character("Jack").themes
    assert len({theme.name for theme in themes}) == 4 and len(themes[0].power_tags) == 2


def test_it_is_gone_from_an_open_offer(table):
    saved = table.session.saved
    with saved.transaction():
        saved.memory.offer = Offer("Add it?", Ask(YES_NO, Command("add_shadow", {"text": "pale maggots"})))
    with saved.transaction():
        saved.erase(Erasure(Words("maggots")))
    assert_gone(table, "maggots")


def test_it_is_gone_from_a_long_game(table):
    with table.session.saved.transaction():
        for count in range(200):
            text = f"{'maggots' if count % 3 else 'rain'} {count} " * (count % 40 + 1)
            table.session.play(Command("set_catalyst", {"text": text}))
    table.insist("erase maggots")
    assert_gone(table, "maggots")


def test_a_name_goes_only_once_nothing_else_has_the_words(table):
    table.insist("note that the door was open", "add a shadow Tom", "erase Tom")
    assert table.state["shadows"] == [] and table.rose["loved_ones"][0]["name"] == "Tom"
    assert table.session.game.notes == ["the door was open"]
    assert "somebody's name" in table.say("erase Tom")
    table.say("yes")
    assert "Tom" not in repr(table.state)


@pytest.mark.parametrize("new", [Table, mist, Hiding])
def test_the_words_of_the_rules_are_out_of_reach(new):
    table = new()
    table.insist("roll two d six", "investigate power two", "stay in the shadows", "roll")
    game = table.session.game
    for word in ("moment", "scene", "hiding", "Malkuth", "mythos", "investigate", "failure", "ongoing"):
        assert "nowhere" in table.say(f"erase the words {word}"), word
    assert table.session.game == game


def test_erasing_an_early_note_does_not_swell_the_file(table):
    saved = table.session.saved
    with saved.transaction():
        for text in ("maggots", *(f"note {count}" for count in range(300))):
            table.session.play(Command("take_note", {"text": text}))
    size = saved.path.stat().st_size
    table.insist("erase maggots")
    assert saved.path.stat().st_size <= size and len(saved.game.notes) == 300


def test_it_is_not_taken_for_the_answer_to_a_question():
    table = mist()
    assert "Erase them" in table.say("give Rose an Extra theme called Maggots", "erase maggots")
