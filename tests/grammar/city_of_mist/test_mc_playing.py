import pytest

from engine.command import Command
from grammar.city_of_mist.mc.dictation import complete
from tests.support.mist import mist


@pytest.mark.parametrize(
    ("said", "name", "spectrums"),
    [
        (
            "Ferryman with hurt four and scare 3, immune to fire",
            "Ferryman",
            {"hurt": 4, "scare": 3, "fire": 0},
        ),
        ("Man with No Face", "Man with No Face", {}),
        ("Man with No Face, hurt or subdue two", "Man with No Face", {"hurt or subdue": 2}),
        ("doctor vane hurt three", "Doctor Vane", {"hurt": 3}),
        ("Rats, size two, with a scare spectrum of 2", "Rats", {"scare": 2}),
    ],
)
def test_a_danger_in_one_breath(said, name, spectrums):
    slots = complete(mist().session.game, Command("add_danger", {"text": said})).slots
    assert slots["text"] == name
    assert {each["label"]: each["maximum"] for each in slots.get("spectrums", ())} == spectrums


def test_a_fight():
    table = mist()
    table.say("introduce a danger Thug with hurt three")
    assert table.say("give the Thug bruised two").endswith("does that count towards its defeat?")
    assert "Thug is at bruised two" in table.say("yes")
    assert "A spectrum is maxed out: Thug is overcome." in table.say("the Thug takes bruised two")
    table.say("undo")
    assert table.say("how is the Thug doing") == "Thug. Bruised two."


def test_a_countdown_offers_its_outcome():
    table = mist()
    table.say("add a danger Bomb with a countdown fuse two", "when the countdown ends the roof falls in")
    assert table.say("advance the countdown by two").endswith("shall I reveal what happens?")
    assert table.say("yes") == "Countdown outcome: the roof falls in."


def test_an_iceberg_by_speech_outlasts_a_restart(tmp_path):
    table = mist(path=tmp_path / "game")
    table.say("add a location the Old Pier at depth one", "add a location Morgue", "two")
    table.say("add a clue at the Old Pier: a torn ticket", "the Old Pier leads to the Morgue")
    table.restart()
    assert table.say("list the locations") == "No known locations."
    assert table.say("we go to location one") == "MC, shall I reveal that location?"
    assert table.say("yes", "reveal the next clue") == "Clue: a torn ticket."
    assert table.say("reveal where the Old Pier leads") == "A new location: Morgue, at depth two."
    assert table.say("what clues have we found") == "One clue found. A torn ticket."


def test_a_miss_brings_ideas_for_the_mc_and_a_hit_does_not():
    table = mist(dice=[1, 1, 6, 6])
    said = table.say("investigate power zero")
    assert "Hard move idea" in said and "Soft move idea" in said
    assert "idea" not in table.say("investigate power zero")
    assert all(table.say("suggest a soft move").startswith("Soft move idea") for _ in range(12))


def test_the_x_card_reaches_behind_the_screen():
    table = mist()
    table.say("introduce a danger Spider Queen with hurt two", "erase Spider Queen", "yes")
    assert "is overcome" in table.say("give danger one hurt two")
    assert "Spider" not in repr(table.session.game)
