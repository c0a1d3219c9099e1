"""The table of steps: writing one, reading one, and rewriting them all."""

import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
from msgspec import json

from engine.command import Command
from engine.dice import Throws
from engine.outcomes import Event
from engine.rules import Result, Rules
from lantern.saves import schema
from lantern.saves.entries import Entries
from lantern.saves.erasure import is_erased
from lantern.saves.parts import Parts


@dataclass(frozen=True)
class Row:
    command: Command
    events: tuple[Event, ...]
    throws: Throws


class Steps:
    """It remembers what it has stored, so it must be made afresh after a rollback."""

    def __init__(self, database: sqlite3.Connection, rules: Rules[Any]) -> None:
        self._database, self._rules = database, rules
        self._entries, self._parts = Entries(database), Parts(database)
        self._history: list[tuple[Event, ...]] = []

    def put(self, number: int, result: Result[Any]) -> None:
        """In place of this step and all after it."""
        schema.upgrade(self._database)
        del self._history[number:]
        self._database.execute("DELETE FROM steps WHERE number >= ?", (number,))
        row = map(
            encode,
            (result.command, result.events, result.throws, self._stored(msgspec.to_builtins(result.game))),
        )
        self._database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (number, *row))

    def row(self, number: int) -> Row | None:
        query = "SELECT command, events, throws FROM steps WHERE number = ?"
        if (found := self._database.execute(query, (number,)).fetchone()) is None:
            return None
        command, events, throws = found
        return Row(
            json.decode(command, type=Command),
            self._rules.read_events(json.decode(events)),
            json.decode(throws, type=Throws),
        )

    def history(self, last: int) -> list[tuple[Event, ...]]:
        query = "SELECT events FROM steps WHERE number BETWEEN ? AND ? ORDER BY number"
        for (stored,) in self._database.execute(query, (len(self._history), last)).fetchall():
            self._history.append(self._legible(stored))
        return self._history[: last + 1]

    def _legible(self, stored: str) -> tuple[Event, ...]:
        """Play goes on though an old step is damaged."""
        try:
            return self._rules.read_events(json.decode(stored))
        except (msgspec.MsgspecError, LookupError, TypeError):
            return ()

    def state(self, number: int) -> Any:
        (stored,) = self._database.execute("SELECT state FROM steps WHERE number = ?", (number,)).fetchone()
        return msgspec.convert(self._loaded(json.decode(stored)), self._rules.state_type)

    @property
    def newest(self) -> int:
        """Undone or not."""
        return int(self._database.execute("SELECT max(number) FROM steps").fetchone()[0])

    def everything(self) -> Iterator[list[Any]]:
        """Each step's command, events and state, as plain data."""
        return (step for _, _, step in self._everything())

    def rewrite(self, rewritten: Callable[[Any], Any]) -> None:
        """Whatever has been wholly erased leaves each state, by that game's own rules."""
        schema.upgrade(self._database)
        gone, self._history = cache(is_erased), []
        for number, stored, old in self._everything():
            command, events, state = new = list(map(rewritten, old))
            if new != old:
                game = msgspec.convert(state, self._rules.state_type)
                game.forget(gone)
                changed = {
                    key: value for key, value in msgspec.to_builtins(game).items() if value != old[2].get(key)
                }
                row = map(encode, (command, events, stored | self._stored(changed, "rewritten ")))
                update = "UPDATE steps SET command = ?, events = ?, state = ? WHERE number = ?"
                self._database.execute(update, (*row, number))
        # Steps that were replaced have left their texts behind, too.
        states = [json.decode(state) for (state,) in self._database.execute("SELECT state FROM steps")]
        self._entries.keep_only(state[name] for state in states for name in self._rules.growing)
        self._parts.keep_only(states)

    def _everything(self) -> Iterator[tuple[int, dict[str, Any], list[Any]]]:
        """With its number, and its state as it is stored."""
        query = "SELECT number, command, events, state FROM steps ORDER BY number"
        for number, *columns in self._database.execute(query).fetchall():
            command, events, stored = map(json.decode, columns)
            yield number, stored, [command, events, self._loaded(stored)]

    def _stored(self, fields: dict[str, Any], series: str = "") -> dict[str, Any]:
        """Lists that are stored while others are loaded need a `series`, or each would be stored whole."""
        growing = {
            name: self._entries.store(series + name, fields[name])
            for name in self._rules.growing
            if name in fields
        }
        return self._parts.fold(fields | growing)

    def _loaded(self, stored: dict[str, Any]) -> dict[str, Any]:
        state: dict[str, Any] = self._parts.unfold(stored)
        for name in self._rules.growing:
            state[name] = self._entries.load(name, state[name])
        return state


def encode(value: object) -> str:
    return json.encode(value).decode()
