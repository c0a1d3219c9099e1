"""What an entry is about, beyond its own words."""

from collections.abc import Collection, Sequence

import numpy as np

from grammar.english.kinds import TITLES
from grammar.story import Kind
from grammar.table.asking import telling
from lantern.story.chronicle import Entry


def akin(entries: Sequence[Entry], names: Collection[str]) -> list[tuple[str, ...]]:
    """Other words for each: "brother" for Tom and Tom for "brother", who rolled, and whose scene it is."""
    twins: dict[str, list[str]] = {}
    for entry in (each for each in entries if each.role):
        name = [word for word in telling(entry.subject[-1]) if word in names and word not in TITLES]
        role = [word for word in telling(entry.role) if word not in names]
        for word in name:
            twins.setdefault(word, []).extend(role)
        for word in role[-1:]:
            twins.setdefault(word, []).extend(name)
    found = []
    for entry in entries:
        own = telling(entry.said)
        found.append((*own, *telling(entry.gloss), *(twin for word in own for twin in twins.get(word, ()))))
    return found


def headings(entries: Sequence[Entry], places: Sequence[int]) -> np.ndarray:
    """For each of these entries, which of them heads its scene, or minus one."""
    numbers, heading, found = {at: number for number, at in enumerate(places)}, -1, []
    for at, entry in enumerate(entries):
        if entry.kind is Kind.SCENE or not entry.evening:
            heading = numbers.get(at, -1) if entry.evening else -1
        found.append(heading)
    return np.array(found, int)[list(places)]


def sort(entry: Entry) -> str:
    """Among these it may be the first or the last. Empty if nobody would count them."""
    if entry.stakes or entry.kind is Kind.SCENE:
        return "stakes" if entry.stakes else "scene"
    return "" if entry.is_bookkeeping else entry.gloss


def counted(sorts: np.ndarray, among: np.ndarray, order: int) -> np.ndarray:
    """One for each entry that has this place in its sort."""
    found = np.zeros(len(sorts))
    for each in set(sorts) - {""} if order else ():
        own = np.flatnonzero((sorts == each) & among)
        found[own[order - 1 : order] if order > 0 else own[-1:]] = 1
    return found
