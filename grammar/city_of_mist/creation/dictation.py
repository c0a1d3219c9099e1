"""Turning dictated words into the names, tags and questions that the cards take."""

from pathlib import Path

from engine.city_of_mist.state import Game
from engine.command import Command
from grammar import dictation
from grammar.data import read
from grammar.english.sounds import likely

_READY_MADE = Path(__file__).parent / "ready_made.yaml"
# Recognizers leave commas out, so this many bare words in a row are as many players.
_UNMARKED_PLAYERS = 2


def complete(game: Game, command: Command) -> Command:
    intent, slots = command.intent, dict(command.slots)
    if intent in ("seat_players", "quick_start") and isinstance(slots.get("names"), str):
        slots["names"] = dictation.names(slots["names"], _UNMARKED_PLAYERS)
    if intent in ("ready_made", "quick_start"):
        slots["offers"] = read(_READY_MADE)
    if intent == "ready_made" and "player" in slots and slots["player"] not in game.players:
        # "For Nadia" names the character, and no new player.
        players = {each.name: each.player for each in game.characters}
        if named := likely(slots["player"], players):
            slots["player"] = players[named[0]]
    if intent == "write_tags" and isinstance(slots.get("tags"), str):
        slots["tags"] = [slots["tags"]] if slots.get("single") else tags(slots["tags"])
    if text := slots.get("text"):
        if intent in ("create_character", "join_crew"):
            slots["text"] = dictation.name(text)
        elif intent in ("create_theme", "rename_theme"):
            slots["text"] = _capital(text)
        elif intent == "write_motivation":
            slots |= {"text": _capital(text), "asks": dictation.is_question(text)}
    return Command(intent, slots)


def tags(text: str) -> list[str]:
    """Commas part tags, and so does "and", except in a pair like "cloak and dagger"."""
    *first, last = dictation.parts(text, ()) or [text]
    # With just one tag before it, "b and c" ends a list of three.
    pair = len(last.split()) == 3 and len(first) != 1
    rest = (
        [dictation.without(last, ("and",))]
        if pair or last.casefold().startswith("and ")
        else dictation.parts(last)
    )
    return [*first, *rest]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
