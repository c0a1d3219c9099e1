"""Making a character, Help and Hurt, and coming and going."""

from engine.city_of_mist.creation import events, gaps, limits
from engine.city_of_mist.creation.series import add_player, go_on, start_making
from engine.city_of_mist.creation.state import Gap
from engine.city_of_mist.sheets import THEMES, Character
from engine.city_of_mist.state import Game
from engine.dice import within
from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step
from engine.table import check_name


def meant(game: Game, name: str | None, *parts: str) -> Character:
    """The one who is named, or else the one whom the open question is about."""
    gap = gaps.at_hand(game, *parts)
    if name is None and gap and any(each.name == gap.name for each in game.characters):
        name = gap.name
    if name is None and game.phase in gaps.PHASES and game.characters:
        return game.characters[-1]
    return game.character(name)


def player_meant(step: Step[Game]) -> str:
    """Empty for a character whom nobody in particular plays."""
    gap = gaps.first(step.game)
    waiting = [gap.name] if gap and gap.part == "name" else gaps.without_character(step.game)
    return str(step.slots.get("player", next(iter(waiting), "")))


def enrol(game: Game, character: Character) -> None:
    everyone = [*game.characters, *game.series.absent]
    if len(everyone) >= limits.MOST_PEOPLE:
        raise Refusal("too_many_people", most=limits.MOST_PEOPLE)
    check_name(character.name, [*(each.name for each in everyone), *game.nicknames])
    game.characters.append(character)


def create_character(step: Step[Game]) -> None:
    game, player = step.game, player_meant(step)
    name = step.text("which_character_name", "name")
    # A player's name stands for their character, so it cannot be another's.
    check_name(name, [each for each in game.players if each != player])
    enrol(game, Character(name, player))
    if other := next((each for each in game.characters[:-1] if player and each.player == player), None):
        step.confirm("second_character", player=player, name=other.name)
    start_making(game, Gap(gaps.WHOLE_SHEET, name))
    step.tell(events.CharacterCreated(name, player))


def set_concept(step: Step[Game]) -> None:
    character, kind = meant(step.game, step.slots.get("name"), "mythos", "logos"), step.slots["kind"]
    text = step.text(f"which_{kind}", "concept", name=character.name)
    setattr(character, kind, text)
    step.tell(events.ConceptGiven(character.name, kind, text))


def set_awareness(step: Step[Game]) -> None:
    character = meant(step.game, step.slots.get("name"), "awareness")
    count = within(step.slots["count"], 0, THEMES, "mythos_themes")
    if len(character.themes) >= THEMES:
        raise Refusal("awareness_follows_themes", name=character.name)
    if count in (0, THEMES):
        step.confirm("overrule_awareness")
    step.game.series.awareness[character.name] = count
    step.tell(events.AwarenessChosen(character.name, count))


def set_bond(step: Step[Game]) -> None:
    """The points are set, or else there is one more, or several `more`."""
    character = meant(step.game, step.slots.get("name"), "bond")
    crewmate = step.game.character(step.need("crewmate", "which_crewmate_bond", "one_of_crew"))
    if crewmate is character:
        raise Refusal("bond_with_self", name=character.name)
    bond = step.need("bond", "help_or_hurt", "bond_sort")
    held = character.help if bond == "help" else character.hurt
    points = step.slots.get("points", held.get(crewmate.name, 0) + step.slots.get("more", 1))
    held[crewmate.name] = within(points, 0, limits.MOST_POINTS, "bond_points")
    if not points:
        del held[crewmate.name]
    step.tell(events.BondSet(character.name, crewmate.name, bond, points))


def finish_character(step: Step[Game]) -> None:
    """Take up the questions again, with those that were skipped."""
    game = step.game
    if "name" in step.slots or not gaps.first(game):
        start_making(game, Gap(gaps.WHOLE_SHEET, game.character(step.slots.get("name")).name))
    go_on(step)


def join_crew(step: Step[Game]) -> None:
    """A new player, a player who needs a new character, or someone who is back."""
    game, name = step.game, step.text("who_joins", "name")
    if back := next((each for each in game.series.absent if find(name, [each.name, each.player])), None):
        game.series.absent.remove(back)
        game.characters.append(back)
        step.tell(events.CharacterReturned(back.name))
        return
    if any(find(name, [each.name, each.player]) for each in game.characters):
        raise Refusal("already_in_crew", name=name)
    if not find(name, game.players):
        add_player(game, name)
    player = find(name, game.players) or name
    game.series.skipped = [gap for gap in game.series.skipped if gap != Gap("name", player)]
    start_making(game, Gap(gaps.WHOLE_SHEET, player))
    step.tell(events.PlayerJoined(player))


def leave_crew(step: Step[Game]) -> None:
    game, name = step.game, step.slots["name"]
    if name in gaps.without_character(game) and not find(name, [each.name for each in game.characters]):
        _unseat(step, name)
        return
    played = next((each for each in game.characters if each.player == name), None)
    character, spotlit = played or game.character(name), game.character()
    if len(game.characters) == 1:
        raise Refusal("last_character", name=character.name)
    step.confirm("really_leaves", name=character.name)
    game.characters.remove(character)
    game.series.absent.append(character)
    game.spotlight = (
        game.spotlight % len(game.characters) if spotlit is character else game.characters.index(spotlit)
    )
    if game.series.making and game.series.making.name == character.name:
        game.series.making = None
    step.tell(events.CharacterLeft(character.name))


def _unseat(step: Step[Game], player: str) -> None:
    game = step.game
    if len(game.players) == 1:
        raise Refusal("last_player", name=player)
    game.players.remove(player)
    game.nicknames = {nick: name for nick, name in game.nicknames.items() if name != player}
    game.pronouns.pop(player, None)
    if game.series.making == Gap(gaps.WHOLE_SHEET, player):
        game.series.making = None
    step.tell(events.PlayerLeft(player))
