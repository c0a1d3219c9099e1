"""The short way into play. The words of the ready-made cards come with the command, as `offers`."""

import msgspec

from engine.city_of_mist.creation import events, gaps
from engine.city_of_mist.creation.cast import Cast, character_from, theme_from
from engine.city_of_mist.creation.characters import enrol, player_meant
from engine.city_of_mist.creation.series import begin, seat_players, start_making
from engine.city_of_mist.creation.state import Gap
from engine.city_of_mist.sheets import THEMES, Character
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.state import find
from engine.step import Step


def ready_made(step: Step[Game]) -> None:
    """Cards for whatever the open question is about: the crew theme, a character begun, or a new one."""
    game, gap = step.game, None if "player" in step.slots else gaps.first(step.game)
    if step.slots.get("crew") or (gap and gap.part == "crew_theme"):
        _crew_theme(step)
        return
    player = player_meant(step)
    begun = (
        each for each in game.characters if (each.name == gap.name if gap else each.player == player != "")
    )
    if character := next(begun, None):
        _fill(step, character)
    elif player or game.phase not in gaps.PHASES:
        if not player:
            step.confirm("really_add_ready_made")
        start_making(game, Gap(gaps.WHOLE_SHEET, _deal(step, player).name))
    else:
        raise Refusal("everyone_has_a_character")


def quick_start(step: Step[Game]) -> None:
    """Ready-made cards for all who lack them, and straight into play."""
    game = step.game
    if not game.players:
        seat_players(step)
    for character in game.characters:
        if not character.themes:
            _fill(step, character)
    for player in gaps.without_character(game):
        if Gap("name", player) not in game.series.skipped:
            _deal(step, player)
    if not game.crew_theme:
        _crew_theme(step)
    begin(step)


def _deal(step: Step[Game], player: str) -> Character:
    character = _offer(step, player)
    enrol(step.game, character)
    step.tell(events.ReadyMadeTaken(character.name, player, character.mythos, character.logos))
    return character


def _fill(step: Step[Game], character: Character) -> None:
    """Whatever the player has said already is kept."""
    if len(character.themes) >= THEMES:
        raise Refusal("themes_complete", name=character.name)
    offer = _offer(step, character.player)
    own = len(character.themes)
    character.mythos, character.logos = character.mythos or offer.mythos, character.logos or offer.logos
    mythos = step.game.series.awareness.get(character.name, offer.rating("mythos"))
    due = {"mythos": mythos, "logos": THEMES - mythos}
    while len(character.themes) < THEMES:
        wanted = min(offer.themes, key=lambda theme: character.rating(theme.kind) - due[theme.kind])
        offer.themes.remove(wanted)
        character.themes.append(wanted)
    step.tell(events.ThemesSupplied(character.name, tuple(theme.name for theme in character.themes[own:])))


def _offer(step: Step[Game], player: str) -> Character:
    """The first whose name and themes nobody has."""
    game = step.game
    everyone = [*game.characters, *game.series.absent]
    taken = [*game.players, *game.nicknames, *(each.name for each in everyone)]
    taken += [theme.name for each in everyone for theme in game.themes_of(each)]
    for entry in _offers(step).characters:
        if not any(find(name, taken) for name in (entry.name, *(theme.name for theme in entry.themes))):
            return character_from(entry, player)
    raise Refusal("none_ready_made")


def _crew_theme(step: Step[Game]) -> None:
    if step.game.crew_theme:
        raise Refusal("crew_theme_exists", theme=step.game.crew_theme.name)
    offer = _offers(step).crew_theme
    if offer is None:
        raise Refusal("none_ready_made")
    step.game.crew_theme = theme_from(offer)
    step.tell(events.ThemeCreated("", offer.name, "crew"))


def _offers(step: Step[Game]) -> Cast:
    return msgspec.convert(step.slots.get("offers", {"characters": []}), Cast)
