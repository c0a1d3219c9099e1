"""From tags and statuses to a Power, and what invoking them costs."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.city_of_mist.growth import attention
from engine.city_of_mist.moves import statuses, tags
from engine.city_of_mist.moves.events import Factor
from engine.city_of_mist.moves.naming import Named
from engine.city_of_mist.sheets import HIGHEST_TIER, Character, Status
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step

BURNT_POWER = 3


@dataclass
class Invocation:
    factors: list[Factor] = field(default_factory=list)
    invoked: list[tags.Held] = field(default_factory=list)
    burning: tags.Held | None = None

    @property
    def power(self) -> int:
        return sum(factor.amount for factor in self.factors if factor.counts)


def invoke(step: Step[Game], character: Character, named: list[Named]) -> Invocation:
    game, invocation = step.game, Invocation()
    for each in named:
        held = tags.at_hand(game, character, each.name)
        if held and not (each.tier and statuses.named(character.statuses, each.name)):
            factor = _tag(held, each)
        elif each.tier is None and (held := _targets_weakness(game, character, each.name)):
            factor = Factor("tag", held.name, 1, name=held.owner)
        else:
            held, factor = None, _status(step, character, each)
        earlier = [old for old in invocation.factors if (old.kind, old.tag) == (factor.kind, factor.tag)]
        if held and earlier and factor not in earlier:
            raise Refusal("tag_on_both_sides", tag=factor.tag)
        if factor not in earlier:
            invocation.factors.append(factor)
            invocation.invoked += [held] if held else []
    if step.slots.get("burn"):
        _burn_for_a_hit(step, character, invocation)
    else:
        hands = (hand for hand in game.action.hands if hand.crewmate == character.name)
        invocation.factors += [Factor("help", hand.name, hand.amount) for hand in hands]
    if bonus := step.slots.get("bonus"):
        invocation.factors.append(Factor("bonus", "", bonus))
    invocation.factors = _highest_statuses(invocation.factors)
    return invocation


def use_up(step: Step[Game], character: Character, invocation: Invocation) -> None:
    if invocation.burning:
        tags.burn(step, invocation.burning)
    else:
        action = step.game.action
        action.hands = [hand for hand in action.hands if hand.crewmate != character.name]
    for held in invocation.invoked:
        if held.theme and held.tag is None:
            attention.mark(step, character, held.theme)
        elif held.crispy:
            tags.burn(step, held)
        elif held.temporary:
            tags.end(step, held)
    for factor in invocation.factors:
        status = statuses.named(character.statuses, factor.tag)
        if status and factor.kind == "status" and factor.counts and status.duration == "temporary":
            statuses.reduce(step, character, status.name, HIGHEST_TIER)


def _targets_weakness(game: Game, character: Character, name: str) -> tags.Held | None:
    return None if statuses.named(character.statuses, name) else tags.weakness_called(game, name)


def _tag(held: tags.Held, named: Named) -> Factor:
    if held.burnt:
        raise Refusal("tag_is_burnt", tag=held.name)
    if named.tier is not None:
        raise Refusal("tag_has_no_tier", tag=held.name)
    return Factor("tag", held.name, -1 if held.tag is None else named.side or 1)


def _status(step: Step[Game], character: Character, named: Named) -> Factor:
    """`harms` are the names that the language knows for bad things: one's own never helps unless said to."""
    own = statuses.named(character.statuses, named.name)
    theirs = [each for each in step.game.others_statuses() if find(named.name, [each.name])]
    if named.tier is None and not own and len({each.tier for each in theirs}) > 1:
        raise Refusal("status_on_several", status=named.name)
    status = own or next(iter(theirs), Status(named.name, 0))
    tier = within(status.tier if named.tier is None else named.tier, 1, HIGHEST_TIER, "status_tier")
    harmful = (own or not theirs) and find(named.name, step.slots.get("harms", []))
    return Factor("status", status.name, tier * (named.side or (-1 if harmful else 1)))


def _burn_for_a_hit(step: Step[Game], character: Character, invocation: Invocation) -> None:
    held = tags.at_hand(step.game, character, step.slots["burn"])
    if held is None:
        raise Refusal("no_tag_to_burn", name=character.name, tag=step.slots["burn"])
    tags.check_burnable(held)
    if held.crispy or held.temporary:
        raise Refusal("crispy_never_burns" if held.crispy else "temporary_never_burns", tag=held.name)
    if any(other.tag is not held.tag for other in invocation.invoked):
        raise Refusal("burn_alone")
    counted = [factor for factor in invocation.factors if factor.kind == "status"]
    invocation.factors = [Factor("burn", held.name, BURNT_POWER), *counted]
    invocation.invoked, invocation.burning = [], held


def _highest_statuses(factors: list[Factor]) -> list[Factor]:
    found = sorted((each for each in factors if each.kind == "status"), key=lambda each: -abs(each.amount))
    highest = [next((each for each in found if each.amount * side > 0), None) for side in (1, -1)]
    return [replace(each, counts=each.kind != "status" or each in highest) for each in factors]
