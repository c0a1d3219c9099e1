from hypothesis import given, settings
from hypothesis import strategies as st

from voice.speech.text import pieces


def test_sentences_end_at_stops_but_not_at_titles_or_decimals():
    text = 'Dr. Hale rolls 2.5 or -2. "Run!" Is it J. Doe?'
    assert pieces(text, {}) == ["Dr. Hale rolls 2.5 or -2.", '"Run!"', "Is it J. Doe?"]


def test_a_long_sentence_is_cut_at_its_clauses_and_loses_nothing():
    text = ", ".join(["the red shoes by the door"] * 12) + "."
    cut = pieces(text, {})
    assert len(cut) == 4
    assert " ".join(cut) == text


def test_markup_and_control_characters_are_only_spaces():
    assert pieces("[[h@l'oU]] <b>a\0b\x01</b> ...", {}) == ["h@l'oU b a b /b ..."]
    assert pieces("... ?", {}) == []


def test_the_lexicon_respells_whole_words_once_in_any_case():
    lexicon = {"Chesed": "hessed", "hessed": "no", "Da": "dah", "Da'at": "dah-aht", "": "no"}
    assert pieces("CHESED's Key, Da'at, Dan.", lexicon) == ["hessed's Key, dah-aht, Dan."]


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(st.characters()), st.dictionaries(st.text(max_size=3), st.text(max_size=5), max_size=3))
def test_any_text_gives_short_plain_pieces(text, lexicon):
    for piece in pieces(text * 10, lexicon):
        assert piece.isprintable()
        assert not set(piece) & set("[]<>")
        assert 0 < len(piece) <= 240
