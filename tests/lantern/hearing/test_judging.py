import pytest

from tests.support.hearing import hear, intents


def test_talk_that_runs_on_after_a_command_does_not_spoil_it(ear):
    heard = hear(ear, "Hey Lantern, end the moment. So anyway, who wants some more tea?")
    assert intents(heard) == ["end_moment"]


@pytest.mark.parametrize("words", ["don't end the moment", "do not raise unease", "turn the page"])
def test_a_search_of_the_grammar_never_acts_on_what_was_not_said(ear, words):
    heard = hear(ear, f"Hey Lantern, {words}.")
    assert len(heard) == 1 and not (heard[0].command and heard[0].sure)


def test_an_unusual_number_is_kept(ear):
    (heard,) = hear(ear, "Hey Lantern, roll one d six plus thirty seven.")
    assert heard.command.slots == {"count": 1, "sides": 6, "plus": 37}


def test_a_hesitation_after_the_wake_phrase_is_no_yes(ear):
    assert intents(hear(ear, "Hey Lantern, okay.", 1.5, "End the moment."))[-1:] == ["end_moment"]
    assert "yes" not in intents(hear(ear, "Hey Lantern, okay."))
