"""Keeping players' text plain."""

import unicodedata

# Joiners belong to some scripts and to emoji.
_KEPT = "\u200c\u200d"


def plain(text: str) -> str:
    """One line with no control characters, so that it cannot drive a terminal or a speech engine."""
    harmless = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.category(char) != "Cf" or char in _KEPT
    )
    return " ".join("".join(harmless).split())
