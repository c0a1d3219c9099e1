"""Mending the last command, as in "no, I said two"."""

import re
from dataclasses import replace

from engine.command import YES_NO, Ask, Command
from engine.dice import REPORTED, Throws
from engine.outcomes import Refusal
from engine.state import find
from grammar.english import number, sentence
from grammar.lines import Line
from grammar.scope import Scope
from lantern.conversation import several
from lantern.conversation.session import Session
from lantern.saves.memory import Offer
from lantern.understanding.decision import decide
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander

DICTATED_SLOTS = ("text", "names", "topics")
# These add to a move's lists, and no sentence of the move itself has them.
_ADDITIONS = frozenset({"also", "also_against"})
_MEANT = re.compile(r"(?i)\b(i|we) meant\b(?! to (say|ask|add|mention|tell)\b)")
NUMBER_WORDS = {
    "count": "{} dice",
    "sides": "d {}",
    "plus": "plus {}",
    "minus": "minus {}",
    "times": "{} times",
    "keep_highest": "keep the highest {}",
    "keep_lowest": "keep the lowest {}",
    "drop_highest": "drop the highest {}",
    "drop_lowest": "drop the lowest {}",
    "at_least": "{} or higher",
    "at_most": "{} or lower",
    "explode_from": "explode from {}",
}


def correction(session: Session, understander: Understander, command: Command) -> Command | Offer | None:
    """What "no, I said…" comes to: the command of a question just asked, mended, or a replacement step."""
    offer, intents = session.offer, session.language.rules.intents
    asked = offer.ask.command if offer and offer.instead and offer.ask.command.intent in intents else None
    *before, last = several.parts(asked or session.saved.last.command)
    whole = whole_command(session, command.slots.get("text", ""), last)
    read, who = session.recent.command, command.slots.get("name") or command.slots.get("text")
    looked_up = (
        read and read.intent in understander.matcher.harmless and whole and whole.intent != last.intent
    )
    if whole and (asked or looked_up or not session.just_played or whole.intent not in intents):
        return whole
    # "No, I meant Jack" after a look-up asks it again.
    if (
        read
        and who
        and read.intent in session.language.answers
        and not asked
        and (again := understander.references.aimed(read, who))
    ):
        return again
    mended = whole or _mend(session, understander, last, command)
    if not mended and before and (earlier := _mend(session, understander, before[-1], command)):
        return _replacement([*before[:-1], earlier, last])
    if mended is None or asked:
        return mended and Command(mended.intent, {k: v for k, v in mended.slots.items() if k != "confirmed"})
    if mended.intent == last.intent and "confirmed" in last.slots:
        mended = mended.with_slots(confirmed=True)
    replacement = _replacement([*before, mended])
    if (
        "value" in command.slots
        and "was" not in command.slots
        and len(_rivals(last, command.slots["value"])) > 1
    ):
        slot = _rivals(last, command.slots["value"])[-1]
        meant = NUMBER_WORDS.get(slot, "{}, for the last number").format(number(command.slots["value"]))
        return Offer(f"Did you mean {meant}?", Ask(YES_NO, replacement), instead=True)
    return replacement


def in_its_place(session: Session, heard: Heard) -> Heard | None:
    """A move after "I meant to" is seldom one more, so Lantern offers it instead of the one just made."""
    language, best = session.language, heard.decision.best
    if not (session.just_played and _MEANT.search(heard.text)) or (session.offer and session.offer.instead):
        return None
    moves = all(
        each.intent in language.rules.intents and each.intent not in language.keeping
        for each in (*heard.commands, session.saved.last.command)
    )
    if not moves or _MEANT.search(str(heard.commands)):
        return None
    instead = replace(best, commands=(_replacement(list(heard.commands)),))
    return heard.meaning(decide([instead], weights=heard.decision.weights))


def _replacement(commands: list[Command]) -> Command:
    meant = several.as_one(commands)
    return Command("replace_last", {"with": meant.intent, **meant.slots})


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
        Scope(language.names(session.known), taught=language.taught(session.game))
    )
    verbs = [example.split()[0] for example in language.grammar.examples(last.intent)[:1]]
    dictated = any(slot in last.slots for slot in DICTATED_SLOTS)
    if not text or ((dictated or find(text, session.game.people())) and not matcher.is_listed(text)):
        return None
    onward = (
        matcher.listed(f"{verbs[0]} {text}") if verbs and not (dictated or matcher.is_listed(text)) else None
    )
    if onward and onward.intent == last.intent:
        if onward.intent != "roll_dice":
            return onward
        # A template passes over the signs of dice notation.
        text = f"{verbs[0]} {text}"
    decision = Understander(matcher).understand(text)
    return (
        decision.command
        if decision.sure and decision.command.intent not in ("correct", "cannot", "hold")
        else None
    )


def _mend(session: Session, understander: Understander, last: Command, command: Command) -> Command | None:
    """The last command with what was said changed: a number, a name, dictated words, or any of its slots."""
    slots = dict(command.slots)
    if last.intent == "new_game" or not slots:
        return None
    if "value" in slots:
        return _renumbered(last, slots["value"], slots.get("was"))
    if text := slots.get("text"):
        if slot := next((slot for slot in DICTATED_SLOTS if slot in last.slots), None):
            return last.with_slots(**{slot: _reworded(last.slots[slot], text, session.words)})
        return understander.references.aimed(last, find(text, session.game.people()) or text)
    mended: Command | None = last
    for who in [slots.pop(slot) for slot in ("name", "danger") if slot in slots]:
        mended = mended and understander.references.aimed(mended, who)
    if mended and (unwanted := slots.pop("without", None)):
        mended = _without(mended, unwanted if isinstance(unwanted, list) else [unwanted])
    fits = (
        _threw(session, command)
        or slots.keys() <= understander.matcher.shapes.slots_of(last.intent) | _ADDITIONS
    )
    return mended.with_slots(**slots) if mended and fits else None


def _reworded(old: object, new: str, sentence: str) -> str:
    """As in "Tuesday, not Thursday", which changes one word of what was dictated."""
    wrong = re.search(r"\bnot (\w[\w' -]*\w)", sentence)
    right = new.removesuffix(wrong[0]).rstrip(", ") if wrong else ""
    if not (wrong and right) or not isinstance(old, str) or len(right.split()) > len(wrong[1].split()) + 1:
        return new
    mended, found = re.subn(rf"(?i)\b{re.escape(wrong[1])}\b", lambda _: right, old, count=1)
    return mended if found else new


def _renumbered(last: Command, value: int, was: int | None) -> Command | None:
    for slot, held in last.slots.items():
        if type(held) is int and held == was:
            return last.with_slots(**{slot: value})
        if isinstance(held, list) and was in held:
            return last.with_slots(**{slot: [*held[: held.index(was)], value, *held[held.index(was) + 1 :]]})
    return last.with_slots(**{_rivals(last, value)[-1]: value}) if _numbers(last) else None


def _without(last: Command, unwanted: list[str]) -> Command | None:
    lists = {slot: held for slot, held in last.slots.items() if isinstance(held, list)}
    mended = last.with_slots(
        **{slot: [each for each in held if each not in unwanted] for slot, held in lists.items()}
    )
    return mended if mended != last else None


def _threw(session: Session, command: Command) -> bool:
    return any(slot.removeprefix(REPORTED) in session.saved.last.throws.faces for slot in command.slots)


def _numbers(command: Command) -> list[str]:
    def is_number(value: object) -> bool:
        return type(value) is int or (isinstance(value, list) and len(value) == 1 and type(value[0]) is int)

    # Among several terms of dice, nobody could tell which number is meant.
    return (
        [] if "more" in command.slots else [slot for slot, value in command.slots.items() if is_number(value)]
    )


def _rivals(command: Command, value: int) -> list[str]:
    """The numbers that the new one might replace. Few dice have an unusual number of sides."""
    slots = [slot for slot in _numbers(command) if command.slots[slot] not in (value, [value])]
    usual = [slot for slot in slots if slot != "sides" or value in (8, 10, 12, 20, 100)]
    return usual or slots or _numbers(command)
