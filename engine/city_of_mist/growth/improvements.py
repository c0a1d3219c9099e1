"""Choosing the improvement that a full Attention track has earned."""

from engine.city_of_mist.cards import Card, find_card, new_tag
from engine.city_of_mist.growth import events
from engine.city_of_mist.growth.attention import improvable, owed_to
from engine.city_of_mist.sheets import Tag, Theme
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step


def improve_theme(step: Step[Game]) -> None:
    card = _card(step)
    owed, name = owed_to(step.game, card), card.theme.name
    if not owed:
        step.confirm("improvement_not_earned", theme=name)
    tag_only = bool(owed) and all(each.tag_only for each in owed)
    if tag_only and "choice" not in step.slots:
        choice = "power_tag"
    else:
        choice = step.need("choice", "which_improvement", "improvement", theme=name)
    if tag_only and choice != "power_tag":
        step.confirm("nascent_takes_a_tag", theme=name)
    step.tell(_reset(card) if choice == "reset" else _rewrite(step, card, choice))
    if owed:
        # A power tag pays what nothing else could.
        step.game.season.owed.remove(min(owed, key=lambda each: each.tag_only != (choice == "power_tag")))


def forgo_improvement(step: Step[Game]) -> None:
    card = _card(step)
    if not (owed := owed_to(step.game, card)):
        raise Refusal("no_improvement_due")
    step.game.season.owed.remove(owed[0])
    step.tell(events.ImprovementForgone(card.owner, card.theme.name))


def _card(step: Step[Game]) -> Card:
    due = improvable(step.game)
    if "name" in step.slots:
        due = [card for card in due if card.owner in (step.game.character(step.slots["name"]).name, "")]
    if not due and "theme" not in step.slots:
        raise Refusal("no_improvement_due")
    return find_card(step.game, step.slots, lambda card: card in due)


def _reset(card: Card) -> events.DecayReset:
    owner, theme = card
    if not theme.decay:
        raise Refusal("nothing_to_reset", theme=theme.name, decay=theme.kind)
    theme.decay = 0
    return events.DecayReset(owner, theme.name, theme.kind)


def _rewrite(step: Step[Game], card: Card, choice: str) -> events.ThemeImproved:
    theme, was = card.theme, ""
    if choice == "power_tag":
        theme.power_tags.append(Tag(text := new_tag(step, theme, "which_new_power_tag")))
    elif choice == "weakness":
        theme.weakness_tags.append(text := new_tag(step, theme, "which_new_weakness"))
    elif choice == "remove_weakness":
        theme.weakness_tags.remove(text := _weakness(step, theme))
    elif choice == "rewrite_weakness":
        was, text = _weakness(step, theme), new_tag(step, theme, "which_new_weakness")
        theme.weakness_tags[theme.weakness_tags.index(was)] = text
    else:
        theme.improvements.append(text := step.text("which_theme_improvement"))
    return events.ThemeImproved(card.owner, theme.name, choice, text, was)


def _weakness(step: Step[Game], theme: Theme) -> str:
    if not theme.weakness_tags:
        raise Refusal("theme_without_weakness", theme=theme.name)
    said = step.slots.get("tag")
    found = [tag for tag in theme.weakness_tags if not said or find(said, [tag])]
    if len(found) != 1:
        raise Incomplete("which_old_weakness", "card_tag", "tag", theme=theme.name)
    return found[0]
