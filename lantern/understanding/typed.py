"""A typed line enters where a transcript would."""

import re

from grammar.matching import Matcher
from lantern.text import plain
from lantern.understanding.heard import Heard

# Far above any command, and it keeps a pasted file from stalling the game.
LONGEST_LINE = 5000


def understand(matcher: Matcher, line: str, wake: str) -> Heard:
    """Typing needs no wake phrase, but may have one."""
    text = plain(line)
    called = re.match(
        r"\W*" + r"\W+".join(map(re.escape, re.findall(r"\w+", wake))) + r"\b[\s,.:!]*", text, re.I
    )
    words = text[called.end() :] if called else text
    match = matcher.understand(words) if len(words) <= LONGEST_LINE else None
    if match is None:
        return Heard(words or text, None, False, bool(called))
    return Heard(words, match.command, match.sure, bool(called), match.sentence)
