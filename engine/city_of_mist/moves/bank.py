"""Clues and Juice, and Help and Hurt for a crewmate's move."""

from typing import Literal

from engine.city_of_mist.moves.events import BankChanged, BankShared, ClueNoted, HandLent, Resource
from engine.city_of_mist.moves.state import Hand, Inquiry
from engine.city_of_mist.sheets import Character
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Incomplete, Refusal
from engine.step import Step

MOST = 99


def gain(step: Step[Game], character: Character, resource: Resource, amount: int) -> None:
    """What a move earns beyond a full bank is lost."""
    banked = getattr(character, resource)
    amount = max(min(amount, MOST - banked), 0)
    _bank(step, character, resource, "gained", amount, banked + amount)


def spend(step: Step[Game], character: Character, resource: Resource, amount: int) -> None:
    _check_held(character, resource, amount)
    _bank(step, character, resource, "spent", amount, getattr(character, resource) - amount)


def pay(step: Step[Game], price: int) -> None:
    """The Juice for an effect, where the command says that Juice buys it."""
    if "juice" in step.slots:
        if step.slots["juice"] not in (0, price):
            raise Refusal("juice_price", price=price, offered=step.slots["juice"])
        spend(step, step.game.character(step.slots.get("spender")), "juice", price)


def subject(step: Step[Game]) -> Character:
    """Whom an effect is for: the one named, or else whoever pays for it."""
    return step.game.character(step.slots.get("name", step.slots.get("spender")))


def gain_resource(step: Step[Game]) -> None:
    character, resource = subject(step), step.slots["resource"]
    _check_room(character, resource, _amount(step))
    gain(step, character, resource, _amount(step))


def spend_resource(step: Step[Game]) -> None:
    character, resource = subject(step), step.slots["resource"]
    amount = getattr(character, resource) if step.slots.get("all") else _amount(step)
    spend(step, character, resource, amount)
    if resource == "clues":
        step.game.action.inquiry = Inquiry(character.name, amount - 1)
        if step.slots.get("question") or step.slots.get("answer"):
            note_clue(step)


def note_clue(step: Step[Game]) -> None:
    """A second question is for the next of the Clues that were spent together, or else mends the first."""
    inquiry = step.game.action.inquiry
    assert inquiry
    question, answer = step.optional_text("question"), step.optional_text("answer")
    if not (question or answer):
        raise Incomplete("which_clue_answer", slot="answer")
    further = bool(inquiry.spare and (inquiry.question if question else inquiry.answer))
    if further:
        inquiry = step.game.action.inquiry = Inquiry(inquiry.name, inquiry.spare - 1)
    elif inquiry.answer and not question:
        step.confirm("clue_answered")
    elif inquiry.answer and inquiry.question:
        step.confirm("clue_asked")
    inquiry.question, inquiry.answer = question or inquiry.question, answer or inquiry.answer
    step.tell(
        ClueNoted(inquiry.name, inquiry.question, inquiry.answer, amends=not further, asked=bool(question))
    )


def share_resource(step: Step[Game]) -> None:
    giver, resource, amount = subject(step), step.slots["resource"], _amount(step)
    taker = step.game.character(step.need("crewmate", "share_with_whom", "character"))
    if giver is taker:
        raise Refusal("own_share", name=giver.name)
    _check_held(giver, resource, amount)
    _check_room(taker, resource, amount)
    setattr(giver, resource, getattr(giver, resource) - amount)
    setattr(taker, resource, getattr(taker, resource) + amount)
    step.tell(BankShared(giver.name, taker.name, resource, amount))


def set_resource(step: Step[Game]) -> None:
    amount = within(step.slots["amount"], 0, MOST, "banked")
    _bank(step, subject(step), step.slots["resource"], "set", amount, amount)


def lend_hand(step: Step[Game]) -> None:
    game, slots = step.game, step.slots
    amount = _amount(step) * (-1 if slots.get("hurt") else 1)
    lend(step, subject(step), game.character(slots.get("crewmate")), amount, with_juice="juice" in slots)


def lend(
    step: Step[Game], giver: Character, crewmate: Character, amount: int, *, with_juice: bool = False
) -> None:
    """Each point counts as a temporary story tag on the crewmate's next move."""
    if giver is crewmate:
        raise Refusal("own_hand", name=giver.name)
    left = None
    if with_juice:
        spend(step, giver, "juice", abs(amount))
    else:
        points = giver.help if amount > 0 else giver.hurt
        held = points.get(crewmate.name, 0)
        if held < abs(amount):
            kind = "Help" if amount > 0 else "Hurt"
            raise Refusal("too_few_points", name=giver.name, crewmate=crewmate.name, points=kind, held=held)
        left = points[crewmate.name] = held - abs(amount)
        if not left:
            del points[crewmate.name]
    step.game.action.hands.append(Hand(giver.name, crewmate.name, amount))
    step.tell(HandLent(giver.name, crewmate.name, amount, left))


def _check_held(character: Character, resource: Resource, amount: int) -> None:
    banked = getattr(character, resource)
    if amount > banked or not banked:
        reason = "too_few_banked" if banked else "none_banked"
        raise Refusal(reason, name=character.name, resource=resource, banked=banked, amount=amount)


def _check_room(character: Character, resource: Resource, amount: int) -> None:
    if (banked := getattr(character, resource)) + amount > MOST:
        raise Refusal("bank_full", name=character.name, resource=resource, banked=banked, most=MOST)


def _amount(step: Step[Game]) -> int:
    return within(step.slots.get("amount", 1), 1, MOST, "banked")


def _bank(
    step: Step[Game],
    character: Character,
    resource: Resource,
    how: Literal["gained", "spent", "set"],
    amount: int,
    left: int,
) -> None:
    setattr(character, resource, left)
    step.tell(BankChanged(character.name, resource, how, amount, left))
