import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar import dictation


@pytest.mark.parametrize(
    ("text", "unmarked", "names"),
    [
        ("Ann, Ben and Cleo", 2, ["Ann", "Ben", "Cleo"]),
        ("ann ben and cleo", 2, ["Ann", "Ben", "Cleo"]),
        ("ann ben", 2, ["Ann", "Ben"]),
        ("Mary Jane, Ben", 2, ["Mary Jane", "Ben"]),
        ("Ann Smith and Ben Jones", 2, ["Ann Smith", "Ben Jones"]),
        ("Tom Baker", 3, ["Tom Baker"]),
        ("niamh doctor hale and aunt may", 3, ["Niamh", "Doctor Hale", "Aunt May"]),
        ("her brother Tom, Grace, and her mother", 3, ["Tom", "Grace", "Her Mother"]),
        ("N I A M H", 3, ["Niamh"]),
    ],
)
def test_names(text, unmarked, names):
    assert dictation.names(text, unmarked) == names


@settings(derandomize=True, max_examples=200)
@given(st.text())
def test_any_text_gives_names_that_are_not_blank(text):
    assert all(name.strip() for name in dictation.names(text, 2))


def test_a_clipped_and_still_parts_names():
    assert dictation.names("Susan N. David", 2) == ["Susan", "David"]
    assert dictation.names("Susan David an Michael", 2) == ["Susan", "David", "Michael"]
    assert dictation.names("Susan, An Li, Michael", 2) == ["Susan", "An Li", "Michael"]
