"""The decision, from scripted evidence."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.command import Command
from grammar.data import read
from lantern.understanding.decision import Candidate, Stakes, Verdict, decide
from lantern.understanding.evidence import doubts_about
from lantern.understanding.weights import RECORD, WEIGHTS, Weights

SCRIPTED = Weights({"odds": 1.0}, {"faint": 0.9, "garbled": 0.4})
ROLL, UNDO = Command("roll"), Command("undo")


def decided(*shares, stakes=Stakes.MOVE, doubts=()):
    """Each of `shares` is a command, or None for talk, and the probability that it is to have."""
    rest = 1 - sum(share for _, share in shares)
    candidates = [
        Candidate((command,) if command else (), {"odds": math.log(share / rest)}, stakes)
        for command, share in shares
    ]
    return decide(candidates, frozenset(doubts), SCRIPTED)


@pytest.mark.parametrize(
    ("stakes", "enough", "too_little"),
    [
        (Stakes.LOOK_UP, 0.4, 0.3),
        (Stakes.URGENT, 0.45, 0.3),
        (Stakes.MOVE, 0.85, 0.65),
        (Stakes.GRAVE, 0.9, 0.85),
    ],
)
def test_the_dearer_a_mistake_the_surer_lantern_must_be(stakes, enough, too_little):
    assert decided((ROLL, enough), stakes=stakes).verdict is Verdict.ACT
    assert decided((ROLL, too_little), stakes=stakes).verdict is Verdict.ASK


def test_what_is_unlikely_is_not_even_asked_about():
    assert decided((ROLL, 0.1)).verdict is Verdict.NOT_UNDERSTOOD
    assert decided((ROLL, 0.25), (None, 0.7)).verdict is Verdict.IGNORE
    assert decided((ROLL, 0.1), (None, 0.4)).commands == decide([]).commands == ()


def test_two_likely_meanings_are_both_offered_even_when_harmless():
    decision = decided((UNDO, 0.42), (ROLL, 0.48), stakes=Stakes.LOOK_UP)
    assert (decision.verdict, decision.commands, decision.rival) == (Verdict.ASK, (ROLL,), (UNDO,))
    assert decided((UNDO, 0.05), (ROLL, 0.6)).rival == ()


def test_a_doubt_about_the_sound_turns_an_action_into_a_question():
    sure = decided((ROLL, 0.99))
    assert sure.doubting("faint").sure
    assert (sure.doubting("faint", "garbled").verdict, sure.doubting("garbled").commands) == (
        Verdict.ASK,
        (ROLL,),
    )


def test_no_doubt_holds_up_a_call_for_safety():
    assert decided((Command("x_card"), 0.6), stakes=Stakes.URGENT, doubts=["garbled"]).sure


def test_the_reasons_name_the_candidates_and_the_figures():
    why = decided((ROLL, 0.6), (None, 0.2)).why()
    assert (why["decision"], [each["probability"] for each in why["candidates"]]) == ("ask", [0.6, 0.2])
    assert why["candidates"][0]["commands"] == [{"intent": "roll", "slots": {}}]
    assert "60% likely" in why["reason"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(-20, 20), min_size=1, max_size=5), st.floats(0, 10), st.sampled_from(Stakes))
def test_more_evidence_never_stops_an_action_and_a_doubt_never_starts_one(scores, more, stakes):
    def decision(first, *others):
        each = [
            Candidate((Command(f"c{at}"),), {"odds": score}, stakes)
            for at, score in enumerate((first, *others))
        ]
        return decide(each, weights=SCRIPTED)

    best, *others = sorted(scores, reverse=True)
    assert decision(best + more, *others).sure >= decision(best, *others).sure
    assert decision(best, *others).doubting("garbled").sure <= decision(best, *others).sure


def test_every_weight_has_a_meaning_and_a_listed_sentence_is_enough_for_anything():
    record = read(RECORD)
    assert all(entry["means"].endswith(".") for part in record.values() for entry in part.values())
    listed = {"template": 1, "word_for_word": 1, "clean": 1}
    assert decide([Candidate((ROLL,), listed, Stakes.GRAVE)], weights=WEIGHTS).sure


@pytest.mark.parametrize(("repaired", "talk", "doubted"), [(1, 0.2, True), (1, 0.02, False), (0, 0.2, False)])
def test_a_much_repaired_template_is_doubted_if_the_sentence_may_be_talk(repaired, talk, doubted):
    evidence = {"much_repaired": repaired, "answers": 0}
    assert list(doubts_about(None, "pass the crisps", ROLL, evidence, talk)) == ["stretched"] * doubted
