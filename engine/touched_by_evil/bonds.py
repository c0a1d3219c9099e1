"""What a Loved One is to their Touched One, and why."""

from engine.outcomes import Refusal
from engine.state import find
from engine.step import LONGEST_TEXT, Step
from engine.touched_by_evil import events
from engine.touched_by_evil.state import Game, LovedOne, TouchedOne


def describe_loved_one(step: Step[Game]) -> None:
    touched, loved = _meant(step)
    relation = step.optional_text("relation")
    if not relation and not step.optional_text("reason"):
        raise Refusal("no_bond", name=touched.name, loved=loved.name)
    if relation and loved.relation and not find(relation, [loved.relation]):
        step.confirm("another_relation", name=touched.name, loved=loved.name, relation=loved.relation)
    describe(step, touched, loved, relation, step.optional_text("reason"))


def give_reason(step: Step[Game]) -> None:
    """For the Loved One who has just been named."""
    _, loved = _meant(step)
    if loved.reason:
        step.confirm("another_reason", loved=loved.name)
    describe_loved_one(step)


def describe(step: Step[Game], touched: TouchedOne, loved: LovedOne, relation: str, reason: str) -> None:
    if max(len(relation), len(reason)) > LONGEST_TEXT:
        raise Refusal("too_long", longest=LONGEST_TEXT)
    if relation or reason:
        loved.relation, loved.reason = relation or loved.relation, reason or loved.reason
        step.tell(events.LovedOneDescribed(touched.name, loved.name, loved.relation, loved.reason))


def remove(step: Step[Game]) -> None:
    touched, loved = _meant(step)
    touched.loved_ones.remove(loved)
    step.game.forget_all_but(step.game.everyone())
    step.tell(events.LovedOneRemoved(touched.name, loved.name))


def _meant(step: Step[Game]) -> tuple[TouchedOne, LovedOne]:
    """The one named, or else one from the sheet that was written last."""
    game, slots = step.game, step.slots
    sheets = [game.touched_one(slots["of"])] if "of" in slots else game.touched_ones
    if "name" in slots:
        loved = game.loved_one(slots["name"], sheets[0] if "of" in slots else None)
        for touched in sheets:
            if any(each is loved for each in touched.loved_ones):
                return touched, loved
        raise Refusal("not_loved", name=sheets[0].name, loved=loved.name)
    newest = next((touched for touched in reversed(sheets) if touched.loved_ones), None)
    place = slots.get("place", len(newest.loved_ones) if newest else 0)
    if newest is None or not 1 <= place <= len(newest.loved_ones):
        raise Refusal("no_such_loved_one")
    return newest, newest.loved_ones[place - 1]
