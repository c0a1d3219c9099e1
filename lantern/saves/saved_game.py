"""A saved game: a row for each step, and a head that undo and redo move."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import json

from engine.command import Command
from engine.dice import Throws
from engine.outcomes import Event
from engine.rules import Result
from grammar.language import Language
from lantern.errors import LanternError
from lantern.games import GAMES
from lantern.saves import schema
from lantern.saves.entries import Entries
from lantern.saves.erasure import Erasure
from lantern.saves.memory import Memory


class NotSaved(LanternError):
    """The file refused a change, and the game is as it was before."""


@dataclass(frozen=True)
class Row:
    command: Command
    events: tuple[Event, ...]
    throws: Throws


class SavedGame:
    """`game` is the state at the head. Change it only inside `transaction`."""

    head: int
    game: Any
    memory: Memory

    def __init__(self, path: Path | None, database: sqlite3.Connection, language: Language[Any]) -> None:
        self.path = path
        self.language = language
        self._rules = language.rules
        self._database = database
        self._entries = Entries(database)

    @classmethod
    def create(cls, path: Path | None, language: Language[Any], first: Result[Any]) -> "SavedGame":
        """With no path, the game is kept in memory."""
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            database = schema.connect(path)
            database.execute("BEGIN IMMEDIATE")
            for statement in schema.TABLES:
                database.execute(statement)
            database.execute("INSERT INTO game VALUES (?, -1, '{}')", (language.rules.name,))
            saved = cls(path, database, language)
            saved.head = -1
            saved.append(first)
            database.execute("COMMIT")
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise LanternError(
                f"A game cannot be saved at {path} ({cause}); choose another place."
            ) from error
        saved._load()
        return saved

    @classmethod
    def open(cls, path: Path) -> "SavedGame":
        if not path.is_file():
            raise LanternError(f"There is no saved game at {path}; check the name.")
        try:
            database = schema.connect(path)
            schema.check(database, path)
            (name,) = database.execute("SELECT rules FROM game").fetchone()
            if name not in GAMES:
                raise LanternError(f"{path} holds a game that this Lantern does not know; update Lantern.")
            saved = cls(path, database, GAMES[name])
            saved._load()
        except (sqlite3.Error, msgspec.MsgspecError, LookupError, TypeError, ValueError) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
                raise schema.foreign(path) from error
            raise LanternError(
                f"{path} is damaged ({error}) and is left untouched; use a copy or another game."
            ) from error
        return saved

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that changes inside, the memory too, is on the disk when this ends, or else none of it."""
        memory = _encode(self.memory)
        try:
            self._database.execute("BEGIN")
            yield
            if _encode(self.memory) != memory:
                self._database.execute("UPDATE game SET memory = ?", (_encode(self.memory),))
            self._database.execute("COMMIT")
        except BaseException as error:
            self._database.rollback()
            self._entries.reload()
            self._load()
            if isinstance(error, sqlite3.Error):
                raise NotSaved(str(error)) from error
            raise

    def append(self, result: Result[Any]) -> None:
        """A new step after the head, in place of any that were undone."""
        state = msgspec.to_builtins(result.game)
        for name in self._rules.growing:
            state[name] = self._entries.store(state[name])
        row = map(_encode, (result.command, result.events, result.throws, state))
        self._database.execute("DELETE FROM steps WHERE number > ?", (self.head,))
        self._database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (self.head + 1, *row))
        self._set_head(self.head + 1, result.game)

    def move_head(self, number: int) -> None:
        self._set_head(number, self.state_after(number))

    def state_after(self, number: int) -> Any:
        (stored,) = self._database.execute("SELECT state FROM steps WHERE number = ?", (number,)).fetchone()
        state = json.decode(stored)
        for name in self._rules.growing:
            state[name] = self._entries.load(state[name])
        return msgspec.convert(state, self._rules.state_type)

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

    @property
    def last(self) -> Row:
        row = self.row(self.head)
        assert row
        return row

    def rows(self, newest_first: bool = False) -> Iterator[Row]:
        """The steps that stand, without those undone."""
        numbers = range(self.head + 1)
        return filter(None, map(self.row, reversed(numbers) if newest_first else numbers))

    def erase(self, detail: str) -> bool:
        """Take a dictated detail out of every step, undone ones too. False if it stood nowhere."""
        erasure = Erasure(detail, self._rules.dictated)
        self._entries.rewrite(erasure.entry)
        for number, *stored in self._database.execute(
            "SELECT number, command, events, state FROM steps"
        ).fetchall():
            erased = [_encode(erasure.within(json.decode(column))) for column in stored]
            if erased != stored:
                update = "UPDATE steps SET command = ?, events = ?, state = ? WHERE number = ?"
                self._database.execute(update, (*erased, number))
        self.game = self.state_after(self.head)
        return erasure.found

    def _set_head(self, number: int, game: Any) -> None:
        self._database.execute("UPDATE game SET head = ?", (number,))
        self.head, self.game = number, game

    def _load(self) -> None:
        self.head, memory = self._database.execute("SELECT head, memory FROM game").fetchone()
        self.memory = json.decode(memory, type=Memory)
        self.game = self.state_after(self.head)


def _encode(value: object) -> str:
    return json.encode(value).decode()
