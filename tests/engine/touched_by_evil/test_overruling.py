import pytest

from engine.touched_by_evil import events
from tests.support.commands import TROUPE
from tests.support.scenes import Table


def test_values_are_set_and_cleared_without_consequences():
    table = Table()
    table.play("set_unease", value=2)
    table.play("set_unease", less=1)
    table.play("set_neurosis", card="phobia", value=3)
    table.play("set_scar", name="Tom", scar="frantic")
    assert (table.sheet().unease, table.sheet().neurosis_line, table.scars) == (1, 3, ["frantic"])
    table.play("set_neurosis", value=0)
    table.play("set_scar", name="Tom")
    assert (table.sheet().neurosis, table.scars, table.game.phase) == (None, [], "moment")


@pytest.mark.parametrize(
    ("slots", "menace"), [({"value": 3}, (3, 1)), ({"behind": 3}, (1, 1)), ({"back": 2}, (0, 1))]
)
def test_the_menace_is_placed_by_position_or_by_distance(slots, menace):
    table = Table(chapter=4)
    table.play("set_menace", value=2)
    table.play("set_menace", **slots)
    assert table.menace == menace


@pytest.mark.parametrize(
    ("intent", "slots"),
    [
        ("set_unease", {"value": 3}),
        ("set_unease", {"less": 1}),
        ("set_neurosis", {"value": 4}),
        ("set_menace", {"value": 1}),
        ("set_menace", {"face": 7}),
        ("set_chapter", {"value": 6}),
    ],
)
def test_an_impossible_value_is_refused(intent, slots):
    assert Table().refusal(intent, **slots) == "out_of_range"


def test_a_station_takes_the_party_to_its_chapter():
    table = Table()
    table.play("set_station", station="Daat")
    assert table.play("set_station", station="Binah") == [events.Overruled("station", "Binah")]
    assert (table.game.chapter, table.game.stations[-1]) == (4, "Binah")


def test_going_back_a_chapter_returns_to_its_station_and_frees_its_key():
    table = Table()
    table.play("turn_key", 3, confirmed=True)
    table.end(6)
    table.play("turn_key", confirmed=True)
    assert table.play("set_chapter", value=2) == [events.ChapterBegan(2, "Yesod", None, back=True)]
    assert table.play("turn_key", confirmed=True)[0].chapter == 3


def test_leaving_the_epilogue_takes_back_its_keys_and_keeps_the_menace_behind():
    table = Table(TROUPE, chapter=5)
    table.play("set_menace", value=4)
    table.play("turn_epilogue_key", 6, key="flee", confirmed=True)
    table.play("set_chapter", value=2)
    assert (table.sheet().key, table.game.steps_behind) == (None, 1)
