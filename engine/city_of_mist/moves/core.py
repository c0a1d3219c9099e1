"""The eight core moves, the Mythos and Logos moves, and the spotlight."""

from copy import deepcopy
from typing import NamedTuple

from engine.city_of_mist.moves import bank, hits, naming, power, rolls, statuses
from engine.city_of_mist.moves.events import (
    DangerFaced,
    DynamiteDeclared,
    MoveRolled,
    Outcome,
    SpotlightMoved,
)
from engine.city_of_mist.moves.naming import Named
from engine.city_of_mist.sheets import HIGHEST_TIER, Character, Kind
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step

FACE_DANGER = "face_danger"
CORE_MOVES = (
    *("change_the_game", "convince", FACE_DANGER, "go_toe_to_toe", "hit_with_all_youve_got"),
    *("investigate", "sneak_around", "take_the_risk"),
)
RATED: dict[str, Kind] = {
    "look_beyond_the_mist": "mythos",
    "mythos": "mythos",
    "stop_holding_back": "logos",
    "logos": "logos",
}
BURNT_ROLL = 7
MOST_POWER = 20


def make_move(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    move = step.need("move", "which_core_move", "core_move")
    if move in RATED:
        _roll_rating(step, move)
        return
    if slots.get("weakness"):
        mover = game.character(slots.get("name"))
        weaknesses = [tag for theme in game.themes_of(mover) for tag in theme.weakness_tags]
        if not weaknesses:
            raise Refusal("no_weakness", name=mover.name)
        raise Incomplete("which_weakness_invoked", "one_tag", "impeding", tags=weaknesses)
    stated = slots.get("power")
    if stated is None and not any(slots.get(slot) is not None for slot in (*naming.SIDES, "burn", "helper")):
        raise Incomplete("which_power", "power", "invoking", name=game.character(slots.get("name")).name)
    character, named = naming.settle(step)
    threat = _threat(step, character, named) if move == FACE_DANGER else None
    if move != FACE_DANGER and "status" in slots:
        raise Refusal("only_face_danger_resists")
    _take_hands(step, character)
    invocation = power.invoke(step, character, named)
    total = invocation.power if stated is None else within(stated, -MOST_POWER, MOST_POWER, "power")
    dice = () if invocation.burning else rolls.throw(step, character)
    score = (sum(dice) or BURNT_ROLL) + total
    outcome = rolls.outcome(score, _is_dynamite(step, character, move))
    first, repeated = _remember(
        game, character, move, outcome, [held.name for held in invocation.invoked if held.tag]
    )
    factors, spoken = tuple(invocation.factors), stated is not None
    step.tell(MoveRolled(character.name, move, outcome, total, score, dice, factors, spoken, first, repeated))
    _reward(step, character, move, outcome, total)
    hits.begin(game, character, move, outcome, benefit(total))
    power.use_up(step, character, invocation)
    if threat:
        _withstand(step, character, threat, outcome)


def declare_dynamite(step: Step[Game]) -> None:
    name, move, dynamite = bank.subject(step).name, step.slots["move"], step.slots["dynamite"]
    others = [each for each in step.game.action.dynamite.get(name, ()) if each != move]
    step.game.action.dynamite[name] = [*others, move] if dynamite else others
    step.tell(DynamiteDeclared(name, move, dynamite))


def move_spotlight(step: Step[Game]) -> None:
    """To the one who is named, or else on round the table."""
    game = step.game
    index = game.characters.index(bank.subject(step))
    game.spotlight = index if "name" in step.slots else (index + 1) % len(game.characters)
    step.tell(SpotlightMoved(game.character().name))


def benefit(total: int) -> int:
    return max(total, 1)


def _roll_rating(step: Step[Game], move: str) -> None:
    """Only the table's own figure overrules the rating."""
    slots, character = step.slots, bank.subject(step)
    if naming.read(slots) or any(slot in slots for slot in ("burn", "helper", "hurter", "bonus")):
        raise Refusal("rating_alone")
    spoken = slots.get("power") is not None
    total = (
        within(slots["power"], -MOST_POWER, MOST_POWER, "power") if spoken else character.rating(RATED[move])
    )
    dice = rolls.throw(step, character)
    score = sum(dice) + total
    outcome = rolls.outcome(score, _is_dynamite(step, character, move))
    first, _ = _remember(step.game, character, move, outcome, [])
    step.tell(MoveRolled(character.name, move, outcome, total, score, dice, stated=spoken, first=first))
    _reward(step, character, move, outcome, total)


def _is_dynamite(step: Step[Game], character: Character, move: str) -> bool:
    return bool(step.slots.get("dynamite")) or move in step.game.action.dynamite.get(character.name, ())


def _take_hands(step: Step[Game], character: Character) -> None:
    """Help or Hurt that the move itself names costs a point, unless one is already waiting."""
    for slot, amount in (("helper", 1), ("hurter", -1)):
        if slot in step.slots:
            if "burn" in step.slots:
                raise Refusal("burn_alone")
            giver = step.game.character(step.slots[slot])
            lent = [(hand.name, hand.crewmate, hand.amount > 0) for hand in step.game.action.hands]
            if (giver.name, character.name, amount > 0) not in lent:
                bank.lend(step, giver, character, amount)


def _remember(
    game: Game, character: Character, move: str, outcome: Outcome, tags: list[str]
) -> tuple[bool, bool]:
    """Whether it is the table's first hit with this move, and whether it repeats a tag."""
    action = game.action
    first = move not in action.moves_made and outcome != "miss"
    repeated = action.mover == character.name and bool(set(tags) & set(action.tags))
    action.moves_made += [move] if first else []
    action.mover, action.tags = character.name, tags
    # Several may Face Danger against one attack. Any other move makes its statuses and choices final.
    if move != FACE_DANGER:
        action.blows.clear()
        action.hit = None
    return first, repeated


def _reward(step: Step[Game], character: Character, move: str, outcome: Outcome, total: int) -> None:
    if outcome == "miss":
        return
    if move in ("investigate", "look_beyond_the_mist"):
        bank.gain(step, character, "clues", benefit(total))
    elif move == "change_the_game":
        bank.gain(step, character, "juice", max(total, 1 if outcome == "weak" else 2))


class _Threat(NamedTuple):
    name: str
    tier: int
    recorded_as: str = ""


def _threat(step: Step[Game], character: Character, named: list[Named]) -> _Threat | None:
    """The incoming status. It leaves the sheet and `named`, so that it cannot impede the roll against it."""
    game, slots = step.game, step.slots
    blow = statuses.open_blow(game, character)
    game.action.blows.pop(character.name, None)

    def incoming(each: Named) -> bool:
        if blow and find(each.name, [blow.status]):
            return True
        standing = statuses.named(character.statuses, each.name)
        foreign = find(each.name, [status.name for status in game.others_statuses()])
        impedes = slots.get("power") is None and (
            blow or foreign or (standing and standing.tier == each.tier)
        )
        return each.tier is not None and not impedes

    said = Named(slots["status"], -1, slots.get("tier")) if "status" in slots else None
    if not said and (said := next((each for each in named if each.side < 0 and incoming(each)), None)):
        named.remove(said)
    if blow and (not said or (find(said.name, [blow.status]) and said.tier in (None, blow.tier))):
        recorded = statuses.named(character.statuses, blow.status)
        step.slots = slots | ({"duration": recorded.duration} if recorded else {})
        character.statuses = deepcopy(blow.before)
        named[:] = [
            each
            for each in named
            if not find(each.name, [blow.status]) or statuses.named(blow.before, each.name)
        ]
        changed = (each.name for each in blow.after if each not in blow.before)
        return _Threat(blow.status, blow.tier, next(changed, blow.status))
    if said:
        tier = statuses.tier_of(step, said.name) if said.tier is None else said.tier
        return _Threat(statuses.short(said.name), within(tier, 1, HIGHEST_TIER, "status_tier"))
    return None


def _withstand(step: Step[Game], character: Character, threat: _Threat, outcome: Outcome) -> None:
    taken = {"miss": threat.tier, "weak": threat.tier - 1}.get(outcome, 0)
    step.tell(DangerFaced(character.name, threat.name, threat.tier, taken, threat.recorded_as))
    if taken:
        status = statuses.give(step, character, threat.name, taken)
        status.duration = step.slots.get("duration", status.duration)
        del step.game.action.blows[character.name]
