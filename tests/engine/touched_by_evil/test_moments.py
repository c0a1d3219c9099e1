from engine.touched_by_evil import events
from tests.support.commands import TROUPE
from tests.support.scenes import Table


def test_moments_go_round_in_seating_order():
    table = Table()
    assert [table.end(6)[-1].player for _ in range(4)] == ["Ben", "Cleo", "Ann", "Ben"]


def test_a_moment_with_no_shadow_ends_only_if_the_table_insists():
    table = Table()
    assert table.refusal("end_moment") == "no_shadow"
    assert table.end(6)[0] == events.MomentEnded("Ann")


def test_an_old_shadow_is_enough_except_in_the_first_moment_of_a_chapter():
    table = Table()
    table.play("add_shadow", text="red shoes")
    table.play("end_moment", 6)
    table.play("reuse_shadow")
    table.play("turn_key", confirmed=True)
    table.play("end_moment", 6)
    table.play("reuse_shadow")
    assert table.refusal("end_moment") == "no_new_shadow"


def test_no_easy_way_out_needs_no_shadow_and_makes_the_active_player_the_victim():
    table = Table()
    table.end(6)
    doom, chapter, dark = table.play("no_easy_way_out", 3)
    assert (doom, chapter) == (events.NoEasyWayOut("Rose"), events.ChapterBegan(2, "Yesod", 3))
    assert dark.victim == "Ben"


def test_in_troupe_play_the_victim_is_whoever_plays_the_doomed():
    assert Table(TROUPE).play("no_easy_way_out", name="Mina")[-1].victim == "Cleo"


def test_no_easy_way_out_leaves_the_menace_and_then_rolls_it_once():
    table = Table(chapter=2)
    table.end(1)
    table.end(6)
    table.play("no_easy_way_out")
    assert table.menace == (1, 2)
    table.end(6)
    assert (table.menace, table.game.active_player) == ((1, 3), "Ann")


def test_that_roll_may_bring_a_second_dark_moment_but_never_a_third():
    table = Table(chapter=2)
    table.end(1)
    table.play("no_easy_way_out")
    table.play("set_menace", behind=1)
    table.end(1)
    assert table.game.phase == "dark_moment"
    table.end()
    assert not table.told(events.MenaceRolled)
    assert table.game.phase == "moment"


def test_from_chapter_four_the_story_advances_first_so_the_loved_one_breaks():
    table = Table(chapter=4)
    table.play("no_easy_way_out")
    table.end(6)
    assert (table.game.chapter, table.scars, table.sheet().key) == (5, ["broken"], None)
