"""The table of steps: writing one, reading one, and rewriting them all."""

import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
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

    def put(self, number: int, result: Result[Any]) -> None:
        """In place of this step and all after it."""
        schema.upgrade(self._database)
        self._database.execute("DELETE FROM steps WHERE number >= ?", (number,))
        row = map(encode, (result.command, result.events, result.throws, self._stored(result.game)))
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

    def state(self, number: int) -> Any:
        (stored,) = self._database.execute("SELECT state FROM steps WHERE number = ?", (number,)).fetchone()
        return msgspec.convert(self._loaded(stored), self._rules.state_type)

    @property
    def newest(self) -> int:
        """Undone or not."""
        return int(self._database.execute("SELECT max(number) FROM steps").fetchone()[0])

    def everything(self) -> Iterator[tuple[int, list[Any]]]:
        """Each step's number, and its command, events and state as plain data."""
        query = "SELECT number, command, events, state FROM steps ORDER BY number"
        for number, command, events, state in self._database.execute(query).fetchall():
            yield number, [json.decode(command), json.decode(events), self._loaded(state)]

    def rewrite(self, rewritten: Callable[[Any], Any]) -> None:
        """Whatever has been wholly erased leaves each state, by that game's own rules."""
        schema.upgrade(self._database)
        for number, old in self.everything():
            command, events, state = new = list(map(rewritten, old))
            if new != old:
                game = msgspec.convert(state, self._rules.state_type)
                game.forget(is_erased)
                update = "UPDATE steps SET command = ?, events = ?, state = ? WHERE number = ?"
                self._database.execute(update, (*map(encode, (command, events, self._stored(game))), number))
        # Steps that were replaced have left their texts behind, too.
        states = [json.decode(state) for (state,) in self._database.execute("SELECT state FROM steps")]
        self._entries.keep_only(state[name] for state in states for name in self._rules.growing)
        self._parts.keep_only(states)

    def _stored(self, game: Any) -> dict[str, Any]:
        state = msgspec.to_builtins(game)
        for name in self._rules.growing:
            state[name] = self._entries.store(name, state[name])
        return self._parts.fold(state)

    def _loaded(self, stored: str) -> dict[str, Any]:
        state: dict[str, Any] = self._parts.unfold(json.decode(stored))
        for name in self._rules.growing:
            state[name] = self._entries.load(name, state[name])
        return state


def encode(value: object) -> str:
    return json.encode(value).decode()
