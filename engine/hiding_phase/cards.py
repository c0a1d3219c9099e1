"""Morales and Mysteries: index cards that outlast the Phase."""

from engine.hiding_phase import events
from engine.hiding_phase.state import Card, Game
from engine.outcomes import Refusal
from engine.step import Step


def call_for(step: Step[Game], card: Card) -> None:
    step.game.unwritten[card] = step.game.unwritten.get(card, 0) + 1
    step.game.fresh_card = card
    step.tell(events.CardRolled(card))


def write_card(step: Step[Game]) -> None:
    game, card = step.game, step.slots["card"]
    game.cards(card).append(_dictated(step, card))
    game.unwritten[card] = max(game.unwritten.get(card, 0) - 1, 0)
    if game.fresh_card == card:
        game.fresh_card = None
    step.tell(events.CardWritten(card, game.cards(card)[-1]))


def correct_card(step: Step[Game]) -> None:
    card = step.slots["card"]
    index = _named(step, card)
    cards = step.game.cards(card)
    was, cards[index] = cards[index], _dictated(step, card)
    step.tell(events.CardCorrected(card, was, cards[index]))


def remove_card(step: Step[Game]) -> None:
    card = step.slots["card"]
    step.tell(events.CardRemoved(card, step.game.cards(card).pop(_named(step, card))))


def answer_mystery(step: Step[Game]) -> None:
    """It leaves the open cards, but stays in the story."""
    mysteries, index = step.game.mysteries, _named(step, "mystery")
    if mysteries[1:] and "place" not in step.slots:
        step.confirm("that_mystery", text=mysteries[index])
    step.tell(events.MysteryAnswered(mysteries.pop(index), step.optional_text("text")))


def _dictated(step: Step[Game], card: Card) -> str:
    return step.text(f"which_{card}", "text" if card == "morale" else "question")


def _named(step: Step[Game], card: Card) -> int:
    """The card of that number, or else the newest."""
    count = len(step.game.cards(card))
    if not count:
        raise Refusal("no_cards", card=card)
    place: int = step.slots.get("place", count)
    if not 1 <= place <= count:
        raise Refusal("no_such_card", card=card, place=place, count=count)
    return place - 1
