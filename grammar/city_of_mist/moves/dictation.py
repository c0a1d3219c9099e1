"""The names that can be said in a move, and sense made of those that were only dictated."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.city_of_mist.moves import machine, naming, tags
from engine.city_of_mist.state import Game
from engine.command import Command
from engine.state import find
from grammar.city_of_mist.moves import minors
from grammar.data import read
from grammar.dictation import numbered, parts, without
from grammar.english.kinds import ASKING, QUESTION_WORDS
from grammar.english.sounds import likely, stems
from grammar.english.tokens import keys, tokenize
from grammar.scope import Name, Prominence

_KINDS = read(Path(__file__).with_name("statuses.yaml"))
_INTENTS = frozenset(move.intent for move in machine.MOVES)
_OF_STATUSES = frozenset({"give_status", "reduce_status", "set_status", "clear_statuses"})
_ANSWERED = re.compile(r"(?i)[?.,;]* (?:and )?the answer (?:is|was)[:,]? (?:that )?")
_OPENING = QUESTION_WORDS | ASKING
_LEADING = frozenset(keys("a the my her his their our tag tags status weakness of"))
# A status with one of these in its name is more likely another command, worded in a new way.
_GAME_WORDS = stems(
    "attention fade crack clue juice buildup help point power plus minus spotlight tag risk theme "
    "improvement "
    "flashback montage roll dice"
)


def names(game: Game) -> Iterator[Name]:
    """`tags` is the list that repeats, and it holds statuses too."""
    held = [status for each in game.characters for status in each.statuses]
    held += game.others_statuses()
    written = {each.name.casefold(): each.name for each in tags.everywhere(game)}
    statuses = {status.name.casefold(): status.name for status in held}
    for kind, found in (("tag", written), ("status", statuses), ("tags", statuses | written)):
        yield from (Name(kind, name, name, Prominence.RECENT) for name in found.values())
    yield from minors.names(game)


def kind_of(status: str) -> str | None:
    """Whether it is among the harms or the boons, if its words tell."""
    return next((kind for kind, words in _KINDS.items() if set(words) & set(status.lower().split())), None)


def complete(game: Game, command: Command) -> Command:
    if command.intent not in _INTENTS:
        return command
    slots = dict(command.slots)
    if command.intent in _OF_STATUSES and "name" in slots:
        slots["name"] = minors.meant(game, slots["name"])
        if command.intent == "give_status" and not find(slots["name"], game.everyone()):
            # So that the X card can offer the name.
            slots["newcomer"] = slots["name"]
    if "answer" not in slots and (split := _ANSWERED.split(slots.get("question", ""), 1))[1:]:
        slots["question"], slots["answer"] = split
    # It is told after "to ask".
    if (question := slots.get("question")) and not _OPENING.isdisjoint(keys(question)[:1]):
        slots["question"] = question[0].lower() + question[1:]
    if command.intent == "give_status":
        slots |= with_tier(slots, "status")
    for slot in ("status", "other_status"):
        if slot in slots:
            slots[slot] = without(slots[slot], _LEADING).lower()
    if command.intent == "give_status" and _GAME_WORDS & stems(slots.get("status", "")):
        slots["doubtful"] = True
    if command.intent == "spend_resource":
        slots = _spender(game, "name", slots["resource"]) | slots
    elif "juice" in slots and command.intent != "lend_hand":
        slots = _spender(game, "spender", "juice") | slots
    if command.intent == "make_move":
        _late_weakness(game, slots)
        _gather(slots)
        known = [name.value for name in names(game) if name.list == "tags"]
        if strange := [each.name for each in naming.read(slots) if not find(each.name, known)]:
            slots["likely"] = [[said, *likely(said, known)] for said in strange]
    elif "unknown" in slots:
        # An answer to "which tag?" has replaced it.
        dictated = without(slots.pop("unknown"), _LEADING)
        slots.setdefault("tags", [dictated])
    return Command(command.intent, slots)


def with_tier(slots: dict[str, Any], slot: str) -> dict[str, Any]:
    """The answer to "which status?" often brings the tier too."""
    found = numbered(slots[slot]) if slot in slots and "tier" not in slots else []
    return {slot: found[0][0], "tier": found[0][1]} if len(found) == 1 and found[0][1] else {}


def _spender(game: Game, slot: str, resource: str) -> dict[str, Any]:
    """Whoever has none cannot be the one who spends."""
    able = [each.name for each in game.characters if getattr(each, resource)]
    return {slot: able[0]} if len(able) == 1 else {}


def _late_weakness(game: Game, slots: dict[str, Any]) -> None:
    """A Power that was stated before a weakness was invoked cannot have included it."""
    late = list(slots.get("also_against", ()))
    if slots.get("weakness") and "impeding" in slots:
        late.append(slots["impeding"])
        del slots["weakness"]
    if late and game.characters and slots.get("power") is not None:
        mover = slots.get("name") or game.character().name
        named = [each.name for each in naming.read(slots)]
        for name in dict.fromkeys(late):
            if isinstance(name, str) and not find(name, named) and (held := tags.weakness_called(game, name)):
                slots["power"] += -1 if held.owner in (mover, "") else 1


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
        first, *rest = (_entries(part) for part in _sides(text))
        helping, hindering = [*helping, *first], [*hindering, *(entry for part in rest for entry in part)]
    hindering = [*hindering, *_entries(slots.pop("unknown_against", ""))]
    for slot, more in (("tags", helping), ("hindering", hindering)):
        if more:
            slots[slot] = [*(slots.get(slot) or ()), *more]
    if harms := [each.name for each in naming.read(slots) if kind_of(each.name) == "harms"]:
        slots["harms"] = harms


def _sides(text: str) -> list[str]:
    """What helps, then what impedes."""
    turn = next((token for token in tokenize(text) if token.key in ("against", "despite")), None)
    if turn and set(keys(text[turn.end :])) <= {"it", "me", "her", "him", "them", "us"}:
        # In "cold stare, with soaked against her", what impedes comes first.
        *helping, impeding = parts(text[: turn.start], ("and", "but")) or [""]
        return [", ".join(helping), impeding]
    return [text[: turn.start], text[turn.end :]] if turn else [text]


def _entries(text: str) -> list[str | int]:
    found: list[str | int] = []
    for words, tier in (
        each for part in parts(text, ("and", "with", "using", "but")) for each in numbered(part)
    ):
        name = without(words, _LEADING).removesuffix(" tier").removesuffix(" level").removesuffix(" at")
        # "Power two" is no status.
        found += [name] if tier is None else [f"{name} {tier}"] if stems(name) & _GAME_WORDS else [name, tier]
    return found
