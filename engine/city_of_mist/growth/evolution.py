"""Build-Up, and the Moments of Evolution that it earns."""

from engine.city_of_mist.growth import events
from engine.city_of_mist.sheets import Character
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step

BUILD_UP_TRACK = 5


def build_up(step: Step[Game], character: Character, amount: int) -> None:
    """Points beyond a full track go on to the next."""
    if not amount:
        return
    earned, character.build_up = divmod(character.build_up + amount, BUILD_UP_TRACK)
    step.tell(events.BuildUpGained(character.name, amount, character.build_up))
    owed = step.game.season.evolutions_owed
    for _ in range(earned):
        owed[character.name] = owed.get(character.name, 0) + 1
        step.tell(events.EvolutionEarned(character.name))


def mark_build_up(step: Step[Game]) -> None:
    amount = within(step.slots.get("amount", 1), 1, 2 * BUILD_UP_TRACK, "build up")
    build_up(step, step.game.character(step.slots.get("name")), amount)


def set_build_up(step: Step[Game]) -> None:
    """To `value`, or down by `amount`."""
    character, slots = step.game.character(step.slots.get("name")), step.slots
    lowered = max(character.build_up - slots.get("amount", 1), 0)
    value = within(slots.get("value", lowered), 0, BUILD_UP_TRACK, "build up")
    if value == BUILD_UP_TRACK:
        build_up(step, character, value - character.build_up)
    else:
        character.build_up = value
        step.tell(events.BuildUpSet(character.name, value))


def choose_evolution(step: Step[Game]) -> None:
    owed = step.game.season.evolutions_owed
    due = [name for name, count in owed.items() if count]
    character = step.game.character(step.slots.get("name", due[0] if len(due) == 1 else None))
    if character.name not in due:
        step.confirm("evolution_not_earned", name=character.name)
    text = step.text("which_evolution", name=character.name)
    if find(text, character.evolutions):
        step.confirm("evolution_taken", name=character.name)
    character.evolutions.append(text)
    owed[character.name] = max(owed.get(character.name, 0) - 1, 0)
    step.tell(events.EvolutionChosen(character.name, text))


def remove_evolution(step: Step[Game]) -> None:
    character = step.game.character(step.slots.get("name"))
    if not character.evolutions:
        raise Refusal("no_evolutions", name=character.name)
    said = step.slots.get("text", "").casefold()
    found = {text for text in character.evolutions if said in text.casefold()}
    if len(found) != 1:
        raise Incomplete("which_evolution", name=character.name)
    character.evolutions.remove(text := found.pop())
    step.tell(events.EvolutionRemoved(character.name, text))
