import pytest

from engine.touched_by_evil import events
from tests.support.commands import TROUPE
from tests.support.scenes import Table


@pytest.mark.parametrize(
    ("said", "size"),
    [
        ("", 1),
        ("profession", 2),
        ("loved_one", 2),
        ("peril", 2),
        ("profession loved_one peril", 4),
        ("profession inhuman", 1),
    ],
)
def test_each_condition_adds_a_die_against_as_many_as_the_chapter(said, size):
    (rolled,) = Table(chapter=3).play("roll", **dict.fromkeys(said.split(), True))
    assert (len(rolled.pool), len(rolled.opposition)) == (size, 3)


@pytest.mark.parametrize(
    ("dice", "won"),
    [((6, 6, 5, 5), True), ((1, 4, 3, 3), True), ((4, 4, 1, 4), False), ((5, 5, 6, 1), False)],
)
def test_the_highest_die_must_beat_the_opposition_alone(dice, won):
    assert Table(chapter=2).play("roll", *dice, profession=True)[0].won == won


def test_a_failure_stays_open_until_it_is_accepted():
    table = Table()
    table.play("roll", 2, 5)
    assert table.refusal("end_moment", confirmed=True) == "not_now"
    assert table.play("accept_failure") == [events.FailureAccepted("Rose", None)]
    assert (table.game.phase, table.sheet().unease) == ("moment", 0)


def test_unease_buys_a_win_whose_quality_is_the_highest_die():
    table = Table()
    table.play("roll", 1, 5)
    assert table.play("take_unease") == [events.WinBought("Rose", 1, None), events.UneaseRose("Rose", 1, 0)]


def test_an_empty_pool_fails_without_dice_and_can_be_bought():
    table = Table()
    assert table.play("roll", inhuman=True) == [events.ActionRolled("Rose", (), (), (), False, None)]
    assert isinstance(table.play("take_unease")[0], events.WinBought)


@pytest.mark.parametrize(("answer", "chapter"), [("take_unease", 1), ("accept_failure", 2)])
def test_a_deadly_failure_is_no_easy_way_out_unless_it_is_bought(answer, chapter):
    table = Table()
    table.play("roll", 1, 2, 5, peril=True)
    table.play(answer)
    assert table.game.chapter == chapter


def test_the_table_may_report_its_highest_dice_or_all_of_them():
    table = Table(chapter=5)
    assert table.play("roll", profession=True, die_action=[5], die_opposition=[3])[0].won
    table.play("choose_dice", own=True)
    assert table.refusal("roll") == "throw_action"
    assert table.refusal("roll", die_action=[2, 6]) == "throw_opposition"
    assert table.play("roll", die_action=[2, 6], die_opposition=[1, 5])[0].won


def test_helpers_roll_full_pools_and_the_leader_pays():
    table = Table(TROUPE)
    assert table.play("roll", 1, 2, 6, 5, helpers=["Jack"], other_profession=True)[0].won
    table.play("roll", 1, 1, 1, 5, name="Jack", helpers=["Rose", "Mina"])
    table.play("take_unease")
    assert [touched.unease for touched in table.game.touched_ones] == [0, 1, 0]


def test_a_helper_who_takes_the_die_of_peril_bears_the_peril():
    table = Table(TROUPE)
    table.play("roll", 1, 1, 1, 5, helpers=["Jack"], other_peril=True)
    assert events.NoEasyWayOut("Jack") in table.play("accept_failure")


def test_cooperation_and_competition_need_two_touched_ones():
    assert Table().refusal("roll", helpers=["Rose"]) == "troupe_only"
    assert Table().refusal("compete", rivals=["Rose"]) == "not_now"
    assert Table(TROUPE).refusal("compete", rivals=["Rose"]) == "named_twice"


def test_rivals_roll_only_against_each_other_and_cannot_buy_a_win():
    table = Table(TROUPE, chapter=4)
    assert table.play("compete", 2, 3, 5, rivals=["Jack"], other_profession=True)[0].winner == "Jack"
    assert table.refusal("take_unease") == "not_now"
    assert table.play("accept_contest") == [events.ContestSettled("Jack")]


def test_one_forced_reroll_costs_each_contestant_one_unease():
    table = Table(TROUPE)
    table.play("compete", 2, 5, rivals=["Jack"])
    assert table.play("force_reroll", 6, 1)[0].winner == "Rose"
    assert [touched.unease for touched in table.game.touched_ones] == [1, 1, 0]
    assert table.refusal("force_reroll") == "not_now"


def test_the_offer_of_a_reroll_lapses_when_play_goes_on():
    table = Table(TROUPE)
    table.play("compete", 2, 5, rivals=["Jack"])
    table.play("add_shadow", text="fog")
    assert (table.game.phase, table.game.contest) == ("moment", None)


def test_a_tie_at_the_top_is_an_open_failure_that_ends_the_moment():
    table = Table(TROUPE)
    assert table.play("compete", 4, 4, 1, rivals=["Jack", "Mina"])[0].winner is None
    assert table.refusal("add_shadow", text="fog") == "not_now"
    assert table.play("accept_contest", 6)[-1] == events.MomentBegan("Ben", "Jack", False)


def test_a_tie_below_the_winner_does_not_matter():
    assert Table(TROUPE).play("compete", 2, 2, 5, rivals=["Jack", "Mina"])[0].winner == "Mina"


def test_each_loser_in_peril_has_no_easy_way_out_in_turn():
    table = Table(TROUPE)
    table.play("compete", 3, 3, 3, 3, rivals=["Jack"], peril=True, other_peril=True)
    assert table.play("accept_contest")[-1].victim == "Ann"
    assert table.end()[-1].victim == "Ben"
    table.end(6)
    assert (table.game.chapter, table.game.phase, table.menace) == (3, "moment", (0, 2))


def test_a_helper_adds_a_die_in_a_competition():
    table = Table(TROUPE)
    table.play("compete", 1, 6, 5, helpers=["Mina"], rivals=["Jack"])
    assert table.told(events.ContestRolled)[0].winner == "Rose"
