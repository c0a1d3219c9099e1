"""Commands that only tell: bearings, look-ups, notes and names."""

from dataclasses import replace

from engine.command import Command
from engine.outcomes import Refusal
from grammar.audience import Audience, Source
from grammar.english import PRONOUNS, counted, listed, quoted, sentence
from grammar.lines import Line, Lines, page
from grammar.table.story import introduction
from lantern.conversation import reminiscing
from lantern.conversation.session import Session


def repeat(session: Session, _: Command) -> Lines:
    return _again(session.last_said)


def repeat_earlier(session: Session, _: Command) -> Lines:
    if session.gone_back + 2 > len(session.replies):
        return [Line("I remember nothing before that.")]
    session.gone_back += 1
    return [Line("Before that, I said:"), *_again(session.replies[-1 - session.gone_back])]


def _again(lines: Lines) -> Lines:
    """Timed lines were for their moment, so each gives only what it says `again`."""
    untimed = (replace(line, text=line.again, lasts=0.0) if line.lasts else line for line in lines)
    return [replace(line, mode="terse", dice=False) for line in untimed]


def where_are_we(session: Session, _: Command) -> Lines:
    yield Line("Paused." * session.paused)
    yield Line(session.language.where(session.seen))
    if (scene := session.story.chronicle.scene) and scene.text:
        yield Line(sentence(f"The scene: {scene.text}"), "normal")


def what_can_i_say(session: Session, _: Command) -> Lines:
    return [Line(f"Say {quoted('carry on')} to play again.") if session.paused else session.suggest(3)]


def tutorial(session: Session, command: Command) -> Lines:
    return session.language.book.teach(command)


def look_up(session: Session, command: Command) -> Lines:
    return session.language.book.answer(
        command
        if "topic" in command.slots
        else Command(command.intent, session.sayable(command.slots, command)),
        session.words,
    )


def list_notes(session: Session, command: Command) -> Lines:
    game = session.game
    if session.source is not Source.TERMINAL or not game.private_notes:
        return page(counted(len(game.notes), "note"), game.notes, command)
    notes = [*game.notes, *game.private_notes]
    (own,) = page(counted(len(notes), "note"), notes, command)
    return [replace(own, to=Audience.TERMINAL), Line("The notes are on the MC's terminal.", to=Audience.ROOM)]


def list_excluded(session: Session, command: Command) -> Lines:
    return page(counted(len(session.game.excluded), "excluded topic"), session.game.excluded, command)


def list_phrases(session: Session, command: Command) -> Lines:
    lessons = [session.language.lesson(phrase.text, phrase.command) for phrase in session.game.phrases]
    lessons += [f"{quoted(nickname)} means {name}" for nickname, name in session.game.nicknames.items()]
    return page(counted(len(lessons), "taught phrase"), lessons, command)


def spell(session: Session, command: Command) -> Lines:
    name = command.slots["name"]
    words = (", ".join(word.upper()) for word in name.split())
    return [Line(f"{name}: {'; then '.join(words)}.")]


def who_is(session: Session, command: Command) -> Lines:
    game, name = session.known, command.slots["name"]
    extra = game.extra(name)
    told = [sentence(introduction(extra)) if extra else "", session.language.who_is(game, name)]
    yield Line(" ".join(filter(None, told)) or session.language.refuse(Refusal("unknown_name", name=name)))
    if nicknames := [nickname for nickname, owner in game.nicknames.items() if owner == name]:
        yield Line(f"Also called {listed(nicknames)}.")
    if name in game.pronouns:
        yield Line(f"Pronouns: {listed(PRONOUNS[game.pronouns[name]][:2])}.")
    yield from reminiscing.latest_on(session, name)
