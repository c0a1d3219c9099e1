"""A saved game: a row for each step, and a head that undo and redo move."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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


class Damaged(LanternError):
    def __init__(self, path: Path | None, cause: object) -> None:
        super().__init__(f"{path} is damaged ({cause}) and is left untouched; use a copy or another game.")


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
    _version: int | None

    def __init__(self, path: Path | None, database: sqlite3.Connection, language: Language[Any]) -> None:
        self.path = path
        self.language = language
        self._rules = language.rules
        self._database = database
        self._entries = Entries(database)
        self._erased = False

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
        schema.check(path)
        with _reading(path), ExitStack() as on_failure:
            database = schema.connect(path)
            on_failure.callback(database.close)
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise Damaged(path, "some of its pages cannot be read")
            (name,) = database.execute("SELECT rules FROM game").fetchone()
            if name not in GAMES:
                raise LanternError(f"{path} holds a game that this Lantern does not know; update Lantern.")
            saved = cls(path, database, GAMES[name])
            saved._load()
            on_failure.pop_all()
        return saved

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that changes inside, the memory too, is on the disk when this ends, or else none of it."""
        before = self.head, self.game, _encode(self.memory)
        self._erased = False
        try:
            self._database.execute("BEGIN")
            # Another Lantern may have played on in the same file, and its steps must not be overwritten.
            if self._data_version() != self._version:
                self._load()
            memory = _encode(self.memory)
            yield
            if _encode(self.memory) != memory:
                self._database.execute("UPDATE game SET memory = ?", (_encode(self.memory),))
            self._database.execute("COMMIT")
        except BaseException as error:
            self._database.rollback()
            # The file may be unreadable just now, so it is read again only at the next change.
            self.head, self.game = before[:2]
            self.memory, self._version = json.decode(before[2], type=Memory), None
            if isinstance(error, sqlite3.Error | Damaged):
                raise NotSaved("the file is damaged" if isinstance(error, Damaged) else str(error)) from error
            raise
        if self._erased:
            # Pages that SQLite has rearranged can keep scraps that secure_delete does not reach.
            with suppress(sqlite3.Error):
                self._database.execute("VACUUM")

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
        with _reading(self.path):
            query = "SELECT state FROM steps WHERE number = ?"
            state = json.decode(self._database.execute(query, (number,)).fetchone()[0])
            for name in self._rules.growing:
                state[name] = self._entries.load(state[name])
            return msgspec.convert(state, self._rules.state_type)

    def row(self, number: int) -> Row | None:
        query = "SELECT command, events, throws FROM steps WHERE number = ?"
        with _reading(self.path):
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
        growing = self._rules.growing
        stored = self._database.execute("SELECT number, command, events, state FROM steps ORDER BY number")
        with _reading(self.path):
            steps = {number: [json.decode(column) for column in columns] for number, *columns in stored}
        standing = {text for name in growing for text in getattr(self.game, name)}
        erasure.trace([event for _, events, _ in steps.values() for event in events], standing)
        self._entries.rewrite(erasure.entry)
        self._entries.keep_only(state[name] for _, _, state in steps.values() for name in growing)
        for number, columns in steps.items():
            if (erased := erasure.within(columns)) != columns:
                update = "UPDATE steps SET command = ?, events = ?, state = ? WHERE number = ?"
                self._database.execute(update, (*map(_encode, erased), number))
        if erasure.occurs_in(msgspec.to_builtins(self.memory.offer)):
            self.memory.offer = None
        self._erased = True
        self.game = self.state_after(self.head)
        return erasure.found

    def _set_head(self, number: int, game: Any) -> None:
        self._database.execute("UPDATE game SET head = ?", (number,))
        self.head, self.game = number, game

    def _data_version(self) -> int:
        return int(self._database.execute("PRAGMA data_version").fetchone()[0])

    def _load(self) -> None:
        self._version = self._data_version()
        self._entries.reload()
        self.head, memory = self._database.execute("SELECT head, memory FROM game").fetchone()
        self.memory = json.decode(memory, type=Memory)
        self.game = self.state_after(self.head)


@contextmanager
def _reading(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, msgspec.MsgspecError, LookupError, TypeError, ValueError) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
            raise LanternError(f"{path} is in use by another program; close that and try again.") from error
        raise Damaged(path, "part of it cannot be read") from error


def _encode(value: object) -> str:
    return json.encode(value).decode()
