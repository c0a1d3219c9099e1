"""The words that ask for an answer in private, wherever they stand in a sentence."""

import re
from dataclasses import dataclass

_ME = r"(?:me|myself)"
_WISH = re.compile(
    rf"""\b(?:
        (?:just|only)\ (?:for|to)\ {_ME} | (?:for|to)\ {_ME}\ (?:only|alone)
        | (?:for\ )?my\ (?:ears|eyes)\ only
        | (?:tell\ me\ )?(?:privately|confidentially|in\ private|in\ confidence)
        | (?:in|into)\ my\ ear | (?:in|into|on|to|through)\ (?:my|the)\ (?:earpiece|headphones)
        | (?:on|to)\ my\ (?:phone|seat) | whisper\ (?:it\ |that\ )?(?:to\ )?me | tell\ (?:only|just)\ me
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_AROUND = " ,.:;!?-\u2014"


@dataclass(frozen=True)
class Wish:
    words: str
    # The sentence without them.
    rest: str
    # In the middle of a sentence they may be a part of the story.
    at_an_end: bool


def wish(text: str) -> Wish | None:
    if (found := _WISH.search(text)) is None:
        return None
    parts = [part.strip(_AROUND) for part in _WISH.split(text)]
    rest = " ".join(filter(None, parts)) + "?" * text.rstrip().endswith("?")
    return Wish(found[0], rest, not (parts[0] and parts[-1]))
