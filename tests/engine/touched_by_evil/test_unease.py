from engine.touched_by_evil import events
from engine.touched_by_evil.state import CARDS
from tests.support.commands import TROUPE
from tests.support.scenes import Table


def test_every_third_point_reads_a_line_and_then_brings_no_easy_way_out():
    table, lines, dooms = Table(), {}, []
    for point in range(1, 16):
        table.play("raise_unease")
        assert table.sheet().unease == point % 3
        if deepened := table.told(events.NeurosisDeepened):
            lines[point] = deepened[0]
        if table.told(events.NoEasyWayOut):
            dooms.append(point)
            table.end(6)
    assert {point: deepened.line for point, deepened in lines.items()} == {3: 1, 6: 2, 9: 3}
    assert {deepened.card for deepened in lines.values()} == {table.sheet().neurosis.card}
    assert (dooms, table.sheet().neurosis_line) == ([12, 15], 3)


def test_more_than_three_also_goes_back_to_zero():
    table = Table()
    table.play("raise_unease", amount=2)
    table.play("raise_unease", amount=2)
    assert (table.sheet().unease, table.sheet().neurosis_line) == (0, 1)


def test_the_twelfth_point_buys_its_win_before_the_fade_to_black():
    table = Table()
    table.play("set_neurosis", value=3)
    table.play("set_unease", value=2)
    table.play("roll", 1, 6)
    kinds = [type(event) for event in table.play("take_unease")]
    assert kinds[:3] == [events.WinBought, events.UneaseRose, events.NoEasyWayOut]


def test_classic_players_share_one_sheet():
    table = Table()
    table.play("raise_unease")
    table.end(6)
    assert table.play("raise_unease") == [events.UneaseRose("Rose", 2, 0)]


def test_all_six_cards_are_dealt_without_replacement():
    dealt = set()
    for seed in range(15):
        table = Table(TROUPE, seed=seed)
        hand = {table.play("raise_unease", name=name, amount=3)[-1].card for name in ("Rose", "Jack", "Mina")}
        assert len(hand) == 3
        dealt |= hand
    assert dealt == set(CARDS)


def test_an_excluded_card_is_never_dealt_and_a_redraw_keeps_the_line():
    table = Table()
    table.play("exclude", topics=["Addiction"])
    card = table.play("set_neurosis", value=2)[0].card
    for _ in range(30):
        (drawn,) = table.play("redraw_neurosis")
        assert drawn.card not in ("addiction", card) and drawn.line == 2
        card = drawn.card


def test_each_neurosis_is_forced_once_a_moment_with_its_remembered_answer():
    table = Table(TROUPE)
    assert table.refusal("force_neurosis") == "no_neurosis"
    table.play("set_neurosis", card="phobia")
    table.play("set_neurosis", name="Jack", card="anxiety")
    table.play("describe_neurosis", text="moths")
    assert table.play("force_neurosis") == [events.NeurosisForced("Rose", "phobia", 1, "moths")]
    assert table.refusal("force_neurosis") == "forced_already"
    assert table.play("force_neurosis", name="Jack")
    table.end(6)
    assert table.play("force_neurosis", name="Rose")
