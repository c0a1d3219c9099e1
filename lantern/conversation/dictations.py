"""What the table has dictated, wherever it now is: in play, undone, deleted, or never taken."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.command import Command
from engine.outcomes import Event
from lantern.conversation import several
from lantern.saves.erasure import folded, is_erased
from lantern.saves.memory import GAME_NAME, Dictated
from lantern.saves.saved_game import SavedGame
from lantern.saves.steps import Row
from lantern.saves.troubles import Unusable

# Older ones are found in the steps.
_LOGGED = 12


def log(saved: SavedGame, command: Command, events: Sequence[Event] = (), *, private: bool = False) -> None:
    for item in _given(saved, command, events, private):
        earlier = [each for each in saved.memory.dictated if is_same(each, item)]
        others = [each for each in saved.memory.dictated if each not in earlier]
        wordings = [*item.earlier, *(text for each in earlier for text in each.earlier)]
        item = replace(item, earlier=list(dict.fromkeys(wordings)), step=saved.head)
        saved.memory.dictated = [*others, item][-_LOGGED:]


def note_correction(saved: SavedGame, before: Sequence[Dictated]) -> None:
    """After "no, I said…", which leaves no step to show what the first wording was."""
    logged = saved.memory.dictated
    if before and logged and logged[-1].kind == before[-1].kind and not is_same(logged[-1], before[-1]):
        wordings = [*logged[-1].earlier, *before[-1].texts, *before[-1].earlier]
        logged[-1] = replace(logged[-1], earlier=list(dict.fromkeys(wordings)))


def newest_first(saved: SavedGame, private_too: bool) -> Iterator[Dictated]:
    """A wording that was corrected is a part of the item that it became."""
    secret = saved.language.secret
    in_steps = (
        item
        for row in _legible(saved)
        for item in reversed(list(_given(saved, row.command, row.events, row.command.intent in secret)))
    )
    seen: set[tuple[str, str]] = set()
    for item in chain(reversed(saved.memory.dictated), in_steps):
        texts = [text for text in item.texts if not is_erased(text)]
        own = {(item.kind, text) for text in folded(texts)}
        if item.private and not private_too:
            continue
        if not own <= seen:
            yield replace(item, texts=texts)
        seen |= own | {(item.kind, text) for text in superseded(saved, item.kind, item.earlier)}


def rewordings(saved: SavedGame) -> Iterator[Dictated]:
    """The items that corrected an earlier wording, the newest first."""
    in_steps = (item for row in saved.all_rows() for item in _given(saved, row.command, row.events, False))
    return (item for item in chain(reversed(saved.memory.dictated), in_steps) if item.earlier)


def superseded(saved: SavedGame, kind: str, earlier: Sequence[str]) -> set[str]:
    """Those of the wordings that are not in play in their own right, folded."""
    return folded(earlier) - standing(saved, kind) if earlier else set()


def standing(saved: SavedGame, kind: str) -> set[str]:
    """The texts of this kind that are in play, folded."""
    if kind == GAME_NAME:
        return folded([saved.memory.name])
    return folded(text for kinds, text in saved.language.kept.texts(saved.game) if kind in kinds)


def is_same(one: Dictated, other: Dictated) -> bool:
    return one.kind == other.kind and folded(one.texts) == folded(other.texts)


def _legible(saved: SavedGame) -> Iterator[Row]:
    """A damaged file must not silence the X card."""
    with suppress(Unusable):
        yield from saved.all_rows()


def _given(saved: SavedGame, command: Command, events: Iterable[Event], private: bool) -> Iterator[Dictated]:
    kept = saved.language.kept
    told: list[dict[str, Any]] = [msgspec.to_builtins(event) for event in events]
    for part in several.parts(command):
        for kind, texts in kept.given(part.slots.get("with", part.intent), part.slots):
            earlier = [old for event in told for old in kept.reworded(kind, event, texts)]
            yield Dictated(kind, texts, earlier, private or bool(part.slots.get("private")))
    for event in told:
        yield from (Dictated(kind, texts) for kind, texts in kept.given(event["event"], event))
