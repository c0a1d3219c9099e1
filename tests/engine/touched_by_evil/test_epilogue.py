import pytest

from engine.touched_by_evil import events
from tests.support.commands import RULES, TROUPE
from tests.support.scenes import Table


def turn(table, key, *dice):
    return table.play("turn_epilogue_key", *dice, key=key, confirmed=True)


def test_its_keys_belong_to_chapter_five():
    assert Table(chapter=4).refusal("turn_epilogue_key", key="flee") == "not_now"


def test_one_confirmed_key_ends_classic_play_with_no_menace_roll():
    table = Table(chapter=5)
    assert table.refusal("turn_epilogue_key", key="direct_action") == "last_key"
    assert turn(table, "direct_action", 6) == [
        events.EpilogueKeyTurned("Rose", "direct_action"),
        events.EvilEnded("empty_victory", 6, 1),
    ]
    assert RULES.facts(table.game)["over"]
    assert table.play("meet_fate", fate="deep_scars")[-1] == events.StoryEnded()


def test_a_troupe_skips_those_who_are_done_and_adds_up_its_direct_actions():
    table = Table(TROUPE, chapter=5)
    turn(table, "direct_action", 6)
    assert table.refusal("roll", name="Rose") == "story_told"
    assert [table.end(6)[-1].player for _ in range(2)] == ["Cleo", "Ben"]
    turn(table, "discovery", 6)
    assert turn(table, "direct_action", 5)[-1] == events.EvilEnded("empty_victory", 5, 2)
    assert [table.play("meet_fate", fate="roll")[0].name for _ in range(3)] == ["Rose", "Jack", "Mina"]
    assert table.game.phase == "over"


def test_no_easy_way_out_has_its_dark_moment_and_then_counts_as_a_key():
    table = Table(chapter=5)
    table.play("no_easy_way_out")
    assert (table.game.phase, table.game.chapter) == ("dark_moment", 5)
    assert table.end(6)[-1] == events.EvilEnded("grim", 6, 0)
    assert table.scars == ["broken"]


@pytest.mark.parametrize(("attempt", "bonus"), [("direct_action", 1), ("flee", 0)])
def test_a_deadly_failure_earns_the_bonus_only_in_direct_action(attempt, bonus):
    table = Table(chapter=5)
    table.play("roll", peril=True, key=attempt, die_action=[1])
    table.play("accept_failure")
    assert table.end(6)[-1].bonus == bonus


def test_the_table_can_say_afterwards_that_it_was_direct_action():
    table = Table(chapter=5)
    assert table.refusal("set_key", key="direct_action") == "no_key_yet"
    table.play("no_easy_way_out")
    table.play("set_key", key="direct_action")
    assert table.end(6)[-1].ending == "empty_victory"


def test_a_failed_flight_turns_no_key():
    table = Table(chapter=5)
    table.play("roll", key="flee", die_action=[1])
    table.play("accept_failure")
    assert (table.game.phase, table.sheet().key) == ("moment", None)


def test_a_rolled_fate_follows_the_table():
    table = Table(chapter=5)
    turn(table, "flee")
    assert [table.play("meet_fate", face, fate="roll", confirmed=True)[0].fate for face in range(1, 7)] == [
        "easy_way_out",
        "easy_way_out",
        "worse_than_death",
        "lure_of_darkness",
        "tortured_life",
        "deep_scars",
    ]
