import pytest

from engine.touched_by_evil import events
from engine.touched_by_evil.state import DEGREES_OF_SEPARATION
from tests.support.scenes import Table


@pytest.mark.parametrize(
    ("chapter", "by_face"),
    [
        (1, "Hod Hod Yesod Yesod Netzah Netzah"),
        (2, "Tiphereth Tiphereth Geburah Geburah Chesed Chesed"),
        (3, "Binah Binah Daat Daat Chochmah Chochmah"),
    ],
)
def test_one_die_picks_the_next_station_at_once(chapter, by_face):
    for face, station in enumerate(by_face.split(), 1):
        table = Table(chapter=chapter)
        assert table.play("turn_key", face, confirmed=True) == [
            events.ChapterBegan(chapter + 1, station, face)
        ]
        assert (table.game.phase, table.game.active_player) == ("moment", "Ann")


def test_the_path_runs_from_malkuth_to_kether_and_the_cards_stay_out():
    table = Table()
    for _ in range(3):
        table.play("turn_key", 1, confirmed=True)
        table.end(6)
    assert table.play("turn_key", confirmed=True) == [events.ChapterBegan(5, "Kether", None)]
    assert table.game.stations == ["Malkuth", "Hod", "Tiphereth", "Binah", "Kether"]
    table.end(6)
    assert table.refusal("turn_key", confirmed=True) == "not_now"


def test_the_table_agrees_to_a_key_and_turns_one_in_a_moment():
    table = Table()
    assert table.refusal("turn_key") == "turn_key"
    table.play("turn_key", confirmed=True)
    assert table.refusal("turn_key", confirmed=True) == "one_key"


def test_the_first_moment_of_a_chapter_is_the_next_one_framed():
    table = Table()
    table.end(6)
    table.play("turn_key", confirmed=True)
    assert not table.game.moment.opens_chapter
    assert table.end(6)[-1] == events.MomentBegan("Cleo", "Rose", opens_chapter=True)
    assert table.end(6)[-1] == events.MomentBegan("Ann", "Rose", opens_chapter=False)


def test_a_dark_moment_can_open_a_chapter():
    table = Table()
    assert table.play("no_easy_way_out")[-1].opens_chapter
    assert not table.end(6)[-1].opens_chapter


def test_the_degrees_of_separation_fall_away():
    assert list(DEGREES_OF_SEPARATION.values()) == [2, 1, 0, 0, 0]
