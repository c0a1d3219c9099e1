"""The price of each departure from a template. A hundred is one meaningful word lost."""

from grammar.english import kinds

WORD = 100

SKIP_PADDING = 2
SKIP_FUNCTION_WORD = 25
SKIP_NUMBER = 120
MISSING_FUNCTION_WORD = 20
# Dearer than the wildest guess at a word that was said.
MISSING_WORD = 140

RESPACED = 10
HOMOPHONE = 15
NUMBER_HOMOPHONE = 20
CORRECTION = 10
# Dearer than padding and cheaper than any guess at a word, so that a dictated "Ned" is not "next".
DICTATION = 46
INFLECTION = 50
CLOSE_SOUND = 55
# Dearer than a close guess at a name, and cheaper than dropping the words as story.
LAST_RESORT = 78
NEAR_SOUND = 85
FAR_SOUND = 125
STORY = 80
CUE = 100
# What a hint costs beyond a cue.
HINT = 50
# For a template that could as well be talk.
GREED = 120

# Readings that differ by less than this are rivals.
MARGIN = 15


def weight(key: str) -> int:
    """How much a word tells about which command was meant."""
    return WORD // 2 if key in kinds.FUNCTION_WORDS else WORD


def missing(key: str) -> int | None:
    """The price of supplying a word that was not said. Numbers, signs and negations are never supplied."""
    if key[:1].isdecimal() or key in kinds.NEGATIONS or key in kinds.SIGNS:
        return None
    return MISSING_FUNCTION_WORD if key in kinds.FUNCTION_WORDS else MISSING_WORD
