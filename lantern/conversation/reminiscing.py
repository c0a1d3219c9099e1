"""Giving the table its own story back."""

import time
from collections.abc import Iterator
from dataclasses import replace

from engine.command import Command
from engine.outcomes import Incomplete
from grammar.audience import Audience, Source
from grammar.english import counted, listed, number, sentence
from grammar.english.finding import Words
from grammar.lines import Line, Lines, Mode, page
from grammar.table.asking import Question, asks
from grammar.topics import Veil
from lantern.conversation.session import Session
from lantern.story import answering, export
from lantern.story.recap import asks_for_the_whole, whole_story

_LATEST, _LOOKED_BACK = 2, 400


def recap(session: Session, command: Command) -> Lines:
    if not (start := command.slots.get("start", 0)) and not asks_for_the_whole(session.words):
        return [Line(session.recap())]
    standing = session.language.recap(session.known)
    pages = whole_story(session.story.entries(), standing, Veil(session.game.excluded))
    more = command.with_slots(start=start + 1) if pages[start + 1 :] else None
    return [Line("".join(pages[start : start + 1]), more=more)]


def recall(session: Session, command: Command) -> Lines:
    """It never says the subject back, which may be a guess at a secret."""
    # The whole sentence tells more than its subject: "who", say, or "first".
    subject = command.slots.get("text", "")
    in_these_words = "start" not in command.slots and (subject in session.words or asks(session.words))
    text = session.words if in_these_words else subject
    question = Question.of(text)
    if not (question.words or question.only_counts_scenes):
        if not ((named := session.recent.names) and question.points):
            raise Incomplete("which_subject")
        question = Question.of(text := f"{text} {named[0].value}")
    start, private_too = command.slots.get("start", 0), session.source is Source.TERMINAL
    pages = answering.pages(session.story.search(private_too), question)
    more = command.with_slots(text=text, start=start + 1) if pages[start + 1 :] else None
    own = Line("".join(pages[start : start + 1]), more=more)
    if not (private_too and session.game.private_notes):
        return [own]
    public = answering.pages(session.story.search(), question)
    return [replace(own, to=Audience.TERMINAL), Line("".join(public[start : start + 1]), to=Audience.ROOM)]


def latest_on(session: Session, name: str) -> Iterator[Line]:
    """What the table has lately said of someone, as far as a short reply has room."""
    named, entries = Words(name), session.story.chronicle.entries[-_LOOKED_BACK:]
    notes = [each for each in entries if (each.is_note or each.private) and named.are_in(each.text)]
    mode: Mode = "terse" if session.game.extra(name) else "normal"
    yield from [Line(each.retold, mode) for each in notes if not each.private][-_LATEST:]
    if session.source is Source.TERMINAL:
        own = [Line(each.retold, mode, to=Audience.TERMINAL) for each in notes if each.private]
        yield from own[-_LATEST:]


def list_extras(session: Session, command: Command) -> Lines:
    places = bool(command.slots.get("places"))
    extras = [each for each in session.game.extras if each.place == places]
    named = [", ".join(filter(None, (each.name, each.role))) for each in extras]
    return page(counted(len(named), "place" if places else "minor character"), named, command)


def export_story(session: Session, _: Command) -> Lines:
    if session.saved.path is None:
        return [Line("This game has no file, so I have nowhere to write its story.")]
    try:
        path = export.write(session.saved)
    except OSError as error:
        return [Line(f"I could not write the story ({error.strerror}). The game is unharmed.")]
    return [
        Line("I have written out the story, in a text file beside the saved game."),
        Line("The MC's own notes are left out." * bool(session.game.private_notes), to=Audience.TERMINAL),
        Line(f"It is {path}", to=Audience.TERMINAL),
    ]


def ask_time(session: Session, _: Command) -> Lines:
    hours, minutes = divmod(round((time.monotonic() - session.began) / 60), 60)
    parts = [counted(count, unit) for count, unit in ((hours, "hour"), (minutes, "minute")) if count]
    length = listed(parts) or "less than a minute"
    return [Line(sentence(f"{length} since we sat down. This is evening {number(session.game.evening)}"))]
