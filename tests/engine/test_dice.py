from collections import Counter

import pytest

from engine.dice import Chance, Dice
from engine.outcomes import Incomplete


def dice(*, physical=False, loaded=(), kept=None, **slots):
    return Dice(Chance(1), slots, physical=physical, loaded=loaded, kept=kept or {})


def test_successive_seeded_dice_are_fair_and_independent():
    chance = Chance(3)
    pairs = Counter((chance.draw("a", 6), chance.draw("a", 6)) for _ in range(18_000))
    # Chi-squared with 35 degrees of freedom passes 75 once in 10,000 tries.
    assert len(pairs) == 36
    assert sum((count - 500) ** 2 / 500 for count in pairs.values()) < 75


def test_loaded_dice_come_first_and_feed_only_six_sided_dice():
    thrown = dice(loaded=[3, 5])
    thrown.virtual("plain", 2, sides=20)
    thrown.pick("victim", "abcdef")
    assert thrown.pool("action", 3)[:2] == (3, 5)
    assert thrown.throws.loaded == [3, 5]


def test_a_correction_keeps_the_dice_thrown_and_rolls_only_the_extra_one():
    thrown = dice(kept={"action": [2], "opposition": [4]}, loaded=[6])
    assert (thrown.pool("action", 2), thrown.pool("opposition", 1)) == ((2, 6), (4,))


def test_reported_dice_beat_loaded_ones():
    assert dice(loaded=[1], die_menace=4).d6("menace") == 4


def test_a_table_with_its_own_dice_is_asked_and_may_hand_the_roll_back():
    with pytest.raises(Incomplete) as asked:
        dice(physical=True).pool("rival2", 3, "Jack")
    question = asked.value
    assert (question.reason, question.slot, question.details["count"]) == ("throw_rival", "die_rival2", 3)
    assert dice(physical=True, loaded=[2], die_menace=[]).d6("menace") == 2


@pytest.mark.parametrize(
    ("faces", "reason"), [([7], "impossible"), ([0], "impossible"), ([1, 2], "too_many")]
)
def test_an_impossible_report_is_asked_for_again(faces, reason):
    with pytest.raises(Incomplete, match=reason):
        dice(die_menace=faces).d6("menace")
