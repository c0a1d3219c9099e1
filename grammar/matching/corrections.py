"""Self-correction: the sentences that someone who says "three, no, two" may have been trying to say."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from grammar.matching import costs, english
from grammar.matching.line import Line, phrase_lengths
from grammar.matching.tokens import Token

_LONGEST_SLIP = 8
_MOST_CORRECTIONS = 3


@dataclass(frozen=True)
class Marker:
    """The words between a slip and its correction."""

    start: int
    end: int
    # Unmistakable, even in the middle of dictation.
    plain: bool


@dataclass(frozen=True)
class Rewording:
    line: Line
    cost: int
    sure: bool = True


def markers(line: Line) -> list[Marker]:
    found, at = [], 0
    while at < len(line):
        end, said = at, []
        while end < len(line):
            if lengths := phrase_lengths(line.keys, end, english.CORRECTIONS):
                said.append(" ".join(line.keys[end : end + lengths[0]]))
                end += lengths[0]
            elif line.keys[end] in english.HESITATIONS or line.keys[end] == "oh":
                end += 1
            else:
                break
        if said and end < len(line) and (marker := _marker(line, at, end, said)):
            found.append(marker)
        at = max(end, at + 1)
    return found


def _marker(line: Line, start: int, end: int, said: list[str]) -> Marker | None:
    set_off = line.tokens[end].after_pause and (start == 0 or line.tokens[start].after_pause)
    if said == ["no"] and not set_off and end - start == 1:
        # A bare "no" negates, as in "no sugar", except between two of a kind or before a new start.
        before = line.keys[start - 1] if start else ""
        numbers = (
            start > 0 and line.counts(start - 1) and (line.counts(end) or line.keys[end] in english.SIGNS)
        )
        names = start - 1 in line.named and end in line.named
        restarts = line.keys[end] in english.ARTICLES | english.PRONOUNS | english.ASKING | {"just", "let"}
        return (
            Marker(start, end, False) if numbers or names or restarts or before in english.ARTICLES else None
        )
    return Marker(start, end, len(set(said)) > 1 or said[0] in ("i mean", "scratch that") or set_off)


def rewordings(line: Line, marks: list[Marker]) -> Iterator[Rewording]:
    """Apply the last correction. Of the earlier ones, each replaces as many words as it has, or a number."""
    tokens = line.tokens
    marks = marks[-_MOST_CORRECTIONS:]
    before = tokens[: marks[0].start]
    for mark, following in pairwise(marks):
        middle = tokens[mark.end : following.start]
        before = before[: max(0, len(before) - len(middle))] + middle
    after = tokens[marks[-1].end :]
    seen = set()
    for said, cost, sure in _splices(before, after, line.keys[marks[-1].start : marks[-1].end]):
        if tuple(said) not in seen:
            seen.add(tuple(said))
            yield Rewording(line.reworded(said), costs.CORRECTION + cost, sure)


def _splices(
    before: list[Token], after: list[Token], marker: list[str]
) -> Iterator[tuple[list[Token], int, bool]]:
    """The shorter the slip, the likelier; but saying a word of it again shows where it began."""
    again = [at for at, token in enumerate(before) if token.key == after[0].key and not token.numeric]
    for at in again[-1:]:
        yield before[:at] + after, 0, True
    for length in range(1, min(len(before), _LONGEST_SLIP) + 1):
        yield before[:-length] + after, length, True
    yield after, _LONGEST_SLIP + 1, True
    if not before:
        return
    if "no" not in marker:
        yield before + after, _LONGEST_SLIP + 2, True
    # "Give Jack bruised two, sorry, Rose": the slip lies further back.
    for at in range(max(0, len(before) - _LONGEST_SLIP), len(before) - len(after) if len(after) <= 2 else 0):
        if before[at].numeric == after[0].numeric:
            yield before[:at] + after + before[at + len(after) :], costs.MARGIN + _LONGEST_SLIP, True
    # "Plus one, no wait, that tag is burnt, so zero": the new number comes after its reason.
    old = [at for at, token in enumerate(before) if token.numeric]
    if old and after[-1].numeric and len(after) > 2 and sum(token.numeric for token in after) == 1:
        new = after[-2:] if after[-2].key in english.SIGNS else after[-1:]
        signed = old[-1] > 0 and before[old[-1] - 1].key in english.SIGNS
        clear = after[-len(new) - 1].key in ("so", "is") and after[-len(new) - 2 :][0].key != "not"
        if not any(token.key in english.NEGATIONS for token in after[-3:]):
            for start in {old[-1], old[-1] - signed} - (
                {old[-1]} if signed and before[old[-1] - 1].key == "minus" else set()
            ):
                yield before[:start] + new + before[old[-1] + 1 :], costs.STORY // 2, clear
