"""The exact odds of the house rulings, by enumeration and by play."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from statistics import mean, stdev

import pytest

from engine.command import Command
from engine.dice import Chance
from engine.touched_by_evil.actions import chance_to_win
from engine.touched_by_evil.state import Menace
from tests.support.commands import RULES
from tests.support.scenes import Table

FACES = range(1, 7)
MOMENTS_BETWEEN_DARK_MOMENTS = {1: 4.39, 2: 5.60, 3: 5.95, 4: 6.00, 5: 6.00}
WIN_PERCENTAGES = {
    1: (41.67, 25.46, 17.36, 12.59, 9.48),
    2: (57.87, 38.97, 28.07, 21.07, 16.24),
    3: (65.97, 47.16, 35.23, 27.08, 21.22),
    4: (70.74, 52.57, 40.28, 31.50, 25.00),
}
# A true game strays this far once in 16,000 checks, so a change of seeds will not break these tests.
STANDARD_ERRORS = 4
END = Command("end_moment", {"confirmed": True})


def roll(pool):
    return Command("roll", dict.fromkeys(("profession", "loved_one", "peril")[: pool - 1], True))


def reseeded(game, count, salt):
    for seed in range(count):
        game.chance = Chance(salt * 10_000 + seed)
        yield game


def assert_share(hits, chance):
    assert abs(mean(hits) - chance) < STANDARD_ERRORS * sqrt(chance * (1 - chance) / len(hits))


@pytest.mark.parametrize(("chapter", "moments"), MOMENTS_BETWEEN_DARK_MOMENTS.items())
def test_moments_between_dark_moments_exactly(chapter, moments):
    game = Table(chapter=chapter).game

    @cache
    def expected(position, face):
        game.menace = Menace(position, face)
        after = [RULES.step(game, END, [thrown]).game for thrown in FACES]
        onward = [(one.menace.position, one.menace.face) for one in after if one.phase == "moment"]
        elsewhere = [place for place in onward if place != (position, face)]
        return Fraction(6 + sum(expected(*place) for place in elsewhere), 6 - len(onward) + len(elsewhere))

    assert round(float(expected(0, 1)), 2) == moments


@pytest.mark.parametrize(("chapter", "moments"), MOMENTS_BETWEEN_DARK_MOMENTS.items())
def test_moments_between_dark_moments_in_play(chapter, moments):
    game, gaps = Table(chapter=chapter, seed=chapter).game, []
    for _ in range(200):
        gaps.append(0)
        while game.phase == "moment":
            game = RULES.step(game, END).game
            gaps[-1] += 1
        game = RULES.step(game, END).game
    assert abs(mean(gaps) - moments) < STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps))


@pytest.mark.parametrize(("pool", "chapter"), list(product(WIN_PERCENTAGES, range(1, 6))))
def test_the_win_table_exactly(pool, chapter):
    """Every pair of highest dice goes through the machine, weighted by the throws that give it."""
    game = Table(chapter=chapter).game
    ours, theirs = (Counter(map(max, product(FACES, repeat=count))) for count in (pool, chapter))
    wins = 0
    for best, against in product(FACES, FACES):
        dice = [1] * (pool - 1) + [best] + [1] * (chapter - 1) + [against]
        wins += ours[best] * theirs[against] * RULES.step(game, roll(pool), dice).events[0].won
    assert Fraction(wins, 6 ** (pool + chapter)) == chance_to_win(pool, chapter)
    assert round(100 * wins / 6 ** (pool + chapter), 2) == WIN_PERCENTAGES[pool][chapter - 1]


@pytest.mark.parametrize("pool", WIN_PERCENTAGES)
def test_the_win_table_in_play(pool):
    everywhere = []
    for chapter, percentage in enumerate(WIN_PERCENTAGES[pool], 1):
        games = reseeded(Table(chapter=chapter).game, 300, salt=10 * pool + chapter)
        wins = [RULES.step(game, roll(pool)).events[0].won for game in games]
        assert_share(wins, percentage / 100)
        everywhere += wins
    assert_share(everywhere, mean(WIN_PERCENTAGES[pool]) / 100)


@pytest.mark.parametrize(("key", "faces"), [("direct_action", [6]), ("flee", []), ("discovery", [])])
def test_the_empty_victory_exactly(key, faces):
    game, turn = Table(chapter=5).game, Command("turn_epilogue_key", {"key": key, "confirmed": True})
    assert [face for face in FACES if RULES.step(game, turn, [face]).game.ending == "empty_victory"] == faces


def test_the_empty_victory_in_play():
    turn = Command("turn_epilogue_key", {"key": "direct_action", "confirmed": True})
    games = reseeded(Table(chapter=5).game, 1000, salt=0)
    assert_share([RULES.step(game, turn).game.ending == "empty_victory" for game in games], 1 / 6)
