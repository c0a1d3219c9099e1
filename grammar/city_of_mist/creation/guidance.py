"""Bearings: who is who, where we are, what to say next, and the sheets for export."""

from collections.abc import Iterator, Sequence

from engine.city_of_mist.creation import gaps
from engine.city_of_mist.state import Game
from grammar.city_of_mist.creation import questions, sheet, words
from grammar.english import listed, sentence

question = questions.ask

_STAGES = {
    "players": "Setting up.",
    "series": "Creating the series.",
    "characters": "Creating the characters.",
    "crew": "Creating the crew.",
}
_SETUP_ONLY = ("seat_players", "start_playing", "quick_start")


def who_is(game: Game, name: str) -> str:
    for character in game.characters:
        if character.name == name:
            themes = f"Themes: {listed(theme.name for theme in character.themes) or 'none yet'}"
            facts = [words.played(character), themes, *sheet.outline(character)[1:]]
            return " ".join(map(sentence, facts))
    played = [each.name for each in (*game.characters, *game.series.absent) if each.player == name]
    return f"{name} plays {listed(played)}." if played else f"{name} has no character yet."


def where(game: Game) -> str:
    if game.phase in _STAGES:
        return _STAGES[game.phase]
    making = game.series.making
    return f'To finish {making.theme or making.name}, say "continue creation".' if making else ""


def recap(game: Game) -> Iterator[str]:
    yield _STAGES.get(game.phase, "")
    if game.characters:
        yield f"The crew is {listed(each.name for each in game.characters)}."


def suggestions(game: Game) -> Sequence[str]:
    if game.phase not in _STAGES:
        return ["continue creation"] if game.series.making else []
    if not game.players:
        return ["the players are, and your names", "teach us", "quick start"]
    gap = gaps.first(game)
    useful = ["list the themebooks"] if gap and gap.part == "themebook" else []
    ready = "start playing" if game.characters and not gaps.without_character(game) else "quick start"
    return [*useful, "skip", ready, "undo"]


def why_not(game: Game, intent: str) -> str:
    if intent == "seat_players":
        return 'The players are seated. To add one, say their name and "joins the crew".'
    if game.phase not in _STAGES:
        return "We are playing already." if intent in _SETUP_ONLY else ""
    if not game.players:
        return "First I need the players."
    if intent == "finish_character":
        return "Here is the next question."
    way = "start playing" if game.characters else "quick start"
    return f'We are still setting up. To begin now, say "{way}".'


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    yield "Series", sheet.series(game)
    for character in (*game.characters, *game.series.absent):
        away = ["Away from the crew."] * (character in game.series.absent)
        own = [fact for theme in character.themes for fact in words.card(theme)]
        extra = [fact for theme in character.extra_themes for fact in words.card(theme, "Extra")]
        yield words.played(character), [*away, *sheet.outline(character), *own, *extra]
    yield "Crew themes", [fact for theme in game.shared_themes for fact in sheet.card(game, theme)]
