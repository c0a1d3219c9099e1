"""What happened, in half a minute."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, zip_longest

from grammar.english import sentence
from grammar.story import Kind
from grammar.table.asking import telling
from grammar.topics import Veil
from lantern.saves.erasure import ERASED
from lantern.story.chronicle import Entry

# Thirty seconds of speech.
WORDS = 80
# Each kind has its turn, in this order, so that a night of many finds still tells who was hurt.
_KINDS = (Kind.TURNING_POINT, Kind.HARM, Kind.SCENE, Kind.FIND, Kind.TOLD, Kind.ROLL)
_LONGEST, _HEADING = 28, 8


def recap(entries: Sequence[Entry], standing: str, veil: Veil) -> str:
    """The weightiest of the last evening's entries, and of earlier ones if room is left; then `standing`."""
    left, chosen = WORDS - len(standing.split()), dict[int, str]()
    evenings = sorted({entry.evening for entry in entries}, reverse=True)
    premise = [at for at, entry in enumerate(entries) if entry.kind is Kind.PREMISE]
    for at in chain(premise[-1:], *(_in_turn(entries, evening) for evening in evenings)):
        said = _told(entries[at])
        # How things stand may tell it already: that this is Chapter four, say.
        is_news = said not in chosen.values() and len(set(telling(said)) - set(telling(standing))) > 1
        if is_news and len(said.split()) <= min(left, _LONGEST) and veil.allows(said):
            chosen[at], left = said, left - len(said.split())
    in_order = sorted(chosen, key=lambda at: (entries[at].evening, at))
    return " ".join([*(chosen[at] for at in in_order), standing])


def _in_turn(entries: Sequence[Entry], evening: int) -> Iterator[int]:
    """The newest of each kind, then the next newest. Of one subject, only its last entry."""
    last = {each.subject: at for at, each in enumerate(entries) if not each.is_bookkeeping}
    worth = [
        at
        for at, each in reversed(list(enumerate(entries)))
        if each.evening == evening
        and each.text
        and not (each.private or ERASED in each.said)
        and not each.is_bookkeeping
        and (not each.subject or last.get(each.subject) == at)
    ]
    queues = [[at for at in worth if entries[at].kind is kind] for kind in _KINDS]
    return (at for at in chain.from_iterable(zip_longest(*queues)) if at is not None)


def _told(entry: Entry) -> str:
    """Of a long heading, the first clauses are enough."""
    if entry.kind is not Kind.SCENE:
        return entry.said
    openings = accumulate(entry.text.split(", "), "{}, {}".format)
    return sentence(
        f"A scene: {next((each for each in openings if len(each.split()) >= _HEADING), entry.text)}"
    )
