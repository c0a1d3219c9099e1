"""Whether words bring in a minor character or a place, or only say something of one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.command import YES_NO, Command
from grammar.english.finding import Words
from grammar.english.kinds import SMALL_WORDS, TITLES
from grammar.table import introductions
from grammar.table.asking import names_among, telling
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision, Stakes, decide, plainly
from lantern.understanding.heard import Heard

# The most telling words of a bare wish to add someone.
_ORDER_WORDS = 5


def introduction(session: Session, heard: Heard, screened: bool) -> Decision | None:
    """One that the examples did not see."""
    awaited = session.question and session.question.kind != YES_NO
    if heard.commands or awaited or not is_new(session, slots := introductions.stated(heard.text)):
        return None
    meant = plainly(Command("introduce", introductions.in_full(slots, heard.text)), heard.text, Stakes.SLIGHT)
    named = introductions.stated(heard.text, plainly=True)
    return meant if named and not screened else meant.doubting("unbidden")


def is_new(session: Session, introduced: Mapping[str, Any]) -> bool:
    name = introduced.get("text", "")
    known = any(Words(name).are_in(each) for each in session.known.people())
    return bool(name and not known and session.language.uncommon(session.known, name))


def is_remark(session: Session, heard: Heard) -> bool:
    """Whoever tells Lantern something about a minor character or a place most likely wants it kept."""
    known = [extra.name for extra in session.game.extras]
    in_part = names_among(*known) & names_among(heard.text) - TITLES - SMALL_WORDS
    named = in_part or any(Words(name).are_in(heard.text) for name in known)
    # To say who someone is does not ask it.
    telling_who = introductions.stated(heard.text) and all(each.intent == "who_is" for each in heard.commands)
    return bool(named and not session.question and (telling_who or not heard.commands))


def mended(session: Session, meant: Decision, sentence: str) -> Decision | None:
    """An introduction that brings no new name is a note."""
    whole = sentence.rstrip(". ") if len(meant.commands) == 1 else ""
    commands = tuple(
        _named_or_noted(session, each, whole) if each.intent == "introduce" else each
        for each in meant.commands
    )
    if commands == meant.commands:
        return None
    decision = decide([replace(meant.best, commands=commands, evidence={"word_for_word": 1})])
    return decision if meant.sure else decision.doubting("unbidden")


def _named_or_noted(session: Session, command: Command, whole: str) -> Command:
    """`whole` is its sentence, if it has one to itself."""
    if whole and introductions.is_no_name(command.slots.get("text", "")):
        command = Command(command.intent, introductions.in_full(command.slots, whole))
    name = command.slots.get("text", "")
    # As "Una is his wife" is, once there is an Una Marsh.
    of_another = name and whole.startswith(name) and not session.game.extra(name)
    known = of_another and any(Words(name).are_in(each.name) for each in session.game.extras)
    nameless = not name and len(telling(whole)) > _ORDER_WORDS
    if introductions.is_no_name(name) or nameless or known:
        return Command("take_note", {"text": whole or name})
    return command
