"""A Clue's question and answer, where nobody has asked for them to be kept."""

import re
from collections.abc import Sequence

from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.table.asking import asks

_SPENT = re.compile(r"(?i)\bclue\b")
_AFTER_A_PAUSE = re.compile(r"[,.:;] +(?!(?:can|could|may|would) (?:i|we|you)\b|please\b)(\S+ \S+ .+)", re.I)


def in_full(command: Command, sentences: Sequence[str]) -> Command:
    """A question may follow the spending in the same breath."""
    said = next((_SPENT.split(each, 1)[1] for each in sentences if _SPENT.search(each)), "")
    rest = _AFTER_A_PAUSE.match(said)
    if _spends(command) and {"question", "answer"}.isdisjoint(command.slots) and rest and asks(rest[1]):
        return command.with_slots(question=rest[1].rstrip(".?! "))
    return command


def sequel(game: Game, last: Command, text: str) -> Command | None:
    inquiry, words = game.action.inquiry, text.rstrip(".?! ")
    if not inquiry or not (last.intent == "note_clue" or _spends(last)):
        return None
    if not asks(text):
        return None if inquiry.answer else Command("note_clue", {"answer": words})
    unasked = inquiry.spare or not (inquiry.question or inquiry.answer)
    return Command("note_clue", {"question": words}) if unasked else None


def _spends(command: Command) -> bool:
    return command.intent == "spend_resource" and command.slots.get("resource") == "clues"
