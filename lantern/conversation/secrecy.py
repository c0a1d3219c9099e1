"""Keeping the game master's words out of what is said back and shown."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from engine.command import Command
from grammar.lines import Line, spoken
from grammar.secrets import found_in, without
from lantern.conversation import corrections
from lantern.conversation.sitting import Sitting
from lantern.hearing.heard import Heard

UNSHOWN = "something secret"


def may_continue_one(sitting: Sitting, command: Command | None) -> bool:
    return bool(sitting.language.secret and command and command.intent in ("answer", "correct"))


def continues_a_secret(sitting: Sitting, command: Command | None) -> bool:
    """Whether the command answers or corrects a secret one. This must be asked before it is carried out."""
    if command is None or not may_continue_one(sitting, command):
        return False
    about = [sitting.question.command if sitting.question else None]
    if command.intent == "correct":
        last = sitting.saved.last.command
        about += [last, corrections.whole_command(sitting, command.slots.get("text", ""), last)]
    return any(each and _hides(sitting, each) for each in about)


def is_secret(sitting: Sitting, heard: Heard) -> bool:
    """Words that were not surely understood may be a secret that went wrong."""
    command = heard.command
    if command and _hides(sitting, command):
        return True
    unclear = command is None or not heard.sure or command.intent == "teach_phrase"
    return unclear and sitting.language.may_be_secret(sitting.game, heard.text)


def unspeakable(sitting: Sitting, heard: Heard) -> bool:
    return is_secret(sitting, heard) or continues_a_secret(sitting, heard.command)


def without_echo(sitting: Sitting, heard: Heard, lines: Sequence[Line]) -> list[Line]:
    """A refusal or a question may quote what was dictated, but not a secret in it."""
    dictated = " ".join(map(str, heard.command.slots.values())) if heard.command else ""
    named = sitting.language.secrets_in(sitting.game, dictated)
    if named and sitting.offer:
        sitting.offer = structs.replace(sitting.offer, text=without(named, sitting.offer.text))
    return [replace(line, text=without(named, line.text)) for line in lines]


def shown(sitting: Sitting, heard: Heard, lines: Sequence[Line], secret: bool) -> Heard:
    """What was heard, fit for any screen. Words that the reply itself says are no secret."""
    if not secret and not is_secret(sitting, heard):
        named = sitting.language.secrets_in(sitting.game, heard.text)
        if len(found_in(named, spoken(lines))) == len(named):
            return heard
    return Heard(UNSHOWN, heard.command and Command(heard.command.intent), heard.sure, heard.woke)


def _hides(sitting: Sitting, command: Command) -> bool:
    meant = Command(command.slots["with"], command.slots) if command.intent == "replace_last" else command
    return sitting.language.hides(sitting.game, meant)
