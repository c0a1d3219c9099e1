"""Taking players' text in, and keeping it plain."""

import re
import unicodedata
from collections.abc import Iterator
from io import TextIOWrapper

from grammar.documents.decoding import NARROW, WIDE, decoded

# Longer than any line that is understood, so that one cut short is still refused.
_MOST_READ = 20_000
# Joiners belong to some scripts and to emoji.
_KEPT = "\u200c\u200d"
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z~]")


def plain(text: str) -> str:
    """One line with no control characters, so that it cannot drive a terminal or a speech engine."""
    harmless = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in unicodedata.normalize("NFC", _TERMINAL_CODE.sub("", text))
        if unicodedata.category(char) != "Cf" or char in _KEPT
    )
    return " ".join("".join(harmless).split())


def read_lines(descriptor: int, encoding: str | None) -> Iterator[str]:
    """Each line as it arrives. With no encoding given, the bytes tell it, as they do in a file."""
    # A reader of its own: Python cannot shut down while a thread is waiting inside sys.stdin.
    with open(descriptor, "rb", closefd=False) as stream:
        # UTF-16 must be known before a line's end can be found. Other lines are decoded one by one.
        if not encoding and 0 in (start := stream.peek()) and (wide := decoded(start)):
            encoding = wide.encoding if wide.encoding in WIDE else None
        text = TextIOWrapper(stream, encoding or "latin-1", "replace")
        while line := text.readline(_MOST_READ):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(_MOST_READ)
            yield line if encoding else str(decoded(line.encode("latin-1"), NARROW) or line)
