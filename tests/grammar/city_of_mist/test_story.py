"""The story that a game leaves: its beats, its lore and its recap."""

import pytest

from grammar.story import Amendment, Beat, Kind
from lantern.story.export import export
from tests.support.mist import CASE, CREW, SECRETS, mist


def told(table):
    language = table.session.language
    return [each for event in table.session.scene().history() for each in language.beats(event)]


def test_the_story_holds_what_the_room_heard_and_no_secret():
    table = mist(CREW | {"case": CASE}, dice=[5, 5])
    table.say(
        "start a new scene", "give Danger two netted one", "reveal Zorbin", "Rose investigates power two"
    )
    table.say("give Jack bruised two", "give Zorbin singed two", "no", "Zorbin is overcome")
    beats = told(table)
    assert [(each.kind, each.text) for each in beats[1:]] == [
        (Kind.SCENE, ""),
        (Kind.FIND, "The crew came up against Zorbin."),
        (Kind.ROLL, "Rose investigated: a strong hit."),
        (Kind.HARM, "Jack was left with bruised two."),
        (Kind.HARM, "Zorbin was left with singed two."),
        (Kind.TURNING_POINT, "Zorbin was overcome."),
    ]
    lore = list(table.session.language.lore(table.session.known))
    assert not [word for word in SECRETS if word in repr((beats, lore))]


def test_lore_is_worded_as_its_beat_and_hiding_again_takes_the_beats_back():
    table = mist(CREW | {"case": CASE})
    table.say("reveal Lock House", "reveal the next clue")
    found = told(table)[1:]
    assert found[-1].text == "A clue was found at Lock House: a wet ledger."
    assert set(found) <= set(table.session.language.lore(table.session.known))
    table.say("hide Lock House again")
    withdrawn = {each.subject for each in told(table) if isinstance(each, Amendment)}
    assert all(isinstance(each, Beat) and each.subject in withdrawn for each in found)


def test_the_recap_stays_short_however_much_is_open():
    table = mist(CREW | {"case": CASE})
    table.say("reveal Zorbin", "reveal Lock House", "our goal is to " + "walk and " * 20 + "rest")
    table.say("give Jack bruised two", "give Rose two clues")
    recap = table.session.language.recap(table.session.known)
    assert len(recap.split()) <= 35
    assert "Facing Zorbin" in recap and "Jack has bruised two" in recap


def test_the_crew_is_at_a_location_until_a_scene_is_set_elsewhere():
    table = mist(CREW | {"case": CASE})
    table.say("we are at location one", "yes", "new scene", "set the scene: the lock house at dusk")
    assert "At Lock House" in table.say("where are we")
    table.say("give Rose tired one", "new scene", "give Jack tired one")
    assert "At Lock House" not in table.say("recap")
    assert table.say("reveal the next clue") == "Clue: a wet ledger."
    scenes = [line for line in export(table.session.saved, False).splitlines() if line.startswith("Scene")]
    assert scenes == ["Scene: the lock house at dusk.", "Scene: Untitled."]


@pytest.mark.parametrize(
    ("dice", "lines", "harms"),
    [
        ([6, 5], ["give Rose bruised two", "face danger power zero"], []),
        ([4, 4], ["give Rose bruised two", "face danger power zero"], ["bruised one"]),
        ([1, 1], ["give Rose bruised two", "face danger power zero"], ["bruised two"]),
        (
            [4, 4, 6, 5],
            [
                "give Rose bruised one",
                "sneak around power zero",
                "face danger against bruised two, power zero",
            ],
            ["bruised one"],
        ),
    ],
)
def test_the_story_tells_only_what_got_past_face_danger(dice, lines, harms):
    table = mist(dice=dice)
    table.insist(*lines)
    left = [each.text for each in table.session.story.entries() if each.kind is Kind.HARM]
    assert left == [f"Rose was left with {harm}." for harm in harms]
