"""The names that can be said in a move, and sense made of those that were only dictated."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.city_of_mist.moves import machine, naming, tags
from engine.city_of_mist.state import Game
from engine.command import Command
from engine.state import find
from grammar.data import read
from grammar.english import number
from grammar.english.sounds import likely
from grammar.scope import Name, Prominence

_KINDS = read(Path(__file__).with_name("statuses.yaml"))
_INTENTS = frozenset(move.intent for move in machine.MOVES)
_TIERS = {word: tier for tier in range(10) for word in (str(tier), number(tier))}
_AGAINST = re.compile(r"\b(?:but )?(?:against|despite|(?:hindered|impeded) by)\b", re.IGNORECASE)
_AGAINST_IT = re.compile(
    r"\b((?:(?!\b(?:and|with|but)\b)[^,;])+) against (?:it|me|her|him|them)$", re.IGNORECASE
)
_BETWEEN = re.compile(r"[,;]|\b(?:and|with|using|but)\b", re.IGNORECASE)
_LEADING = re.compile(
    r"^(?:(?:a|an|the|my|her|his|their|our|tag|tags|status|weakness|of)\s+)+", re.IGNORECASE
)
_TIERED = re.compile(rf"(.+?)(?: at)?(?: tier| level)?[ -]({'|'.join(_TIERS)})", re.IGNORECASE)
# A status with one of these in its name is more likely another command, worded in a new way.
_GAME_WORDS = re.compile(
    r"\b(?:attention|fade|crack|clues?|juice|build.?up|help|points?|power|plus|minus|spotlight|tags?|risk|"
    r"theme|improvement|flashback|montage|roll|dice)\b"
)
_SUM = re.compile(r"\b(?:power|plus|minus)$", re.IGNORECASE)


def names(game: Game) -> Iterator[Name]:
    """`tags` is the list that repeats, and it holds statuses too."""
    held = [status for each in game.characters for status in each.statuses]
    held += [status for _, status in game.screen.known_statuses()]
    written = {each.name.casefold(): each.name for each in tags.everywhere(game)}
    statuses = {status.name.casefold(): status.name for status in held}
    for kind, found in (("tag", written), ("status", statuses), ("tags", statuses | written)):
        yield from (Name(kind, name, name, Prominence.RECENT) for name in found.values())


def kind_of(status: str) -> str | None:
    """Whether it is among the harms or the boons, if its words tell."""
    return next((kind for kind, words in _KINDS.items() if set(words) & set(status.lower().split())), None)


def complete(game: Game, command: Command) -> Command:
    if command.intent not in _INTENTS:
        return command
    slots = dict(command.slots)
    for slot in ("status", "other_status"):
        if slot in slots:
            slots[slot] = _bare(slots[slot]).lower()
    if command.intent == "give_status" and _GAME_WORDS.search(slots.get("status", "")):
        slots["doubtful"] = True
    if command.intent == "make_move":
        _gather(slots)
        known = [name.value for name in names(game) if name.list == "tags"]
        if strange := [each.name for each in naming.read(slots) if not find(each.name, known)]:
            slots["likely"] = [[said, *likely(said, known)] for said in strange]
    elif "unknown" in slots:
        # An answer to "which tag?" has replaced it.
        dictated = _bare(slots.pop("unknown"))
        slots.setdefault("tags", [dictated])
    return Command(command.intent, slots)


def _gather(slots: dict[str, Any]) -> None:
    """An answer, a correction or dictation joins the lists of what helps and what impedes."""
    helping, hindering = slots.pop("also", []), slots.pop("also_against", [])
    hindering = [*hindering, *(slots.pop(slot) for slot in ("impeding", "impeding_tier") if slot in slots)]
    answer = slots.pop("invoking", None)
    if isinstance(answer, int):
        slots["power"] = answer
    elif isinstance(answer, list):
        turn = answer.index("against") if "against" in answer else len(answer)
        slots["tags"], hindering = answer[:turn], [*hindering, *answer[turn + 1 :]]
    for text in filter(None, (answer if isinstance(answer, str) else "", slots.pop("unknown", ""))):
        first, *rest = _AGAINST.split(_AGAINST_IT.sub(r", against \1", text))
        helping, hindering = [*helping, *_entries(first)], [*hindering, *_entries(", ".join(rest))]
    hindering = [*hindering, *_entries(slots.pop("unknown_against", ""))]
    for slot, more in (("tags", helping), ("hindering", hindering)):
        if more:
            slots[slot] = [*(slots.get(slot) or ()), *more]
    if harms := [each.name for each in naming.read(slots) if kind_of(each.name) == "harms"]:
        slots["harms"] = harms


def _entries(text: str) -> list[str | int]:
    found: list[str | int] = []
    for part in filter(None, map(_bare, _BETWEEN.split(text))):
        tiered = _TIERED.fullmatch(part)
        found += [tiered[1], _TIERS[tiered[2].lower()]] if tiered and not _SUM.search(tiered[1]) else [part]
    return found


def _bare(text: str) -> str:
    return _LEADING.sub("", text.strip())
