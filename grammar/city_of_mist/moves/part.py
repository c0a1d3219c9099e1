"""The core moves, tags, statuses, Clues and Juice."""

from engine.city_of_mist.moves import events, machine
from grammar.city_of_mist.moves import chronicle, dictation, replies, sheet, story
from grammar.city_of_mist.part import Part

PART = Part(
    machine.EVENTS,
    tell=replies.tell,
    record=chronicle.record,
    beats=story.beats,
    answers=sheet.ANSWERS,
    names=dictation.names,
    follow_up=replies.follow_up,
    sheets=sheet.sheets,
    where=sheet.where,
    recap=sheet.recap,
    suggestions=sheet.suggestions,
    why_not=sheet.why_not,
    complete=dictation.complete,
    unchronicled=(events.SpotlightMoved, events.KinshipSettled),
)
