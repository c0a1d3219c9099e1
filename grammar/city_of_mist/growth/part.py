"""The cinematic moves, and how themes grow and are lost."""

from collections.abc import Iterator

from engine.city_of_mist.cards import CREW_THEME, cards, is_crew
from engine.city_of_mist.growth import events, machine
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.city_of_mist.growth import chronicle, guidance, replies, sheet, story
from grammar.city_of_mist.moves import dictation
from grammar.city_of_mist.part import Part
from grammar.dictation import is_question
from grammar.english import sentence
from grammar.scope import Name, Prominence


def names(game: Game) -> Iterator[Name]:
    themes = [card.theme for card in cards(game)]
    crew = [theme for theme in themes if is_crew(game, theme)]
    for name in dict.fromkeys([*(theme.name for theme in themes), *(CREW_THEME for _ in crew)]):
        yield Name("theme", name, name, Prominence.LAST)
    # Only these tags and statuses can be named in a command of growth.
    weaknesses = (tag for theme in themes for tag in theme.weakness_tags)
    burnt = (tag.name for theme in crew for tag in theme.power_tags if tag.burnt)
    statuses = (status.name for character in game.characters for status in character.statuses)
    for among, found in (("theme_weakness", weaknesses), ("burnt_crew_tag", burnt), ("ailment", statuses)):
        yield from (Name(among, name, name, Prominence.LAST) for name in dict.fromkeys(found))


def complete(game: Game, command: Command) -> Command:
    slots = dict(command.slots)
    if command.intent == "play_flashback" and "move" in slots:
        slots = dictation.complete(game, Command("make_move", slots)).slots
    elif command.intent in ("mark_attention", "mark_decay", "mark_build_up"):
        # So that "no, I said two" has a number to correct.
        slots.setdefault("amount", 1)
    elif command.intent == "begin_nascent_theme" and (text := slots.get("text")):
        slots["text"] = text[0].upper() + text[1:]
    elif (
        command.intent == "fill_nascent_theme"
        and is_question(text := slots.get("text", ""))
        and len(text.split()) > 2
    ):
        slots |= {"text": sentence(f"{text}?"), "asks": True}
    return Command(command.intent, slots)


PART = Part(
    machine.EVENTS,
    tell=replies.tell,
    record=chronicle.record,
    beats=story.beats,
    answers=sheet.ANSWERS,
    names=names,
    follow_up=guidance.follow_up,
    sheets=sheet.sheets,
    where=guidance.where,
    recap=guidance.recap,
    suggestions=guidance.suggestions,
    why_not=guidance.why_not,
    complete=complete,
    unchronicled=(events.SceneResumed, events.SessionBegun, events.ImprovementEarned),
)
