"""Dangers that are many."""

from copy import deepcopy

from engine.city_of_mist.mc import events, finding, revealing
from engine.city_of_mist.mc.harm import incoming
from engine.city_of_mist.mc.state import Danger
from engine.city_of_mist.mc.writing import LARGEST, bounded, check_room, new_danger
from engine.city_of_mist.moves import statuses
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.step import Step


def size_collective(step: Step[Game]) -> None:
    slots = step.slots
    if "less" in slots or "more" in slots:
        danger = finding.faced(step)
        _resize(step, danger, danger.size + slots.get("more", 0) - slots.get("less", 0))
    else:
        _resize(step, finding.written_danger(step), step.need("size", "which_size", "size"))


def _resize(step: Step[Game], danger: Danger, size: int) -> None:
    danger.size, danger.fallen = bounded(size, 0, LARGEST, "size"), 0
    if danger.revealed:
        step.tell(events.CollectiveSized(danger.title, size))
    else:
        step.tell(events.SecretKept(danger.handle, "size"))


def split_collective(step: Step[Game]) -> None:
    """The part has the spectrums, moves and statuses of the whole. A group that leaves makes it smaller."""
    whole = finding.faced(step)
    if not whole.size:
        raise Refusal("no_collective")
    part = new_danger(step.game, step.text("which_part_name"))
    part.size = bounded(step.slots.get("size", 0), 0, whole.size, "size")
    copy = deepcopy(whole)
    part.spectrums, part.filters, part.likenesses = copy.spectrums, copy.filters, copy.likenesses
    part.details, part.statuses = copy.details, copy.statuses
    check_room(step.game.screen)
    if whole.revealed:
        revealing.show_danger(step, part)
    else:
        step.tell(events.EntryHidden(part.handle, new=True))
    if part.size:
        _resize(step, whole, max(whole.size - 1, 1))


def danger_strikes(step: Step[Game]) -> None:
    """What a whole collective gives is stronger by its size."""
    danger, character = finding.faced(step), step.game.character(step.slots.get("character"))
    name, tier = incoming(step)
    size = 0 if step.slots.get("member") else danger.size
    if size and danger.revealed:
        step.tell(events.DangerStruck(danger.title, size))
    statuses.give(step, character, name, min(tier + size, HIGHEST_TIER))
