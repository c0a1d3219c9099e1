"""Whether a reading is good enough to act on, to ask about, or only to try against the sound."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from grammar.english import costs, kinds
from grammar.matching.align import SAID, Alignment, Kind, Piece
from grammar.matching.said import Said, phrase_lengths


class Verdict(IntEnum):
    NEVER = 0
    FAR = 1
    ASK = 2
    SURE = 3


# The share of the evidence that repairs may cost.
_SURE_SHARE, _HARMLESS_SHARE, _ASK_SHARE = 0.35, 0.5, 0.75
# With this much said exactly, one wrong word is a slip and not another sentence.
_AMPLE = 4 * costs.WORD
_NO_BARE_TEXT = kinds.CONDITIONS | {"not", "never", "i", "we", "she", "he", "so", "is"}
_SHORT_TEXT = 4
_NO_OPENING = frozenset({"down", "and", "has"})
_NO_CLOSING = kinds.ARTICLES | {"of", "all", "for", "to"}


def judge(reading: Alignment) -> Verdict:
    if not reading.of(*SAID, Kind.DICTATION):
        return Verdict.NEVER
    stories = (_story(reading, step) for step in reading.of(Kind.STORY))
    most = Verdict.ASK if reading.template.meaning.unsure or swallows(reading) else Verdict.SURE
    return min(most, _fit(reading), _care(reading), *stories)


def evidence(reading: Alignment) -> int:
    total = 0
    for step in reading.of(*SAID):
        weight = sum(map(costs.weight, step.words))
        total += weight if step.cost < costs.INFLECTION else weight // 2
    return total


def trouble(reading: Alignment) -> int:
    return sum(step.cost for step in reading.of(*SAID, Kind.MISSING, Kind.SKIP))


def swallows(reading: Alignment) -> bool:
    """Whether dictation seems to hold words of the command, a story before it, or its "don't"."""
    line, steps = reading.line, reading.of(*SAID, Kind.DICTATION)
    for step in reading.of(Kind.DICTATION) if len(steps) > 1 else ():
        words = [line.keys[at] for at in range(step.start, step.end) if at not in line.padded]
        if step is steps[0] and _NO_BARE_TEXT.intersection(words):
            return True
        first, last, inner = line.keys[step.start], line.keys[step.end - 1], step is not steps[-1]
        if first in _NO_OPENING or (inner and (first == "to" or last in _NO_CLOSING)):
            return True
        if not inner and line.keys[step.end - 2 : step.end] in (["for", "me"], ["for", "us"]):
            return True
        # "Green no red shoes" is likelier a slip than a text, unlike "a face with no eyes".
        slip = "no" in words[1:2] and first not in kinds.FUNCTION_WORDS and words[2:3] != ["1"]
        if slip and len(words) <= _SHORT_TEXT:
            return True
        # "Put the shadows in order" holds no "put the shadow".
        if any(word.end == step.start and word.cost >= costs.INFLECTION for word in reading.of(Kind.WORD)):
            return True
    return False


def looks_like_name(line: Said, at: int) -> bool:
    token = line.tokens[at]
    capital = (
        at > 0 and not token.after_pause and re.match(r"[^\W\da-z][a-z]", line.text[token.start : token.end])
    )
    return at in line.named or bool(capital and token.key not in line.knowledge.lexicon.words)


def _fit(reading: Alignment) -> Verdict:
    """Weigh what was said as the template has it against what had to be repaired."""
    said, repaired = evidence(reading), trouble(reading)
    dictates = bool(reading.of(Kind.DICTATION))
    lacks = any(step.cost >= costs.WORD for step in reading.of(Kind.MISSING))
    drops = any(step.cost >= costs.WORD for step in reading.of(Kind.SKIP))
    wild = any(step.cost >= costs.FAR_SOUND for step in reading.of(*SAID))
    # Dictation fits anything, so a word or two around it prove nothing unless they are exact.
    if dictates and said < 2 * costs.WORD and (repaired > costs.HOMOPHONE or reading.of(Kind.STORY)):
        return Verdict.FAR if said >= costs.WORD and not (lacks or wild) else Verdict.NEVER
    if not repaired:
        return Verdict.SURE
    if said < costs.WORD and reading.of(Kind.MISSING, Kind.SKIP):
        return Verdict.FAR if said else Verdict.NEVER
    # "Turn the page" has another word where the template's should be.
    if said < _AMPLE and (wild or (lacks and (drops or dictates or reading.of(Kind.STORY)))):
        return Verdict.FAR
    if repaired > _ASK_SHARE * said + costs.SKIP_FUNCTION_WORD:
        return Verdict.FAR
    if reading.template.meaning.harmless and not dictates:
        return Verdict.SURE if repaired <= _HARMLESS_SHARE * said and not lacks else Verdict.ASK
    return Verdict.ASK if lacks or drops or wild or repaired > _SURE_SHARE * said else Verdict.SURE


def _care(reading: Alignment) -> Verdict:
    """The departures that are never made without asking, however well the rest fits."""
    line, skipped = reading.line, reading.tokens(Kind.SKIP)
    # A repair next to a negation would aim it at something else.
    for step, following in pairwise(reading.steps):
        if step.kind is Kind.WORD and step.words[-1] in kinds.NEGATIONS and following.cost >= costs.WORD:
            return Verdict.FAR
    guesses = {step.kind for step in reading.of(*SAID, Kind.MISSING) if step.cost >= costs.NEAR_SOUND}
    # A guess that leaves a word over has the wrong end of it: "Doctor Somebody" is not Doctor Hale.
    if (guesses and any(map(line.counts, skipped))) or (
        Kind.NAME in guesses and any(map(line.meaningful, skipped))
    ):
        return Verdict.FAR
    if any(line.counts(at) or line.keys[at] == "plus" or looks_like_name(line, at) for at in skipped):
        return Verdict.ASK
    if any(step.cost >= costs.INFLECTION for step in reading.of(Kind.NAME, Kind.NUMBER)):
        return Verdict.ASK
    if any(line.tokens[at].dash for at in reading.tokens(Kind.WORD, Kind.NUMBER)):
        return Verdict.ASK
    first = reading.of(*SAID, Kind.DICTATION)[0]
    if (
        first.kind is Kind.DICTATION
        and not evidence(reading)
        and _is_question(line.keys[first.start : first.end])
    ):
        return Verdict.FAR
    if first.kind is Kind.DICTATION and evidence(reading):
        opening = line.keys[first.start : first.end]
        if opening[-1] in ("not", "never") or opening[:2] == ["do", "not"]:
            return Verdict.FAR
        if trouble(reading) or opening[0] in kinds.ASKING:
            return Verdict.ASK
    if reading.template.meaning.harmless:
        return Verdict.SURE
    asks = any(at < first.start and line.keys[at] in kinds.ASKING for at in skipped)
    return Verdict.ASK if asks else Verdict.SURE


def _is_question(words: Sequence[str]) -> bool:
    """Bare words in the form of a question answer nothing. "Will, Ben and Cleo" is not one."""
    if len(words) < 3:
        return False
    inverted = words[0] in kinds.ASKING | {"can", "could", "shall"} and words[1] in kinds.PRONOUNS
    return inverted or words[0] in kinds.QUESTION_WORDS


def _story(reading: Alignment, story: Piece) -> Verdict:
    """Talk before a command may explain it. Talk after it may as well show that it was no command."""
    line = reading.line
    told = [at for at in range(story.start, story.end) if at not in line.padded]
    if not told:
        return Verdict.SURE
    meaningful = [at for at in told if line.meaningful(at)]
    if _disowns(line, story, told, meaningful):
        return Verdict.NEVER
    if trouble(reading) > _SURE_SHARE * evidence(reading):
        return Verdict.FAR
    if story.start:
        return Verdict.FAR if len(meaningful) > 2 and evidence(reading) <= costs.WORD else Verdict.ASK
    if any(line.counts(at) or looks_like_name(line, at) for at in told):
        return Verdict.ASK
    if reading.template.meaning.harmless:
        return Verdict.SURE
    # Without a subject of its own, what comes first may be an unknown name, or a condition.
    own_clause = (kinds.PRONOUNS | kinds.ARTICLES).intersection(line.keys[: told[0] + 1])
    clear = (
        own_clause and not any(map(line.negates, told)) and not kinds.CONDITIONS & set(line.keys[: story.end])
    )
    return Verdict.SURE if clear and evidence(reading) >= 2 * costs.WORD else Verdict.ASK


def _disowns(line: Said, story: Piece, told: list[int], meaningful: list[int]) -> bool:
    """Whether the talk holds a minus, or a negation or retraction that reaches the command."""
    if any(line.keys[at] == "minus" for at in told):
        return True
    if not story.start:
        return bool(meaningful) and line.negates(meaningful[-1])
    retracts = phrase_lengths(line.keys, told[0], kinds.CORRECTIONS)
    return bool(retracts) or line.negates(told[0]) or line.negates(told[-1])
