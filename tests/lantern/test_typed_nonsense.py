"""Whatever is typed, in any game, gets an answer."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar import dictation
from lantern.games import GAMES
from tests.support.mist import CREW
from tests.support.table import TROUPE, Table

CASTS = {"touched-by-evil": TROUPE, "city-of-mist": CREW, "hiding-phase": {"children": ["No", "007"]}}
ODD = [
    "0",
    "-1",
    "007",
    "9999",
    "9" * 5000,
    "1.5",
    "1/2",
    "²",
    "٣",
    "1,000",
    "no",
    "and",
    ",",
    "{0}",
    "'s",
    "Rose",
]
odd = st.sampled_from(ODD) | st.text(max_size=8)


@pytest.mark.parametrize("game", CASTS)
@settings(derandomize=True, deadline=None, database=None, max_examples=5)
@given(data=st.data())
def test_any_line_is_answered(game, data):
    grammar = GAMES[game].grammar
    examples = [text for intent in sorted(grammar.intents) for text in grammar.examples(intent)]
    table = Table(data.draw(st.sampled_from([CASTS[game], None])), game=game)
    for _ in range(6):
        words = data.draw(st.sampled_from(["", *examples]) | st.just("")).split()
        place = data.draw(st.integers(0, len(words)))
        words[place : place + data.draw(st.integers(0, 1))] = data.draw(st.lists(odd, max_size=2))
        line = " ".join(words)
        assert table.say(line) or not line.strip() or table.reply.intent


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(
    st.lists(odd | st.sampled_from(["my", "Dr.", "n'", "&", "or", ";", "A", "b."]), max_size=6).map(" ".join)
)
def test_dictation_gives_no_empty_name_or_topic(text):
    text = " ".join(text.split())
    assert all(each.strip() for each in (*dictation.names(text, 2), *dictation.topics(text)))
