import pytest

from lantern.hearing.answers import asks_the_table
from lantern.hearing.spelling import respell


@pytest.mark.parametrize(
    ("sentence", "transcript", "written"),
    [
        ("roll two d six plus three", "Role 2d6 plus free", "roll 2d6 plus 3."),
        ("where is the menace", "Where is the Venice?", "Where is the menace?"),
        ("undo", "and do.", "undo."),
    ],
)
def test_a_candidate_is_written_as_its_transcript_was(sentence, transcript, written):
    assert respell(sentence, transcript, opens=False) == written


def test_a_question_to_the_table_is_told_from_a_hesitant_answer():
    assert asks_the_table("Has anybody seen my keys?")
    assert asks_the_table("what should we call her")
    assert not asks_the_table("Margaret?")
    assert not asks_the_table("Will, Anna and Peter.")
