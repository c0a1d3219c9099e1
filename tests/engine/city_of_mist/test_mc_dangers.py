import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.city_of_mist.mc import events
from engine.city_of_mist.mc.case import CaseFile
from engine.command import Command
from engine.outcomes import Refusal
from lantern.games import GAMES
from tests.support.mist import CREW

LANGUAGE = GAMES["city-of-mist"]
RULES = LANGUAGE.rules
START = RULES.start(1, msgspec.convert(CREW, RULES.cast_type)).game


def load(game, **case):
    return RULES.open_case(game, msgspec.convert(case, CaseFile))


class Fight:
    def __init__(self, **danger):
        self.game = load(START, dangers=[{"name": "Golem", **danger}]).game
        self.do("reveal_danger")

    def do(self, intent, **slots):
        result = RULES.step(self.game, LANGUAGE.complete(self.game, Command(intent, slots)))
        self.game = result.game
        return [type(event) for event in result.events]

    def give(self, label, tier, **slots):
        return self.do("afflict_danger", label=label, tier=tier, **slots)

    @property
    def danger(self):
        return RULES.facts(self.game)["dangers"][0]

    @property
    def statuses(self):
        return [tuple(status.values()) for status in self.danger["statuses"]]


def test_statuses_stack_until_the_spectrum_maxes_out():
    fight = Fight(spectrums={"hurt or subdue": 4})
    fight.give("hurt", 3)
    assert events.SpectrumMaxed not in fight.give("subdued", 2)
    assert events.SpectrumMaxed in fight.give("hurt", 2)
    assert (fight.statuses, fight.danger["overcome"]) == ([("hurt", 4, 1)], True)


def test_overkill_overcomes_and_recovery_brings_it_back():
    fight = Fight(spectrums={"hurt": 2})
    assert events.SpectrumMaxed in fight.give("hurt", 5)
    fight.do("ease_danger", label="hurt", tiers=4)
    assert (fight.statuses, fight.danger["overcome"]) == ([("hurt", 1, 0)], False)


def test_an_immunity_ignores_a_status_and_an_off_spectrum_one_never_defeats():
    fight = Fight(spectrums={"hurt": 2, "scare": "-"}, immunities=["poison"])
    assert fight.give("scared", 6) == fight.give("poisoned", 1) == [events.DangerUnharmed]
    fight.give("muddy", 6)
    assert (fight.statuses, fight.danger["overcome"]) == ([("muddy", 6, 0)], False)


def test_a_status_that_the_mc_counts_is_remembered_and_filtered_once():
    fight = Fight(spectrums={"hurt": 4}, filters={"all": 1})
    fight.give("bruised", 4)
    fight.do("count_status", label="bruised")
    assert fight.statuses == [("bruised", 3, 0)]
    assert events.SpectrumMaxed in fight.give("bruised", 4)


def test_a_time_bomb_goes_off_and_is_not_overcome():
    fight = Fight(countdowns=[{"name": "fuse", "maximum": 3, "outcome": "It explodes"}])
    assert fight.give("fuse", 2) == [events.CountdownMoved]
    assert fight.do("move_countdown") == [events.CountdownMoved, events.CountdownEnded]
    assert (fight.statuses, fight.danger["overcome"]) == ([], False)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(0, 4), st.integers(0, 2), st.integers(1, 6))
def test_size_and_filter_come_off_and_zero_is_no_status(size, filtered, tier):
    fight = Fight(size=size, filters={"cold": filtered})
    fight.give("cold", tier)
    left = tier - size - filtered
    assert fight.statuses == ([("cold", left, 0)] if left > 0 else [])


def test_a_collective_strikes_harder_loses_members_and_splits():
    fight = Fight(size=2, spectrums={"hurt": 2})
    fight.do("danger_strikes", character="Rose", label="beaten", tier=1)
    assert fight.game.character("Rose").statuses[0].tier == 3
    assert events.MemberOvercome in fight.give("hurt", 2, member=True)
    fight.do("split_collective", text="Left Flank", size=1)
    assert [(each["size"], each["overcome"]) for each in RULES.facts(fight.game)["dangers"]] == [
        (1, False)
    ] * 2


def test_a_changed_file_keeps_what_was_revealed_and_suffered():
    golem = {"name": "Golem", "spectrums": {"hurt": 4}}
    fight = Fight(**golem)
    fight.give("hurt", 2)
    fight.game = load(fight.game, locations=[{"name": "Kiln", "clues": ["ash", "a typo"]}]).game
    fight.do("reveal_detail", kind="clue")
    case = {"dangers": [golem], "locations": [{"name": "Kiln", "clues": ["ash", "a tile"]}]}
    fight.game = load(fight.game, **case).game
    clues = [(each.text, each.revealed) for each in fight.game.screen.locations[0].details]
    assert (clues, fight.statuses) == ([("ash", True), ("a tile", False)], [("hurt", 2, 0)])
    assert not load(fight.game, **case).events


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ({}, "empty_case"),
        ({"dangers": [{"name": "Rose"}]}, "filed_name_taken"),
        ({"locations": [{"name": "The Kiln"}, {"name": "kiln"}]}, "filed_name_taken"),
        ({"locations": [{"name": "Kiln", "leads_to": ["Nowhere"]}]}, "lead_to_nowhere"),
        ({"secrets": [str(number) * 999 for number in range(99)]}, "screen_full"),
    ],
)
def test_a_faulty_case_is_refused(case, reason):
    with pytest.raises(Refusal, match=reason):
        load(START, **case)
