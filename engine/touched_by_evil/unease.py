"""Unease and Neurosis."""

from engine.dice import within
from engine.outcomes import Refusal
from engine.step import Step
from engine.touched_by_evil import events, moments
from engine.touched_by_evil.state import CARDS, Card, Game, Neurosis, TouchedOne

BREAKING_POINT = 3
LAST_LINE = 3


def raise_unease(step: Step[Game]) -> None:
    touched = moments.in_story(step.game.touched_one(step.slots.get("name")))
    rise(step, touched, within(step.slots.get("amount", 1), 1, BREAKING_POINT, "unease_rise"))
    moments.play_on(step)


def rise(step: Step[Game], touched: TouchedOne, amount: int = 1, direct: bool = False) -> None:
    """At three or more, Unease goes back to zero, and the next line of the card is read."""
    touched.unease = min(touched.unease + amount, BREAKING_POINT)
    step.tell(events.UneaseRose(touched.name, touched.unease, touched.neurosis_line))
    if touched.unease < BREAKING_POINT:
        return
    touched.unease = 0
    if touched.neurosis_line == LAST_LINE:
        moments.doom(step, touched, direct)
        return
    if touched.neurosis:
        touched.neurosis.line += 1
    else:
        touched.neurosis = Neurosis(draw(step))
    announce(step, touched, touched.neurosis)


def draw(step: Step[Game], but: Card | None = None) -> Card:
    """A card that nobody holds and no excluded topic names, as far as the six cards allow."""
    game = step.game
    held = {touched.neurosis.card for touched in game.touched_ones if touched.neurosis}
    others = [card for card in CARDS if card != but]
    allowed = [card for card in others if not any(card in topic.casefold() for topic in game.excluded)]
    return step.dice.pick("neurosis", [card for card in allowed if card not in held] or allowed or others)


def announce(step: Step[Game], touched: TouchedOne, neurosis: Neurosis, corrected: bool = False) -> None:
    step.tell(events.NeurosisDeepened(touched.name, neurosis.card, neurosis.line, neurosis.detail, corrected))


def redraw_neurosis(step: Step[Game]) -> None:
    touched, old = _afflicted(step)
    touched.neurosis = Neurosis(draw(step, but=old.card), old.line)
    announce(step, touched, touched.neurosis, corrected=True)


def describe_neurosis(step: Step[Game]) -> None:
    touched, neurosis = _afflicted(step)
    neurosis.detail = step.text("which_neurosis_detail", card=neurosis.card)
    step.tell(events.NeurosisDescribed(touched.name, neurosis.card, neurosis.detail))


def force_neurosis(step: Step[Game]) -> None:
    touched, neurosis = _afflicted(step)
    index = step.game.touched_ones.index(moments.in_story(touched))
    if index in step.game.moment.forced:
        raise Refusal("forced_already", name=touched.name)
    step.game.moment.forced.append(index)
    step.tell(events.NeurosisForced(touched.name, neurosis.card, neurosis.line, neurosis.detail))


def _afflicted(step: Step[Game]) -> tuple[TouchedOne, Neurosis]:
    touched = step.game.touched_one(step.slots.get("name"))
    if touched.neurosis is None:
        raise Refusal("no_neurosis", name=touched.name)
    return touched, touched.neurosis
