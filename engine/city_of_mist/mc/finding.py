"""Which Danger, location or spectrum the MC means. No refusal quotes what was said."""

import re
from collections.abc import Sequence
from typing import TypeVar

from engine.city_of_mist.mc.state import Danger, Entry, Location, Screen, Spectrum, bare
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.step import Step

E = TypeVar("E", bound=Entry)


def called(entries: Sequence[E], said: str | int) -> E | None:
    if isinstance(said, int):
        return next((entry for entry in entries if entry.number == said), None)
    by_handle = (entry for entry in entries if entry.handle == said)
    by_title = (entry for entry in entries if bare(entry.title) == bare(said))
    return next(by_handle, None) or next(by_title, None)


def chosen(step: Step[Game], sort: str, entries: Sequence[E], likely: Sequence[E]) -> E:
    """The one that is named, or else the only likely one."""
    if not entries:
        raise Refusal(f"no_{sort}s")
    if sort in step.slots:
        if entry := called(entries, step.slots[sort]):
            return entry
        raise Refusal(f"unknown_{sort}")
    if len(candidates := likely or entries) > 1:
        raise Incomplete(f"which_{sort}", sort, sort)
    return candidates[0]


def faced(step: Step[Game]) -> Danger:
    """Unless one is named, the Danger that stands before the crew."""
    return chosen(step, "danger", step.game.screen.dangers, step.game.screen.faced)


def written_danger(step: Step[Game]) -> Danger:
    return _written(step, "danger", step.game.screen.dangers)


def written_location(step: Step[Game]) -> Location:
    return _written(step, "location", step.game.screen.locations)


def _written(step: Step[Game], sort: str, entries: Sequence[E]) -> E:
    """Unless one is named, the one that the MC last wrote about or revealed."""
    latest = step.game.screen.latest
    entry = chosen(step, sort, entries, [each for each in entries if each.number == latest.get(sort)])
    latest[sort] = entry.number
    return entry


def next_number(screen: Screen, sort: str) -> int:
    screen.numbered[sort] = screen.latest[sort] = screen.numbered.get(sort, 0) + 1
    return screen.numbered[sort]


def covers(label: str, status: str) -> bool:
    """As "hurt or subdue" covers "subdue"."""
    return not set(alternatives(label)).isdisjoint(alternatives(status))


def spectrum_called(spectrums: Sequence[Spectrum], said: str | int) -> Spectrum | None:
    if isinstance(said, int):
        return spectrums[said - 1] if 0 < said <= len(spectrums) else None
    return next((each for each in spectrums if covers(each.label, said)), None)


def alternatives(label: str) -> list[str]:
    return re.split(r"\s+or\s+|\s*/\s*", label.casefold())
