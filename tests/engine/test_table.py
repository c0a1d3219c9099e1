import pytest

from tests.support.scenes import Table


def test_plain_dice_add_up():
    assert Table().play("roll_dice", 2, 5, count=2, sides=6, plus=3)[0].total == 10
    assert Table().play("roll_dice", 1, count=1, sides=6, minus=3)[0].total == -2


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (101, 6), (1, 1), (1, 1001)])
def test_impossible_dice_are_refused(count, sides):
    assert Table().refusal("roll_dice", count=count, sides=sides) == "out_of_range"


def test_notes_are_kept_and_the_last_is_removed():
    table = Table()
    assert table.refusal("remove_note") == "no_notes"
    table.play("take_note", text="the cellar was open")
    table.play("take_note", text="buy milk")
    table.play("remove_note")
    assert table.game.notes == ["the cellar was open"]


def test_a_topic_is_excluded_once_and_can_be_allowed_again():
    table = Table()
    assert table.refusal("exclude", topics=[]) == "which_topics"
    table.play("exclude", topics=["spiders", "Spiders", "fire"])
    table.play("allow_topic", text="FIRE")
    assert table.game.excluded == ["spiders"]
    assert table.refusal("allow_topic", text="fire") == "not_excluded"


def test_nicknames_and_pronouns_follow_a_new_name():
    table = Table()
    table.play("nickname", name="Tom", text="Tommy")
    table.play("give_pronouns", name="Tom", pronouns="he")
    table.play("rename", name="Tom", text="Thomas")
    assert (table.game.nicknames, table.game.pronouns) == ({"Tommy": "Thomas"}, {"Thomas": "he"})
    assert table.refusal("rename", name="Grace", text="tommy") == "name_taken"
    assert table.refusal("rename", name="Tom", text="Tim") == "unknown_name"


def test_a_spelled_name_still_answers_to_how_it_sounds():
    table = Table()
    table.play("rename", name="Grace", text="Grayce", spelled=True)
    assert table.game.nicknames == {"Grace": "Grayce"}


def test_the_game_rests_from_good_night_until_the_next_move():
    table = Table()
    table.play("stop_for_tonight")
    assert (table.game.evening, table.game.resting) == (2, True)
    table.end(6)
    assert (table.game.evening, table.game.resting) == (2, False)


def test_there_is_room_for_only_so_many_topics():
    table = Table()
    table.play("exclude", topics=[f"topic {number}" for number in range(200)])
    assert table.refusal("exclude", topics=["spiders"]) == "no_room"
