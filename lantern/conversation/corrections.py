"""Mending the last command, as in "no, I said two"."""

from dataclasses import replace

from engine.command import YES_NO, Ask, Command
from engine.dice import REPORTED, Throws
from engine.outcomes import Refusal
from grammar.english import number, sentence
from grammar.lines import Line
from grammar.scope import Scope
from lantern.conversation.session import Session
from lantern.saves.memory import Offer

DICTATED_SLOTS = ("text", "names", "topics")
NUMBER_WORDS = {"count": "{} dice", "sides": "d {}", "plus": "plus {}", "minus": "minus {}"}


def correction(session: Session, command: Command, offer: Offer | None) -> Command | Offer | None:
    """What "no, I said…" comes to: the command of a question just asked, mended, or a replacement step."""
    asked = offer.ask.command if offer and offer.instead else None
    if asked and asked.intent not in session.language.rules.intents:
        asked = None
    last = asked or session.saved.last.command
    whole = whole_command(session, command.slots.get("text", ""), last)
    if whole and (asked or not session.just_played or whole.intent not in session.language.rules.intents):
        return whole
    mended = whole or _mend(session, last, command)
    if mended is None or asked:
        return mended and Command(mended.intent, {k: v for k, v in mended.slots.items() if k != "confirmed"})
    if mended.intent == last.intent and "confirmed" in last.slots:
        mended = mended.with_slots(confirmed=True)
    replacement = Command("replace_last", {"with": mended.intent, **mended.slots})
    if "value" in command.slots and len(_rivals(last, command.slots["value"])) > 1:
        slot = _rivals(last, command.slots["value"])[-1]
        meant = NUMBER_WORDS.get(slot, "{}, for the last number").format(number(command.slots["value"]))
        return Offer(f"Did you mean {meant}?", Ask(YES_NO, replacement), instead=True)
    return replacement


def replace_last(session: Session, command: Command) -> list[Line]:
    """Take the last step back and make another, with the dice that were already thrown."""
    saved, row, before = session.saved, session.saved.last, session.game
    slots = dict(command.slots)
    meant = Command(slots.pop("with"), slots)
    saved.move_head(saved.head - 1)
    same = meant.intent == row.command.intent
    loaded = session.loaded
    session.loaded = list(loaded) if same else [*row.throws.loaded, *loaded]
    try:
        result = session.attempt(meant, row.throws.faces if same else None)
    except Refusal as refusal:
        # Nothing is lost: the old step stands until the new one can be made.
        lines = session.refuse(meant, refusal)
        if offer := session.offer:
            again = Command("replace_last", {"with": meant.intent, **offer.ask.command.slots})
            session.ask_instead(offer.text, Ask(offer.ask.kind, again, offer.ask.slot))
        saved.move_head(saved.head + 1)
        session.loaded = loaded
        return lines
    del session.loaded[: len(result.throws.loaded)]
    if same:
        result = replace(result, throws=Throws(result.throws.faces, row.throws.loaded + result.throws.loaded))
    said = "Corrected." if same else sentence(f"Undone: {session.summary(row.events, before)}")
    return [Line(said), *session.keep(result)]


def whole_command(session: Session, text: str, last: Command) -> Command | None:
    """The words as a command: by themselves, or as the end of the last one, like "with my profession"."""
    language = session.language
    matcher = language.grammar.matcher(
        Scope(language.names(session.game), taught=language.taught(session.game))
    )
    verbs = [example.split()[0] for example in language.grammar.examples(last.intent)[:1]]
    dictated = any(slot in last.slots for slot in DICTATED_SLOTS)
    if text and (match := matcher.understand(text)) and match.sure and not (dictated and match.cost):
        return match.command
    if text and verbs and not dictated and (match := matcher.understand(f"{verbs[0]} {text}")):
        return match.command if match.sure and match.command.intent == last.intent else None
    return None


def _mend(session: Session, last: Command, command: Command) -> Command | None:
    """The last command with one thing changed: a number, a name, dictated words, or reported dice."""
    if last.intent == "new_game":
        return None
    if "value" in command.slots:
        value = command.slots["value"]
        return last.with_slots(**{_rivals(last, value)[-1]: value}) if _numbers(last) else None
    if "text" not in command.slots:
        return last.with_slots(**command.slots) if _threw(session, command) else None
    text = command.slots["text"]
    if slot := next((slot for slot in DICTATED_SLOTS if slot in last.slots), None):
        return last.with_slots(**{slot: text})
    person = next((name for name in session.game.people() if name.casefold() == text.casefold()), None)
    return last.with_slots(**{"player" if "player" in last.slots else "name": person}) if person else None


def _threw(session: Session, command: Command) -> bool:
    return any(slot.removeprefix(REPORTED) in session.saved.last.throws.faces for slot in command.slots)


def _numbers(command: Command) -> list[str]:
    def is_number(value: object) -> bool:
        return type(value) is int or (isinstance(value, list) and len(value) == 1 and type(value[0]) is int)

    return [slot for slot, value in command.slots.items() if is_number(value)]


def _rivals(command: Command, value: int) -> list[str]:
    """The numbers that the new one might replace. Few dice have an unusual number of sides."""
    slots = [slot for slot in _numbers(command) if command.slots[slot] not in (value, [value])]
    usual = [slot for slot in slots if slot != "sides" or value in (8, 10, 12, 20, 100)]
    return usual or slots or _numbers(command)
