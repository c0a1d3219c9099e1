"""Calls with no wake phrase over a reply, from scripted evidence."""

import pytest

from lantern.turns.outcries import outcry
from tests.support.hearing import PLAY
from tests.support.sound import Sound


@pytest.mark.parametrize(
    ("written", "larger", "intent"),
    [
        ("Stop.", Sound("Stop."), "stop_talking"),
        ("Stop.", None, "stop_talking"),
        ("Stop.", Sound("I speak for myself."), None),
        ("Shush!", Sound("Sure."), None),
        ("X card.", Sound("Sure."), "x_card"),
    ],
)
def test_a_bare_stop_needs_both_models_and_a_safety_word_only_one(written, larger, intent):
    cry = outcry(Sound(written, larger=larger), PLAY)
    assert (cry and cry.command.intent) == intent
