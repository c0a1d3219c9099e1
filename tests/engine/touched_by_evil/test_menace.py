import pytest

from engine.touched_by_evil import events
from tests.support.scenes import Table


def test_the_menace_starts_one_step_before_the_first_chapter():
    table = Table()
    assert table.menace == (0, 1)
    assert table.game.steps_behind == 1


def test_a_miss_raises_the_face_by_one_whatever_was_rolled():
    table = Table()
    table.end(5)
    assert table.told(events.MenaceRolled) == [events.MenaceRolled(5, False, 1, 2)]
    table.end(2)
    assert table.menace == (0, 3)


@pytest.mark.parametrize(("roll", "menace"), [(3, (1, 1)), (4, (0, 5))])
def test_a_fresh_roll_is_compared_with_the_chapter_of_the_party(roll, menace):
    table = Table(chapter=3)
    table.play("set_menace", face=4)
    table.end(roll)
    assert table.menace == menace


def test_reaching_six_does_nothing_but_then_an_odd_miss_moves_it():
    table = Table(chapter=2)
    table.play("set_menace", face=5)
    table.end(5)
    assert table.menace == (0, 6)
    table.end(4)
    assert table.menace == (0, 6)
    table.end(5)
    assert table.menace == (1, 1)


def test_catching_up_brings_a_dark_moment_and_sends_it_back():
    table = Table(chapter=2)
    table.end(1)
    table.end(2)
    assert table.game.phase == "dark_moment"
    assert table.menace == (0, 1)


def test_after_a_key_it_keeps_its_place_and_rolls_against_the_new_chapter():
    table = Table()
    table.end(6)
    table.play("turn_key", confirmed=True)
    assert table.menace == (0, 2)
    table.end(2)
    assert (table.menace, table.game.phase) == ((1, 1), "moment")
