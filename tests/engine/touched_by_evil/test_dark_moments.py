import pytest

from engine.touched_by_evil import events
from tests.support.commands import TROUPE
from tests.support.scenes import Table


def darken(table):
    return table.play("call_dark_moment", confirmed=True)[-1]


def test_a_dark_moment_takes_no_turn_and_no_menace_roll():
    table = Table()
    dark = table.end(1)[-1]
    assert table.end() == [
        events.DarkMomentEnded(),
        events.Scarred(dark.loved_one, "despondent"),
        events.MomentBegan("Ben", "Rose", False),
    ]


def test_it_needs_a_shadow_and_allows_no_dice():
    table = Table()
    table.end(1)
    assert table.refusal("end_moment") == "no_shadow"
    assert table.refusal("roll") == "not_now"


def test_any_player_may_voice_any_unbroken_loved_one():
    pairs = set()
    for seed in range(40):
        table = Table(seed=seed)
        table.break_loved_ones("Tom")
        dark = darken(table)
        pairs.add((dark.victim, dark.loved_one))
    assert pairs == {(player, loved) for player in ("Ann", "Ben", "Cleo") for loved in ("Grace", "Walter")}


@pytest.mark.parametrize(
    ("chapter", "scars"),
    [
        (1, ["despondent", "frantic", "broken"]),
        (2, ["despondent", "frantic", "broken"]),
        (3, ["frantic", "broken"]),
        (4, ["frantic", "broken"]),
        (5, ["broken"]),
    ],
)
def test_scars_start_at_the_chapters_level_and_deepen_until_the_evil_shows(chapter, scars):
    table = Table(chapter=chapter)
    table.break_loved_ones("Grace", "Walter")
    for scar in scars:
        darken(table)
        assert events.Scarred("Tom", scar) in table.end()
    assert darken(table) == events.RevelationBegan()


def test_a_light_scar_jumps_to_the_chapters_level():
    table = Table(chapter=5)
    table.break_loved_ones("Grace", "Walter")
    table.play("set_scar", name="Tom", scar="despondent")
    darken(table)
    assert events.Scarred("Tom", "broken") in table.end()


def test_another_player_is_the_victim_when_all_of_ones_own_are_broken():
    table = Table(TROUPE)
    table.break_loved_ones("Tom", "Grace", "Walter", "Piet", "Lucy", "Sam")
    dark = table.play("no_easy_way_out")[-1]
    assert (dark.victim, dark.name) == ("Ben", "Jack")


def test_a_player_whose_story_is_told_can_still_be_the_victim():
    table = Table(TROUPE, chapter=5)
    table.break_loved_ones("Niamh", "Hale", "Olga", "Piet", "Lucy", "Sam")
    table.play("turn_epilogue_key", 6, key="flee", confirmed=True)
    assert darken(table).victim == "Ann"


def test_a_detail_of_the_evil_joins_the_shadows_free_of_their_limits():
    table = Table()
    table.break_loved_ones("Tom", "Grace", "Walter")
    assert table.end(1)[-1] == events.RevelationBegan()
    table.play("add_shadow", text="wet breathing")
    table.play("add_shadow", text="a child's hand")
    table.play("end_moment")
    assert (table.game.shadows, table.game.phase) == (["wet breathing", "a child's hand"], "moment")


def test_the_victim_may_choose_another_unbroken_loved_one_of_their_own():
    table = Table(TROUPE)
    table.break_loved_ones("Grace", "Walter")
    table.play("no_easy_way_out")
    assert table.refusal("choose_loved_one") == "no_other_loved_one"
    table.play("set_scar", name="Grace")
    assert table.refusal("choose_loved_one", name="Walter") == "cannot_play"
    assert table.refusal("choose_loved_one", name="Niamh") == "cannot_play"
    assert table.play("choose_loved_one") == [events.LovedOneChosen("Ann", "Grace", "Tom")]
    table.end()
    assert table.told(events.Scarred) == [events.Scarred("Grace", "despondent")]
