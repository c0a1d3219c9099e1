"""What a move names aloud, checked against the sheets. Nothing is dropped or guessed without a question."""

from typing import Any, NamedTuple

from engine.city_of_mist.moves import statuses, tags
from engine.city_of_mist.sheets import Character
from engine.city_of_mist.state import Game
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step

# Named after "with", which may yet be a weakness or a harm; said to help; said to impede.
SIDES = {"tags": 0, "helping": 1, "hindering": -1}
# Moves that can be made against a crewmate, whose weakness then helps.
TARGETED = ("convince", "go_toe_to_toe", "hit_with_all_youve_got")


class Named(NamedTuple):
    name: str
    side: int
    # A tier that was said with it makes it a status, whether or not it is on a sheet.
    tier: int | None = None


def read(slots: dict[str, Any]) -> list[Named]:
    """In each list, a number belongs to the name before it."""
    found: list[Named] = []
    for slot, side in SIDES.items():
        for entry in slots.get(slot) or ():
            if isinstance(entry, str):
                found.append(Named(entry, side))
            elif found:
                found[-1] = found[-1]._replace(tier=entry)
    return found


def settle(step: Step[Game]) -> tuple[Character, list[Named]]:
    """Who makes the move, and what they name. At most one question is asked, so "yes" hides no other."""
    game, slots = step.game, step.slots
    character, named = game.character(slots.get("name")), read(slots)
    burning = [Named(slots["burn"], 1)] if slots.get("burn") else []
    strange = [each for each in (*burning, *named) if not _usable(game, character, each)]
    # With no name and no tag of the character's own, another's weakness more likely tells whose move it is.
    if slots.get("move") in TARGETED and ("name" in slots or len(strange) < len(named)):
        strange = [each for each in strange if each in burning or not tags.weakness_called(game, each.name)]
    if not strange:
        return character, named
    for each in strange:
        if owners := [held.owner for held in tags.called(game, each.name)]:
            owner = game.character(owners[0])
            if "name" in slots or owners[1:] or not all(_usable(game, owner, n) for n in (*burning, *named)):
                raise Refusal("tag_of_another", tag=each.name, owner=owner.name, name=character.name)
            step.confirm("move_for_owner", tag=each.name, owner=owner.name)
            return owner, named
        if each in burning:
            raise Refusal("no_tag_to_burn", name=character.name, tag=each.name)
    if len(strange) > 1:
        raise Refusal("strange_tags", name=character.name, tag=strange[0].name, other=strange[1].name)
    (unknown,) = strange
    # The names that the words may have been a try at, among those that this character can use.
    tried = {said: names for said, *names in slots.get("likely", ())}.get(statuses.short(unknown.name), ())
    match [name for name in tried if _usable(game, character, Named(name, 0))]:
        case []:
            if len(named) == 1 and slots.get("power") is None and not burning:
                step.confirm("strange_only_tag", name=character.name, tag=unknown.name)
            step.confirm("strange_tag", name=character.name, tag=unknown.name)
            return character, [each for each in named if each is not unknown]
        case [meant]:
            step.confirm("tag_meant", tag=unknown.name, meant=meant)
            return character, [each._replace(name=meant) if each is unknown else each for each in named]
        case several:
            if slots.get("meant") not in several:
                raise Incomplete("tag_ambiguous", "one_tag", "meant", one=several[0], other=several[1])
            return character, [
                each._replace(name=slots["meant"]) if each is unknown else each for each in named
            ]


def _usable(game: Game, character: Character, named: Named) -> bool:
    return bool(
        tags.at_hand(game, character, named.name)
        or (named.tier is not None and not tags.called(game, named.name))
        or find(named.name, _status_names(game, character))
    )


def _status_names(game: Game, character: Character) -> list[str]:
    return [status.name for status in (*character.statuses, *game.others_statuses())]
