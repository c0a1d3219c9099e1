import pytest

from tests.support.hiding import Hiding

END = "Time is up. Over to you, Authority."


@pytest.mark.parametrize(
    ("sentence", "timed"),
    [
        ("count down from three", [("Three.", 1), ("Two.", 1), ("One.", 1)]),
        ("give Theo two seconds", [("Theo: two.", 1), ("One.", 1)]),
        (
            "give Theo ten seconds to roll",
            [("Theo, you have ten seconds.", 5), ("Five.", 2), ("Three.", 1), ("Two.", 1), ("One.", 1)],
        ),
    ],
)
def test_a_countdown_is_timed_and_changes_nothing(sentence, timed):
    table = Hiding()
    table.say(sentence)
    *count, last = table.reply.lines
    assert ([(line.text, line.lasts) for line in count], last.text) == (timed, END)
    assert (table.session.saved.head, table.reply.listening) == (0, False)


@pytest.mark.parametrize("seconds", [1, 5, 11, 31, 61, 90, 300])
def test_any_count_takes_its_time_in_a_few_words(seconds):
    table = Hiding()
    said = table.give("count_down", seconds=seconds, child="Theo")
    assert sum(line.lasts for line in table.reply.lines[:-1]) == seconds
    assert len(said.split()) <= 30


def test_a_count_has_bounds():
    table = Hiding()
    for sentence in ("count down from zero", "count down six minutes"):
        assert table.say(sentence) == "I can count down from one second to five minutes."


def test_repeat_does_not_count_again():
    table = Hiding()
    assert (
        table.say("give Theo one minute to roll", "repeat") == "That was a countdown of one minute for Theo."
    )
    assert not any(line.lasts for line in table.reply.lines)


def test_asking_for_time_to_think_starts_no_count():
    assert Hiding().say("give me ten seconds") == "Take your time."
