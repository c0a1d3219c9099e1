from engine.touched_by_evil import events
from tests.support.scenes import Table


def second_moment():
    table = Table()
    table.play("add_shadow", text="red shoes")
    table.end(6)
    return table


def test_a_second_new_shadow_gets_one_reminder():
    table = Table()
    table.play("add_shadow", text="red shoes")
    assert table.refusal("add_shadow", text="fog") == "second_shadow"
    table.play("add_shadow", text="fog", confirmed=True)
    table.play("add_shadow", text="a hum")
    assert table.game.shadows == ["red shoes", "fog", "a hum"]


def test_adding_a_known_shadow_reuses_it():
    table = second_moment()
    assert table.play("add_shadow", text="Red Shoes") == [events.ShadowReturned("red shoes")]
    assert table.game.moment.touched
    assert table.play("add_shadow", text="fog") == [events.ShadowAdded("fog")]


def test_a_correction_keeps_the_place_in_the_list():
    table = second_moment()
    table.play("add_shadow", text="fog")
    table.play("correct_shadow", was="red shoes", text="red boots")
    assert table.game.shadows == ["red boots", "fog"]


def test_a_misheard_shadow_merged_into_an_old_one_counts_as_reuse():
    table = second_moment()
    table.play("add_shadow", text="read shoes")
    assert table.play("correct_shadow", text="red shoes") == [events.ShadowsMerged("read shoes", "red shoes")]
    assert table.game.moment.touched
    assert table.play("add_shadow", text="fog") == [events.ShadowAdded("fog")]


def test_removing_the_new_shadow_leaves_the_moment_as_it_was():
    table = second_moment()
    table.play("add_shadow", text="fog")
    table.play("remove_shadow")
    assert not table.game.moment.touched
    table.play("reuse_shadow", text="red shoes")
    table.play("add_shadow", text="fog")
    table.play("remove_shadow", text="fog")
    assert table.game.moment.touched


def test_a_shadow_must_be_named_and_known():
    assert Table().refusal("add_shadow") == "which_shadow"
    assert Table().refusal("add_shadow", text="x" * 2001) == "too_long"
    assert Table().refusal("reuse_shadow") == "no_shadows"
    assert second_moment().refusal("remove_shadow", text="fog") == "unknown_shadow"
