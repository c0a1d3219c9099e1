"""Statuses: taking, stacking and recovering."""

from engine.city_of_mist.moves.events import StatusReduced, StatusTaken
from engine.city_of_mist.sheets import Character, Status
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.step import Step

HIGHEST = 6


def named(statuses: list[Status], name: str) -> Status | None:
    return next((status for status in statuses if status.name.casefold() == name.casefold()), None)


def stack(statuses: list[Status], name: str, tier: int) -> Status:
    status = named(statuses, name)
    if status is None:
        statuses.append(status := Status(name, tier))
    elif tier > status.tier:
        status.tier, status.pips = tier, 0
    elif tier == status.tier:
        status.tier += 1
    else:
        status.pips += tier
        if status.pips >= status.tier:
            status.tier, status.pips = status.tier + 1, status.pips - status.tier
    if status.tier >= HIGHEST:
        status.tier, status.pips = HIGHEST, 0
    return status


def give(step: Step[Game], character: Character, name: str, tier: int) -> None:
    status = stack(character.statuses, name, tier)
    step.tell(StatusTaken(character.name, status.name, tier, status.tier, status.pips))


def reduce(step: Step[Game], character: Character, name: str, by: int) -> None:
    status = named(character.statuses, name)
    if status is None:
        raise Refusal("no_such_status", name=character.name, status=name)
    status.tier, status.pips = max(status.tier - by, 0), 0
    if not status.tier:
        character.statuses.remove(status)
    step.tell(StatusReduced(character.name, status.name, status.tier))
