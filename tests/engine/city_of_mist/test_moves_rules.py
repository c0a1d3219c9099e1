"""Stacking, Power and the odds, straight through the machine."""

from collections import Counter
from fractions import Fraction

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.city_of_mist.machine import CityOfMist
from engine.city_of_mist.moves import rolls, statuses
from engine.city_of_mist.moves.events import MoveRolled
from engine.city_of_mist.sheets import Status
from engine.command import Command
from engine.outcomes import Refusal
from tests.support.mist import CREW, ROSE

RULES = CityOfMist()
START = RULES.start(1, msgspec.convert(CREW, RULES.cast_type)).game
POWER_TAGS = [tag for theme in ROSE for tag in theme["power_tags"]]
WEAKNESSES = [tag for theme in ROSE for tag in theme["weakness_tags"]]


def move(game=START, dice=(), **slots):
    result = RULES.step(game, Command("make_move", {"move": "convince", **slots}), dice)
    return result.game, next(event for event in result.events if isinstance(event, MoveRolled))


@pytest.mark.parametrize(
    ("tiers", "tier", "pips"),
    [
        ((1, 2), 2, 0),
        ((2, 2), 3, 0),
        ((3, 2), 3, 2),
        ((3, 2, 1), 4, 0),
        ((3, 2, 2), 4, 1),
        ((2, 3), 3, 0),
        ((3, 1, 3), 4, 1),
        ((3, 2, 4), 4, 0),
        ((5, 5), 6, 0),
        ((6, 6, 2), 6, 0),
    ],
)
def test_stacking(tiers, tier, pips):
    held = []
    for each in tiers:
        statuses.stack(held, "bruised", each)
    assert held == [Status("bruised", tier, pips)]


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.integers(1, 6), min_size=1, max_size=8))
def test_a_status_only_grows_and_never_fills_its_pips(tiers):
    held, was = [], (0, 0)
    for each in tiers:
        status = statuses.stack(held, "cold", each)
        assert each <= status.tier <= 6 and status.pips < status.tier
        assert (status.tier, status.pips) > was or was == (6, 0)
        was = status.tier, status.pips


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.sampled_from(POWER_TAGS)),
    st.lists(st.sampled_from(WEAKNESSES)),
    st.lists(st.integers(1, 4), max_size=3),
    st.lists(st.integers(1, 4), max_size=3),
)
def test_power_is_every_tag_once_and_the_highest_status_of_each_side(tags, weaknesses, good, bad):
    helping = [entry for at, tier in enumerate(good) for entry in (f"good {at}", tier)]
    hindering = [entry for at, tier in enumerate(bad) for entry in (f"bad {at}", tier)]
    game, rolled = move(tags=tags, helping=helping, hindering=[*weaknesses, *hindering])
    assert rolled.power == len(set(tags)) - len(set(weaknesses)) + max(good, default=0) - max(bad, default=0)
    assert rolled.score == sum(rolled.dice) + rolled.power
    assert sum(theme.attention for theme in game.character().themes) == len(set(weaknesses))


@pytest.mark.parametrize(
    ("power", "plain", "dynamite"),
    [
        (-1, "miss", "miss"),
        (0, "weak", "weak"),
        (2, "weak", "weak"),
        (3, "strong", "strong"),
        (4, "strong", "strong"),
        (5, "strong", "dynamite"),
    ],
)
def test_the_bands(power, plain, dynamite):
    assert move(dice=[3, 4], power=power)[1].outcome == plain
    assert move(dice=[3, 4], power=power, dynamite=True)[1].outcome == dynamite


def test_the_exact_odds():
    assert rolls.odds(0) == {"miss": Fraction(15, 36), "weak": Fraction(15, 36), "strong": Fraction(6, 36)}
    assert rolls.odds(2, dynamite=True)["dynamite"] == Fraction(6, 36)


@pytest.mark.parametrize("power", [-1, 2])
def test_simulated_throws_agree_with_the_exact_odds(power):
    game, seen, throws = START, Counter(), 1200
    for _ in range(throws):
        game, rolled = move(game, power=power, dynamite=True)
        seen[rolled.outcome] += 1
    exact = rolls.odds(power, dynamite=True)
    assert seen.keys() == exact.keys()
    for outcome, share in exact.items():
        assert abs(seen[outcome] - throws * share) < 3.5 * (throws * share * (1 - share)) ** 0.5


@pytest.mark.parametrize(
    ("slots", "reason"),
    [
        ({"tags": ["visions"], "hindering": ["visions"]}, "tag_on_both_sides"),
        ({"tags": ["visions", 2]}, "tag_has_no_tier"),
        ({"burn": "nosy"}, "weakness_never_burns"),
        ({"burn": "visions", "tags": ["tireless"]}, "burn_alone"),
        ({"burn": "case files"}, "crispy_never_burns"),
        ({"move": "mythos", "tags": ["visions"]}, "rating_alone"),
        ({"power": 99}, "out_of_range"),
    ],
)
def test_refusals(slots, reason):
    with pytest.raises(Refusal, match=reason):
        move(**slots)
