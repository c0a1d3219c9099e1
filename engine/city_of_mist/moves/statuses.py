"""Statuses: taking, stacking and recovering."""

from copy import deepcopy

from engine.city_of_mist.moves import bank, minors
from engine.city_of_mist.moves.events import (
    DurationSet,
    KinshipSettled,
    StatusReduced,
    StatusSet,
    StatusTaken,
)
from engine.city_of_mist.moves.state import Blow, Hit, Kinship, Landing
from engine.city_of_mist.sheets import HIGHEST_TIER, Bearer, Character, Status
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Incomplete, Refusal
from engine.step import Step

OUT = 5
LONGEST_NAME = 60
KINSHIPS_KEPT = 100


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
    if status.tier >= HIGHEST_TIER:
        status.tier, status.pips = HIGHEST_TIER, 0
    return status


def give(step: Step[Game], character: Bearer, name: str, tier: int) -> Status:
    game, before = step.game, deepcopy(character.statuses)
    kin = next((each for each in character.statuses if stacks(game, name, each.name)), None)
    if kin and not named(character.statuses, name):
        # The greater of the two gives its name.
        kin.name = name if tier > kin.tier else kin.name
        status = stack(character.statuses, kin.name, tier)
    else:
        status = stack(character.statuses, name, tier)
    game.action.blows[character.name] = Blow(name, tier, game.evening, before, deepcopy(character.statuses))
    step.tell(StatusTaken(character.name, status.name, tier, status.tier, status.pips))
    return status


def reduce(step: Step[Game], character: Bearer, name: str, by: int) -> None:
    status = held(character, name)
    status.tier, status.pips = max(status.tier - by, 0), 0
    if not status.tier:
        character.statuses.remove(status)
    step.tell(StatusReduced(character.name, status.name, status.tier))


def held(character: Bearer, name: str) -> Status:
    status = named(character.statuses, name)
    if status is None:
        raise Refusal("no_such_status", name=character.name, status=name)
    return status


def stacks(game: Game, one: str, other: str) -> bool | None:
    """None until the table has said."""
    return next((each.stacks for each in game.action.kinships if _about(each, one, other)), None)


def open_blow(game: Game, character: Bearer) -> Blow | None:
    blow = game.action.blows.get(character.name)
    return blow if blow and blow.evening == game.evening and blow.after == character.statuses else None


def short(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise Refusal("too_long", longest=LONGEST_NAME)
    return name


def tier_of(step: Step[Game], status: str) -> int:
    return within(
        step.need("tier", "which_status_tier", "status_tier", status=status), 1, HIGHEST_TIER, "status_tier"
    )


def give_status(step: Step[Game]) -> None:
    character = minors.bearer(step, welcoming=True)
    name = short(step.need("status", "which_status_given", "status_name", name=character.name))
    if step.slots.get("doubtful"):
        step.confirm("is_it_a_status", name=character.name, status=name)
    if step.slots.get("juice"):
        step.slots = {"tier": step.slots["juice"]} | step.slots
    hit = _hit_behind(step, character, name)
    tier = tier_of(step, name)
    bank.pay(step, tier)
    before = deepcopy(character.statuses)
    status = give(step, character, name, tier)
    if duration := step.slots.get("duration"):
        status.duration = duration
        step.game.action.blows[character.name].after = deepcopy(character.statuses)
        step.tell(DurationSet(character.name, status.name, duration))
    if hit:
        hit.land(Landing(character.name, "", name, tier, before, deepcopy(character.statuses)))


def _hit_behind(step: Step[Game], target: Bearer, status: str) -> Hit | None:
    """The hit whose status this is, which then gives the tier. A crewmate's may as well be from the MC."""
    hit, slots = step.game.action.owing(step.game.evening), step.slots
    if not hit or "juice" in slots or hit.name == target.name:
        return None
    if isinstance(target, Character):
        if "tier" in slots or slots.get("apart"):
            return None
        step.confirm("tier_of_hit", status=status, tier=hit.tier, name=hit.name, otherwise={"apart": True})
    step.slots = {"tier": hit.tier} | slots
    return hit


def reduce_status(step: Step[Game]) -> None:
    character = minors.bearer(step)
    status = _meant(step, character)
    asked = status.tier if step.slots.get("all") else step.slots.get("by") or step.slots.get("juice") or 1
    by = within(asked, 1, HIGHEST_TIER, "status_tier")
    bank.pay(step, by)
    reduce(step, character, status.name, by)


def clear_statuses(step: Step[Game]) -> None:
    character = minors.bearer(step)
    if not character.statuses:
        raise Refusal("no_statuses", name=character.name)
    for status in list(character.statuses):
        reduce(step, character, status.name, HIGHEST_TIER)


def set_status(step: Step[Game]) -> None:
    """The table overrules the stacking."""
    character, slots = minors.bearer(step), step.slots
    status = _meant(step, character)
    tier = within(slots.get("tier", status.tier + slots.get("by", 0)), 0, HIGHEST_TIER, "status_tier")
    if not tier:
        reduce(step, character, status.name, HIGHEST_TIER)
        return
    status.tier, status.pips = tier, within(slots.get("pips", 0), 0, tier - 1, "pips")
    step.tell(StatusSet(character.name, status.name, status.tier, status.pips))


def relate_statuses(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    said = Kinship(short(slots["status"]), short(slots["other_status"]), slots["stacks"])
    if said.status.casefold() == said.other_status.casefold():
        raise Refusal("same_status")
    others = [each for each in game.action.kinships if not _about(each, said.status, said.other_status)]
    game.action.kinships = [*others, said][-KINSHIPS_KEPT:]
    step.tell(KinshipSettled(said.status, said.other_status, said.stacks))
    bearers: list[Bearer] = [*game.characters, *game.minors]
    for character in bearers if said.stacks else ():
        pair = [named(character.statuses, name) for name in (said.status, said.other_status)]
        if all(pair):
            newer = [status for status in character.statuses if status in pair][-1]
            character.statuses.remove(newer)
            fresh = (blow := game.action.blows.get(character.name)) and blow.before == character.statuses
            give(step, character, newer.name, newer.tier)
            if not fresh:
                del game.action.blows[character.name]


def _about(kinship: Kinship, one: str, other: str) -> bool:
    return {kinship.status.casefold(), kinship.other_status.casefold()} == {one.casefold(), other.casefold()}


def _meant(step: Step[Game], character: Bearer) -> Status:
    """The status that is named, or else the character's only one."""
    if "status" in step.slots:
        return held(character, step.slots["status"])
    if not character.statuses:
        raise Refusal("no_statuses", name=character.name)
    if len(character.statuses) > 1:
        raise Incomplete("which_status_held", "status_name", "status", name=character.name)
    return character.statuses[0]
