"""Taking Action: alone, together, or against another Touched One."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from engine.dice import within
from engine.outcomes import Refusal
from engine.step import Step
from engine.touched_by_evil import events, moments, unease
from engine.touched_by_evil.state import EPILOGUE, Contest, Failure, Game, TouchedOne

LARGEST_POOL = 4


def pool_size(slots: Mapping[str, Any], whose: str = "") -> int:
    """One die for being human, unless denied, and one each for profession, Loved Ones and peril."""
    if whose + "dice" in slots:
        return within(slots[whose + "dice"], 0, LARGEST_POOL, "pool")
    extras = sum(bool(slots.get(whose + die)) for die in ("profession", "loved_one", "peril"))
    return extras + (not slots.get(whose + "inhuman"))


def chance_to_win(pool: int, chapter: int) -> Fraction:
    wins = sum((best**pool - (best - 1) ** pool) * (best - 1) ** chapter for best in range(1, 7))
    return Fraction(wins, 6 ** (pool + chapter))


def roll(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    touched, *helpers = _involved(step, "helpers")
    size = pool_size(slots) + len(helpers) * pool_size(slots, "other_")
    # Whoever reports real dice without naming the pool may have thrown all four.
    if slots.get("die_action") and size:
        size = max(size, LARGEST_POOL * (1 + len(helpers)))
    pool = step.dice.pool("action", size, touched.name)
    opposition = step.dice.pool("opposition", game.chapter if pool else 0)
    won = bool(pool) and max(pool) > max(opposition)
    key = slots.get("key") if game.chapter == EPILOGUE else None
    names = tuple(helper.name for helper in helpers)
    step.tell(events.ActionRolled(touched.name, names, pool, opposition, won, key))
    if not won:
        leader, *others = map(game.touched_ones.index, (touched, *helpers))
        game.failure = Failure(leader, max(pool, default=0), _in_peril(slots, leader, others), key)
        step.trigger("roll_fails")


def take_unease(step: Step[Game]) -> None:
    failure, touched = _close_failure(step.game)
    step.tell(events.WinBought(touched.name, failure.highest, failure.key))
    unease.rise(step, touched, direct=failure.key == "direct_action")
    moments.play_on(step)


def accept_failure(step: Step[Game]) -> None:
    failure, touched = _close_failure(step.game)
    step.tell(events.FailureAccepted(touched.name, failure.key))
    for index in failure.in_peril:
        moments.doom(step, step.game.touched_ones[index], direct=failure.key == "direct_action")
    moments.play_on(step)


def compete(step: Step[Game]) -> None:
    game = step.game
    step.need("rivals", "which_rival", "touched_ones")
    first, *rivals = (game.touched_ones.index(touched) for touched in _involved(step, "rivals"))
    _, *helpers = map(game.touched_ones.index, _involved(step, "helpers"))
    if set(helpers) & set(rivals):
        raise Refusal("named_twice")
    pools = [pool_size(step.slots) + len(helpers), *(pool_size(step.slots, "other_") for _ in rivals)]
    game.contest = Contest([first, *rivals], pools, _in_peril(step.slots, first, rivals), helpers=helpers)
    _roll_contest(step, game.contest)
    step.trigger("rivals_roll")


def force_reroll(step: Step[Game]) -> None:
    contest = step.game.contest
    assert contest
    _roll_contest(step, contest, again=True)
    for index in contest.touched_ones:
        unease.rise(step, step.game.touched_ones[index])
    _settle(step, contest)


def accept_contest(step: Step[Game]) -> None:
    game, contest = step.game, step.game.contest
    assert contest
    step.tell(
        events.ContestSettled(None if contest.winner is None else game.touched_ones[contest.winner].name)
    )
    _settle(step, contest)


def reroll_can_lapse(game: Game) -> bool:
    """Play may go on without an answer, unless the result would end the Moment."""
    return game.contest is not None and game.contest.winner is not None and not game.contest.doomed


def let_reroll_lapse(step: Step[Game]) -> None:
    assert step.game.contest
    _settle(step, step.game.contest)


def _in_peril(slots: Mapping[str, Any], first: int, others: list[int]) -> list[int]:
    return [first] * bool(slots.get("peril")) + others * bool(slots.get("other_peril"))


def _roll_contest(step: Step[Game], contest: Contest, again: bool = False) -> None:
    names = tuple(step.game.touched_ones[index].name for index in contest.touched_ones)
    purposes = ["action", *(f"rival{number}" for number in range(1, len(names)))]
    highest = tuple(
        max(step.dice.pool(purpose, size, name), default=0)
        for purpose, size, name in zip(purposes, contest.pools, names, strict=True)
    )
    best = highest.index(max(highest)) if highest.count(max(highest)) == 1 else None
    contest.winner = None if best is None else contest.touched_ones[best]
    helpers = tuple(step.game.touched_ones[index].name for index in contest.helpers)
    step.tell(events.ContestRolled(names, highest, None if best is None else names[best], again, helpers))


def _settle(step: Step[Game], contest: Contest) -> None:
    game = step.game
    game.contest = None
    for index in contest.doomed:
        moments.doom(step, game.touched_ones[index])
    if contest.winner is None:
        step.tell(events.MomentEnded(game.players[game.active].name))
        moments.cut(step)
    else:
        moments.play_on(step)


def _close_failure(game: Game) -> tuple[Failure, TouchedOne]:
    failure, game.failure = game.failure, None
    assert failure
    return failure, game.touched_ones[failure.touched_one]


def _involved(step: Step[Game], others: str) -> list[TouchedOne]:
    """The Touched One who acts, then the helpers or rivals."""
    game = step.game
    names = step.slots.get(others, [])
    if names and not game.troupe:
        raise Refusal("troupe_only")
    involved = [moments.in_story(game.touched_one(name)) for name in (step.slots.get("name"), *names)]
    if len({touched.name for touched in involved}) < len(involved):
        raise Refusal("named_twice")
    return involved
