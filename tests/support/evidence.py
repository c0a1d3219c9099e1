"""Decisions from scripted evidence."""

from lantern.understanding.decision import Candidate, decide
from lantern.understanding.heard import NOTHING, Heard


def heard(text, command, sure=True):
    """A sentence that is plainly this command, or one that may have been misheard."""
    if command is None:
        return Heard(text, NOTHING)
    plain = Heard(text, decide([Candidate((command,), {"word_for_word": 1}, sentence=text)]))
    return plain if sure else plain.doubting("cut_short")
