"""The theme cards and the revealed Dangers, for the table display."""

from collections.abc import Iterator
from typing import Any

from engine.city_of_mist.mc.shown import revealed_dangers
from engine.city_of_mist.sheets import HIGHEST_TIER, TRACK, Character, StoryTag, Tag, Theme
from engine.city_of_mist.state import PLAY, Game
from grammar.city_of_mist.growth.words import DECAY
from grammar.city_of_mist.moves import words
from grammar.english import counted
from grammar.view import Chip, Fact, Panel, View

_CORE_MOVES = list(words.MOVES.values())[:8]


def view(game: Game, character: str = "") -> View:
    dangers = [_danger(danger) for danger in revealed_dangers(game)]
    characters = game.characters
    playing = game.phase in PLAY
    sheets = [_character(each, playing and each is game.character()) for each in characters]
    crew = [Panel("The crew", list(map(_theme, game.shared_themes)))] if game.shared_themes else []
    scene = (
        [Panel("Story tags", [Fact("The scene", chips=list(map(_tag, game.story_tags)))])]
        if game.story_tags
        else []
    )
    buttons = _buttons(game) if playing and characters else ["quick start", "teach us"]
    # A television cannot scroll, so what changes most stands together at the top.
    glance = [
        Panel("Statuses, Clues and Juice", [fact for each in game.characters for fact in _holdings(each)])
    ]
    return View(
        [*(glance if characters else []), *dangers, *scene, *sheets, *crew], list(buttons), moves=_CORE_MOVES
    )


def _holdings(character: Character) -> Iterator[Fact]:
    yield Fact(character.name, f"Clues {character.clues}, Juice {character.juice}")
    for status in character.statuses:
        yield _status(f"{character.name}: {status.name}", status.tier, status.pips)


def _character(character: Character, in_spotlight: bool) -> Panel:
    facts = list(map(_theme, (*character.themes, *character.extra_themes)))
    if character.story_tags:
        facts.append(Fact("Story tags", chips=list(map(_tag, character.story_tags))))
    return Panel(character.name, facts, badge="In the spotlight" * in_spotlight, owner=character.name)


def _theme(theme: Theme) -> Fact:
    tracks = {"Attention": theme.attention, DECAY[theme.kind]: theme.decay}
    parts = [
        *(f"{name} {marks} of {TRACK}" for name, marks in tracks.items() if marks),
    ]
    return Fact(
        f"{theme.name} ({theme.kind.capitalize()})",
        ", ".join(parts),
        chips=[*map(_tag, theme.power_tags), *(Chip(tag, tag, weakness=True) for tag in theme.weakness_tags)],
    )


def _tag(tag: Tag | StoryTag) -> Chip:
    return Chip(tag.name, tag.name, burnt=tag.burnt)


def _status(name: str, tier: int, pips: int) -> Fact:
    return Fact(name, f"Tier {tier}" + (f", {counted(pips, 'pip')}" if pips else ""), (tier, HIGHEST_TIER))


def _danger(danger: dict[str, Any]) -> Panel:
    facts = [Fact("Size", str(danger["size"]))] if danger["size"] else []
    facts += [_status(**status) for status in danger["statuses"]]
    for spectrum in danger["spectrums"]:
        name, tier, maximum = spectrum["name"], spectrum["tier"], spectrum["maximum"]
        label = f"{name} ({'countdown' if spectrum['countdown'] else 'spectrum'})"
        facts.append(
            Fact(label, f"{tier} of {maximum}", (tier, maximum)) if maximum else Fact(name, "Immune")
        )
    return Panel(danger["name"], facts, badge="Danger, overcome" if danger["overcome"] else "Danger")


def _buttons(game: Game) -> Iterator[str]:
    yield from _CORE_MOVES
    if game.character().clues:
        yield "spend a Clue"
    if game.character().juice:
        yield "spend one Juice"
    if len(game.characters) > 1:
        yield "pass the spotlight"
