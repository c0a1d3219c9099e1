"""Creating the series, the crew and the characters."""

from collections.abc import Iterator

from engine.city_of_mist.cards import cards, tags_of
from engine.city_of_mist.creation import events, machine
from engine.city_of_mist.state import Game
from grammar.city_of_mist.creation import chronicle, dictation, guidance, replies, sheet, story
from grammar.city_of_mist.part import Part
from grammar.scope import Name, Prominence


def _names(game: Game) -> Iterator[Name]:
    for tag in dict.fromkeys(tag for card in cards(game) for tag in tags_of(card.theme)):
        yield Name("written_tag", tag, tag, Prominence.LAST)
    for character in game.series.absent:
        for said in filter(None, (character.name, character.player)):
            yield Name("absent", said, character.name, Prominence.LAST)


PART = Part(
    machine.EVENTS,
    tell=replies.tell,
    record=chronicle.record,
    beats=story.beats,
    lore=story.lore,
    answers=sheet.ANSWERS,
    names=_names,
    sheets=guidance.sheets,
    where=guidance.where,
    recap=guidance.recap,
    suggestions=guidance.suggestions,
    why_not=guidance.why_not,
    complete=dictation.complete,
    unchronicled=(
        events.QuestionSkipped,
        events.QuestionsGoOn,
        events.CardsFinished,
        events.AwarenessChosen,
        events.ThemebookChosen,
    ),
    asides=frozenset({"ready_made", "quick_start", "start_playing", "list_themebooks", "join_crew"}),
)
