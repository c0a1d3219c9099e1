"""What happened, in half a minute."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, zip_longest

from grammar.english import number, sentence
from grammar.story import Kind
from grammar.table.asking import telling
from grammar.topics import Veil
from lantern.saves.erasure import ERASED
from lantern.story.chronicle import Entry

# Thirty seconds of speech.
WORDS = 80
# Within a rank each kind has its turn, so that a night of many finds still tells who was hurt.
_RANKS = ((Kind.TURNING_POINT, Kind.HARM), (Kind.SCENE, Kind.FIND), (Kind.TOLD, Kind.ROLL))
_LONGEST, _HEADING = 28, 8
_WHOLE = re.compile(r"(?i)\b(story|whole|entire|everything|so far|thus far|start|beginning)\b")
_LATELY = re.compile(r"(?i)\b(tonight|today|evening|session|last (time|week|night))\b")


def asks_for_the_whole(words: str) -> bool:
    return bool(_WHOLE.search(words)) and not _LATELY.search(words)


def recap(entries: Sequence[Entry], standing: str, veil: Veil) -> str:
    """The weightiest of the last evening's entries, and of earlier ones if room is left; then `standing`."""
    evenings = sorted({entry.evening for entry in entries}, reverse=True)
    worth = _worth_telling(entries)
    ranked = (_ranked(entries, [at for at in worth if entries[at].evening == each]) for each in evenings)
    return _fitted(entries, chain.from_iterable(ranked), standing, veil)


def whole_story(entries: Sequence[Entry], standing: str, veil: Veil) -> list[str]:
    """All the evenings in one recap. If there are several, one for each follows."""
    evenings = sorted({entry.evening for entry in entries if entry.evening and entry.text})
    if not evenings[1:]:
        return [recap(entries, standing, veil)]
    pages = [_fitted(entries, _ranked(entries, _worth_telling(entries)), standing, veil)]
    for evening in evenings:
        own = [entry for entry in entries if entry.evening == evening and entry.kind is not Kind.PREMISE]
        heading = f"Evening {number(evening)}."
        if told := _fitted(own, _ranked(own, _worth_telling(own)), "", veil, WORDS - len(heading.split())):
            pages.append(f"{heading} {told}")
    return pages


def _fitted(
    entries: Sequence[Entry], ranked: Iterable[int], standing: str, veil: Veil, most: int = WORDS
) -> str:
    left, chosen = most - len(standing.split()), dict[int, str]()
    premise = [at for at, entry in enumerate(entries) if entry.kind is Kind.PREMISE]
    for at in chain(premise[-1:], ranked):
        said = _told(entries[at])
        # How things stand may tell it already: that this is Chapter four, say.
        is_news = said not in chosen.values() and len(set(telling(said)) - set(telling(standing))) > 1
        if is_news and len(said.split()) <= min(left, _LONGEST) and veil.allows(said):
            chosen[at], left = said, left - len(said.split())
    in_order = sorted(chosen, key=lambda at: (entries[at].evening, at))
    return " ".join([*(chosen[at] for at in in_order), standing]).strip()


def _worth_telling(entries: Sequence[Entry]) -> list[int]:
    """Of one subject, only its last entry. What was told in setting up is on the sheets."""
    opening = next((at for at, each in enumerate(entries) if each.kind is Kind.SCENE), 0)
    last = {each.subject: at for at, each in enumerate(entries) if not each.is_bookkeeping}
    return [
        at
        for at, each in enumerate(entries)
        if each.text
        and not (each.private or ERASED in each.said or each.is_bookkeeping)
        and ((at >= opening and each.evening) or each.kind is not Kind.TOLD or each.is_note)
        and (not each.subject or last[each.subject] == at)
    ]


def _ranked(entries: Sequence[Entry], places: Sequence[int]) -> Iterator[int]:
    """A scene and a find come early, however many turning points there are."""
    weighty, colour, rest = (
        _in_turn(_sort_by_sort(entries, [at for at in places if entries[at].kind is kind]) for kind in rank)
        for rank in _RANKS
    )
    return chain(weighty[:1], colour[:1], weighty[1:4], colour[1:2], weighty[4:], colour[2:], rest)


def _sort_by_sort(entries: Sequence[Entry], places: Sequence[int]) -> list[int]:
    """One of each sort of subject before a second: its newest, then its oldest, and so inwards."""
    sorts: dict[tuple[str, ...], list[int]] = {}
    for at in reversed(places):
        sorts.setdefault(entries[at].subject[:1], []).append(at)
    return _in_turn(_in_turn((own, own[::-1]))[: len(own)] for own in sorts.values())


def _in_turn(queues: Iterable[Sequence[int]]) -> list[int]:
    return [at for at in chain.from_iterable(zip_longest(*queues)) if at is not None]


def _told(entry: Entry) -> str:
    """Of a long heading, the first clauses are enough."""
    if entry.kind is not Kind.SCENE:
        return entry.retold
    openings = accumulate(entry.text.split(", "), "{}, {}".format)
    return sentence(
        f"A scene: {next((each for each in openings if len(each.split()) >= _HEADING), entry.text)}"
    )
