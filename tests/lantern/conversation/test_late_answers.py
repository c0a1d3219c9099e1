"""An answer for a question that has closed, and going back over earlier replies."""

import pytest

from lantern.conversation.lateness import LATE
from lantern.play import changes
from tests.support.voices import Company


@pytest.mark.parametrize(
    ("line", "pressed", "in_vain"),
    [
        ("yes", False, True),
        ("undo", False, True),
        ("take the unease", False, True),
        ("Mabel", False, True),
        ("roll a d twenty", True, True),
        ("roll a d twenty", False, False),
        ("where are we", True, False),
        ("X card", True, False),
    ],
)
def test_only_what_rests_on_the_old_state_comes_too_late(line, pressed, in_vain):
    table = Company(dice=[1, 6])
    table.say("roll")
    game = table.session.game
    said = table.seated("Ben", line, late=True, pressed=pressed)
    assert table.reply.late == in_vain
    if in_vain:
        assert (said, table.session.game, table.reply.asking) == (
            f"{LATE} Take one Unease to win?",
            game,
            True,
        )


def test_a_change_by_another_takes_a_moment_to_notice(monkeypatch):
    table, log = Company(), changes.Changes()
    monkeypatch.setattr(changes.time, "monotonic", lambda: 100.0)
    log.note(table.session, None)
    seen = log.turn
    table.say("where are we")
    log.note(table.session, "Ann")
    assert not log.is_late("Ben", 100.0, seen)
    table.say("raise unease")
    log.note(table.session, "Ann")
    assert [log.is_late("Ben", at, log.turn) for at in (99.0, 100.6, 101.0)] == [True, True, False]
    assert [log.is_late("Ann", 100.1, turn) for turn in (seen, log.turn)] == [True, False]


def test_before_that_goes_back_one_reply_at_a_time():
    table = Company(dice=[1, 6])
    said = [table.say(line) for line in ("add a shadow rain", "raise unease", "roll")]
    question = "Take one Unease to win?"
    assert table.say("what did you say before that?") == f"Before that, I said: {said[1]} {question}"
    assert (
        table.say("repeat", "what did you say before that?") == f"Before that, I said: {said[0]} {question}"
    )
    assert table.say(*["what did you say before that?"] * 2).startswith("I remember nothing before that.")


def test_the_x_card_clears_the_earlier_replies():
    table = Company()
    table.say("add a shadow a doll", "raise unease", "X card", "yes")
    assert not any("doll" in table.say("what did you say before that") for _ in range(4))
