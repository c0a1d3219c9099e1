"""The words that ask for an answer in private, wherever they stand in a sentence."""

import re
from dataclasses import dataclass

_OTHERS = "(?:anyone|anybody|everyone|everybody|the (?:others|rest|table|room|players))(?: else)?"
_ALOUD = "(?:out loud|aloud)"
_PLAIN = (
    "(?:tell me )?(?:privately|confidentially|in private|in confidence)",
    "(?:just|only) (?:for|to) (?:me|myself)|(?:for|to) me (?:only|alone)|tell (?:only|just) me",
    "(?:for )?my (?:ears|eyes) only|(?:in|into) my ear|whisper (?:it |that )?(?:to )?me",
    "(?:keep (?:it|this|that) )?(?:in|into|on|to|through) my (?:earpiece|headphones|phone|seat|screen)",
    "(?:keep (?:it|this|that) |just )?between (?:us|you and me|ourselves)",
    f"(?:don't|do not) (?:say|read) (?:it|this|that) {_ALOUD}|not {_ALOUD}",
    "(?:so (?:that )?)?(?:only I|(?:nobody|no one) else) (?:should |can )?(?:hears?|sees?)(?: it| this)?",
    f"without {_OTHERS} hearing|(?:don't|do not) let {_OTHERS} hear(?: it| this)?",
)
# These are as often said of the story, or of Lantern's volume.
_FAINT = "quietly|secretly|discreetly"
_WISH = re.compile(rf"\b(?:but )?(?:{'|'.join(_PLAIN)})\b", re.IGNORECASE)
_HINT = re.compile(rf"\b(?:but )?(?:{_FAINT})\b", re.IGNORECASE)
_LAST_WHISPER = re.compile(
    r"\b(?:(?:repeat|read|play|what was)\b.*\b(?:that|the|my) (?:last )?(?:whisper|private message)"
    r"|what did \w+ (?:just )?whisper)\b",
    re.IGNORECASE,
)
_AROUND = " ,.:;!?-\u2014"


@dataclass(frozen=True)
class Wish:
    words: str
    # The sentence without them.
    rest: str
    # In the middle of a sentence they may be a part of the story.
    at_an_end: bool
    plain: bool


def wish(text: str) -> Wish | None:
    text = text.replace("\u2019", "'")
    for pattern in (_WISH, _HINT):
        if found := pattern.search(text):
            parts = [part.strip(_AROUND) for part in pattern.split(text)]
            rest = " ".join(filter(None, parts)) + "?" * ("?" in text)
            return Wish(found[0], rest, not (parts[0] and parts[-1]), pattern is _WISH)
    return None


def asks_for_the_last_whisper(text: str) -> bool:
    return bool(_LAST_WHISPER.search(text))
