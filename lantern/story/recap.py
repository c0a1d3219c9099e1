"""What happened, in half a minute."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from grammar.english import sentence
from grammar.story import Kind
from grammar.topics import Veil
from lantern.story.chronicle import Entry

# Thirty seconds of speech.
WORDS = 80
# Each kind has its turn, in this order, so that a night of many finds still tells who was hurt.
_KINDS = (Kind.TURNING_POINT, Kind.HARM, Kind.SCENE, Kind.FIND, Kind.TOLD, Kind.ROLL)
_LONGEST = 28


def recap(entries: Sequence[Entry], standing: str, veil: Veil) -> str:
    """The weightiest of the last evening's entries, and of earlier ones if room is left; then `standing`."""
    left, chosen = WORDS - len(standing.split()), dict[int, str]()
    evenings = sorted({entry.evening for entry in entries}, reverse=True)
    premise = [
        at for at, entry in enumerate(entries) if entry.kind is Kind.TURNING_POINT and not entry.evening
    ]
    for at in chain(premise[:1], *(_in_turn(entries, evening) for evening in evenings)):
        said = _told(entries[at])
        if said not in chosen.values() and len(said.split()) <= min(left, _LONGEST) and veil.allows(said):
            chosen[at], left = said, left - len(said.split())
    in_order = sorted(chosen, key=lambda at: (entries[at].evening, at))
    return " ".join([*(chosen[at] for at in in_order), standing])


def _in_turn(entries: Sequence[Entry], evening: int) -> Iterator[int]:
    """The newest of each kind, then the next newest. Of one subject, only its last entry."""
    last = {(each.kind, each.subject): at for at, each in enumerate(entries)}
    worth = [
        at
        for at, each in reversed(list(enumerate(entries)))
        if each.evening == evening
        and each.text
        and not each.private
        and (each.kind is Kind.ROLL) == each.has_stakes
        and (not each.subject or last[each.kind, each.subject] == at)
    ]
    queues = [[at for at in worth if entries[at].kind is kind] for kind in _KINDS]
    return (at for at in chain.from_iterable(zip_longest(*queues)) if at is not None)


def _told(entry: Entry) -> str:
    """Whose turn it was is no part of the story."""
    return sentence(f"A scene: {entry.text}") if entry.kind is Kind.SCENE else entry.said
