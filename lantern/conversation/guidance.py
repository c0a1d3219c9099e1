"""Commands that only tell: bearings, look-ups, notes and names."""

from dataclasses import replace

from engine.command import Command
from grammar.english import PRONOUNS, counted, listed, quoted
from grammar.lines import Line, Lines, page
from lantern.conversation.sitting import Sitting


def repeat(sitting: Sitting, _: Command) -> Lines:
    return [replace(line, mode="terse", dice=False) for line in sitting.last_said]


def where_are_we(sitting: Sitting, _: Command) -> Lines:
    return [Line("Paused." * sitting.paused), Line(sitting.language.where(sitting.game))]


def what_can_i_say(sitting: Sitting, _: Command) -> Lines:
    return [Line(f"Say {quoted('carry on')} to play again.") if sitting.paused else sitting.suggest(3)]


def recap(sitting: Sitting, _: Command) -> Lines:
    return [Line(sitting.language.recap(sitting.game))]


def tutorial(sitting: Sitting, command: Command) -> Lines:
    return sitting.language.book.teach(command)


def look_up(sitting: Sitting, command: Command) -> Lines:
    return sitting.language.book.look_up(command)


def list_notes(sitting: Sitting, command: Command) -> Lines:
    return page(counted(len(sitting.game.notes), "note"), sitting.game.notes, command)


def list_excluded(sitting: Sitting, command: Command) -> Lines:
    return page(counted(len(sitting.game.excluded), "excluded topic"), sitting.game.excluded, command)


def list_phrases(sitting: Sitting, command: Command) -> Lines:
    lessons = [sitting.language.lesson(phrase.text, phrase.command) for phrase in sitting.game.phrases]
    lessons += [f"{quoted(nickname)} means {name}" for nickname, name in sitting.game.nicknames.items()]
    return page(counted(len(lessons), "taught phrase"), lessons, command)


def spell(sitting: Sitting, command: Command) -> Lines:
    name = command.slots["name"]
    words = (", ".join(word.upper()) for word in name.split())
    return [Line(f"{name}: {'; then '.join(words)}.")]


def who_is(sitting: Sitting, command: Command) -> Lines:
    game, name = sitting.game, command.slots["name"]
    yield Line(sitting.language.who_is(game, name))
    if nicknames := [nickname for nickname, owner in game.nicknames.items() if owner == name]:
        yield Line(f"Also called {listed(nicknames)}.")
    if name in game.pronouns:
        yield Line(f"Pronouns: {listed(PRONOUNS[game.pronouns[name]][:2])}.")
