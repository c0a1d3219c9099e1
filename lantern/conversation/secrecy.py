"""Keeping the game master's words out of what is said back and shown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from engine.command import Command
from grammar.lines import Line, spoken
from grammar.secrets import found_in, without
from lantern.conversation import corrections, several
from lantern.conversation.session import Session
from lantern.understanding.heard import Heard

UNSHOWN = "something secret"
_LIKELY = 0.1


def may_continue_one(session: Session, command: Command | None) -> bool:
    return bool(session.language.secret and command and command.intent in ("answer", "correct"))


def continues_a_secret(session: Session, command: Command | None) -> bool:
    """Whether the command answers or corrects a secret one. This must be asked before it is carried out."""
    if command is None or not may_continue_one(session, command):
        return False
    about = [session.question.command if session.question else None]
    if command.intent == "correct":
        last = session.saved.last.command
        about += [last, corrections.whole_command(session, command.slots.get("text", ""), last)]
    return any(each and _hides(session, each) for each in about)


def is_secret(session: Session, heard: Heard) -> bool:
    """Words that were not surely understood may be a secret that went wrong."""
    command = heard.command
    likely = [each.commands for share, each in heard.decision.ranked if share >= _LIKELY and not heard.sure]
    if any(_hides(session, each) for commands in (heard.commands, *likely) for each in commands):
        return True
    unclear = command is None or not heard.sure or command.intent == "teach_phrase"
    return unclear and session.language.may_be_secret(session.game, heard.text)


def unspeakable(session: Session, heard: Heard) -> bool:
    return is_secret(session, heard) or continues_a_secret(session, heard.command)


def without_echo(session: Session, commands: Sequence[Command], lines: Sequence[Line]) -> list[Line]:
    """A refusal or a question may quote what was dictated, but not a secret in it."""
    dictated = " ".join(str(value) for command in commands for value in command.slots.values())
    named = session.language.secrets_in(session.game, dictated)
    if named and session.offer:
        session.offer = structs.replace(session.offer, text=without(named, session.offer.text))
    return [replace(line, text=without(named, line.text)) for line in lines]


def shown(session: Session, heard: Heard, lines: Sequence[Line], secret: bool, before: Any) -> Heard:
    """What was heard, fit for any screen. Words that the reply itself says are no secret."""
    if not secret and not is_secret(session, heard):
        named = {
            word for game in (before, session.game) for word in session.language.secrets_in(game, heard.text)
        }
        if len(found_in(named, spoken(lines))) == len(named):
            return heard
    return heard.without_words(UNSHOWN)


def _hides(session: Session, command: Command) -> bool:
    meant = Command(command.slots["with"], command.slots) if command.intent == "replace_last" else command
    return any(session.language.hides(session.game, each) for each in several.parts(meant))
