"""Attention, and the improvements that it earns."""

from engine.city_of_mist.cards import Card, card_of, cards, find_card
from engine.city_of_mist.growth import events
from engine.city_of_mist.growth.state import Owed
from engine.city_of_mist.sheets import TRACK, Character, Theme
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.step import Step


def mark(step: Step[Game], character: Character, theme: Theme) -> None:
    """One Attention, with all that follows. It goes to the theme's owner, whoever earned it."""
    mark_card(step, card_of(step.game, theme))


def mark_card(step: Step[Game], card: Card, amount: int = 1) -> None:
    owner, theme = card
    while amount:
        marks = min(amount, TRACK - theme.attention)
        first = theme.nascent and not theme.attention and len(theme.power_tags) < 2
        amount, theme.attention = amount - marks, theme.attention + marks
        step.tell(events.AttentionMarked(owner, theme.name, theme.attention))
        if first and not owed_to(step.game, card):
            _earn(step, card)
        if theme.attention == TRACK:
            theme.attention = 0
            _earn(step, card)
            if theme.nascent:
                theme.nascent = False
                step.tell(events.ThemeMatured(owner, theme.name))


def mark_attention(step: Step[Game]) -> None:
    """An answer to a Mystery points to a Mythos theme, and a sacrifice to a Logos theme."""
    amount = within(step.slots.get("amount", 1), 1, TRACK, "marks")
    mark_card(step, card_of_kind(step, step.slots.get("kind")), amount)


def card_of_kind(step: Step[Game], kind: str | None) -> Card:
    """The theme that is named, or else the character's only one of this kind."""
    name = step.game.character(step.slots.get("name")).name
    return find_card(step.game, step.slots, lambda card: card.owner == name and card.theme.kind == kind)


def owed_to(game: Game, card: Card) -> list[Owed]:
    return [owed for owed in game.season.owed if (owed.name, owed.theme) == (card.owner, card.theme.name)]


def improvable(game: Game) -> list[Card]:
    return [card for card in cards(game) if owed_to(game, card)]


def _earn(step: Step[Game], card: Card) -> None:
    step.game.season.owed.append(Owed(card.owner, card.theme.name, card.theme.nascent))
    step.tell(events.ImprovementEarned(card.owner, card.theme.name, card.theme.nascent))
