"""Self-correction: the sentences that someone who says "three, no, two" may have been trying to say."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from grammar.english import costs, kinds
from grammar.english.tokens import Token
from grammar.matching.said import Said, phrase_lengths

_LONGEST_SLIP = 8
_MOST_CORRECTIONS = 3
_NEW_STARTS = kinds.QUESTION_WORDS | {"just", "let"}
_RETRACTIONS = frozenset({"no", "nope", "wait", "hang on", "hold on", "scratch that", "never mind"})
# Next to these, "sorry" is a word of the sentence.
_SORRY_ABOUT = kinds.FUNCTION_WORDS - {"the"} | {"say", "says", "saying", "said", "word", "feel", "very"}


@dataclass(frozen=True)
class Marker:
    """The words between a slip and its correction."""

    start: int
    end: int
    # Unmistakable, even in the middle of dictation.
    plain: bool
    # False for the "no" of "no end the moment", which may as well forbid what follows.
    sure: bool = True


@dataclass(frozen=True)
class Rewording:
    line: Said
    cost: int
    sure: bool = True
    # The correction repeats the first or last word of the slip, which shows its extent.
    anchored: bool = False


def markers(line: Said) -> list[Marker]:
    found, at = [], 0
    while at < len(line):
        end, said = at, []
        while end < len(line):
            if lengths := phrase_lengths(line.keys, end, kinds.CORRECTIONS):
                said.append(" ".join(line.keys[end : end + lengths[0]]))
                end += lengths[0]
            elif line.keys[end] in kinds.HESITATIONS or line.keys[end] == "oh":
                end += 1
            else:
                break
        if said and end < len(line) and (marker := _marker(line, at, end, said)):
            found.append(marker)
        elif at and end == len(line) and _RETRACTIONS.intersection(said):
            found.append(Marker(at, end, False))
        at = max(end, at + 1)
    return found


def _marker(line: Said, start: int, end: int, said: list[str]) -> Marker | None:
    if start and line.keys[start - 1] == "what" and said[0] in ("i mean", "i meant"):
        return None
    if line.quotes(start) and not line.tokens[start].after_pause and line.keys[max(0, start - 2)] != "i":
        return None
    set_off = line.tokens[end].after_pause and (start == 0 or line.tokens[start].after_pause)
    if said[-1] == "never mind" and line.keys[end] in kinds.ARTICLES and not line.tokens[end].after_pause:
        # "Never mind the roll" drops what follows.
        return None
    if said == ["no"] and not set_off and end - start == 1:
        # A bare "no" negates, as in "no sugar", except between two of a kind or before a new start.
        before = line.keys[start - 1] if start else ""
        numbers = start > 0 and line.counts(start - 1) and (line.counts(end) or line.keys[end] in kinds.SIGNS)
        names = start - 1 in line.named and end in line.named
        restarts = line.keys[end] in kinds.ARTICLES | kinds.PRONOUNS | kinds.ASKING | _NEW_STARTS
        # "Blue shoes no red shoes", "by two no by one": a word is said again in the same place.
        pair, echo = line.keys[max(0, start - 2) : start], line.keys[end : end + 2]
        if len(pair) == len(echo) == 2 and "no" not in pair and (pair[0] == echo[0]) != (pair[1] == echo[1]):
            return Marker(start, end, True)
        if numbers or names or restarts or before in kinds.ARTICLES:
            return Marker(start, end, False)
        return None if start else Marker(start, end, False, sure=False)
    apology = (
        said == ["sorry"] and line.keys[start - 1] not in _SORRY_ABOUT and line.keys[end] not in _SORRY_ABOUT
    )
    return Marker(
        start, end, len(set(said)) > 1 or said[0] in ("i mean", "scratch that") or set_off or apology
    )


def rewordings(line: Said, marks: list[Marker]) -> Iterator[Rewording]:
    """Apply the last correction. Of the earlier ones, each replaces as many words as it has, or a number."""
    tokens = line.tokens
    marks = marks[-_MOST_CORRECTIONS:]
    before = tokens[: marks[0].start]
    for mark, following in pairwise(marks):
        middle = tokens[mark.end : following.start]
        before = before[: max(0, len(before) - len(middle))] + middle
    after = tokens[marks[-1].end :]
    if not after:
        return
    adds = "no" not in line.keys[marks[-1].start : marks[-1].end]
    seen = set()
    for splice in chain(_splices(before, after, adds), _new_numbers(before, after)):
        if tuple(splice.tokens) not in seen:
            seen.add(tuple(splice.tokens))
            yield Rewording(line.reworded(splice.tokens), costs.CORRECTION + splice.cost, *splice[2:])


class _Splice(NamedTuple):
    tokens: list[Token]
    cost: int
    sure: bool = True
    anchored: bool = False


def _splices(before: list[Token], after: list[Token], adds: bool) -> Iterator[_Splice]:
    """The shorter the slip, the likelier; but saying a word of it again shows where it lies."""
    again = [at for at, token in enumerate(before) if token.key == after[0].key and not token.numeric]
    if again:
        yield _Splice(before[: again[-1]] + after, 0, anchored=after[0].key not in kinds.PRONOUNS)
    if len(before) >= len(after) > 1 and before[-1].key == after[-1].key:
        yield _Splice(before[: -len(after)] + after, 1, anchored=True)
    for length in range(1, min(len(before), _LONGEST_SLIP) + 1):
        yield _Splice(before[:-length] + after, length)
    yield _Splice(after, _LONGEST_SLIP + 1)
    if adds:
        yield _Splice(before + after, _LONGEST_SLIP + 2)
    # "Give Jack bruised two, sorry, Rose": the slip lies further back.
    for at in range(max(0, len(before) - _LONGEST_SLIP), len(before) - len(after) if len(after) <= 2 else 0):
        if before[at].numeric == after[0].numeric:
            yield _Splice(before[:at] + after + before[at + len(after) :], costs.MARGIN + _LONGEST_SLIP)


def _new_numbers(before: list[Token], after: list[Token]) -> Iterator[_Splice]:
    """As in "plus one, no wait, that tag is burnt, so zero": the new number follows its reason."""
    old = [at for at, token in enumerate(before) if token.numeric]
    if not old or len(after) < 3 or [token for token in after if token.numeric] != after[-1:]:
        return
    if any(token.key in kinds.NEGATIONS for token in after[-3:]):
        return
    new = after[-2:] if after[-2].key in kinds.SIGNS else after[-1:]
    sign = before[old[-1] - 1].key if old[-1] and before[old[-1] - 1].key in kinds.SIGNS else None
    sure = after[-len(new) - 1].key in ("so", "is") and len(old) == 1 and sign != "minus"
    for start in (old[-1], old[-1] - 1) if sign else (old[-1],):
        yield _Splice(before[:start] + new + before[old[-1] + 1 :], costs.STORY // 2, sure)
