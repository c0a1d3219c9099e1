from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from msgspec.structs import replace

from engine.command import Command
from engine.dice import Chance
from engine.hiding_phase import events
from engine.hiding_phase.hiding import risk_of_dispersing, risk_of_staying
from tests.support.hiding import CAST, LANGUAGE

RULES = LANGUAGE.rules
GAME = RULES.start(1, CAST, (5, 2)).game
D6 = range(1, 7)
RISKS = {"stay": risk_of_staying, "disperse": risk_of_dispersing}
PERCENT_SPOTTED = {
    "stay": [0, 16.7, 33.3, 50, 66.7, 83.3, 100],
    "disperse": [16.7, 30.6, 44.4, 58.3, 72.2, 86.1, 100],
}


def throw(intent, markers, dice=(), seed=1):
    game = replace(GAME, marked=list(range(1, markers + 1)), chance=Chance(seed))
    return RULES.step(game, Command(intent), dice)


def spotted(result):
    return result.game.phase != "hiding"


@pytest.mark.parametrize(("intent", "markers"), list(product(RISKS, range(7))))
def test_every_throw_counted_gives_the_exact_odds(intent, markers):
    if intent == "stay":
        throws = list(product(D6, D6))
    else:
        # The lower die lands across the Board from the higher, so heeding it would change the count.
        throws = [
            (a, box, b, 7 - box) if a > b else (a, 7 - box, b, box) for a, b, box in product(D6, D6, D6)
        ]
    risk = Fraction(sum(spotted(throw(intent, markers, dice)) for dice in throws), len(throws))
    assert risk == RISKS[intent](markers)
    assert round(float(100 * risk), 1) == PERCENT_SPOTTED[intent][markers]


def test_of_thirty_six_throws_six_are_stymies_three_mysteries_and_six_morales():
    results = [throw("disperse", 0, (a, 1, b, 1)) for a, b in product(D6, D6)]
    cards = Counter(e.card for result in results for e in result.events if isinstance(e, events.CardRolled))
    assert (sum(map(spotted, results)), cards) == (6, {"mystery": 3, "morale": 6})


@pytest.mark.parametrize(("intent", "markers"), list(product(RISKS, (1, 3, 5))))
def test_simulated_throws_agree_with_the_exact_odds(intent, markers):
    count, risk = 1000, RISKS[intent](markers)
    seen = sum(spotted(throw(intent, markers, seed=seed)) for seed in range(count))
    assert abs(seen / count - risk) < 3.5 * sqrt(risk * (1 - risk) / count)


def test_a_face_tells_nothing_of_its_landing():
    dice = Counter(throw("stay", 0, seed=seed).events[0].die for seed in range(1800))
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand times.
    assert len(dice) == 36
    assert sum((count - 50) ** 2 / 50 for count in dice.values()) < 66.6
