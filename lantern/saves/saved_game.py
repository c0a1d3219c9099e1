"""A saved game: a row for each step, and a head that undo and redo move."""

import sqlite3
from collections.abc import Callable, Iterator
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
from lantern.games import GAMES
from lantern.saves import schema
from lantern.saves.entries import Entries
from lantern.saves.erasure import Erasure
from lantern.saves.file import GameFile, snapshot
from lantern.saves.memory import Memory
from lantern.saves.troubles import Damaged, NotSaved, Unusable, cause_of, reading


@dataclass(frozen=True)
class Row:
    command: Command
    events: tuple[Event, ...]
    throws: Throws


class SavedGame:
    """`game` is the state at the head. Change it only inside `transaction`."""

    language: Language[Any]
    head: int
    game: Any
    memory: Memory

    def __init__(self, path: Path | None, database: sqlite3.Connection, file: GameFile | None = None) -> None:
        self.path = path
        # Why the last transaction could not keep its memory, which is then written with the next.
        self.lapse: str | None = None
        self._file = file
        self._database = database
        self._stored_memory = ""
        self._erased = False
        self._failed = bool(file and file.obstacle)
        with ExitStack() as on_failure:
            on_failure.callback(database.close)
            self._load(database)
            on_failure.pop_all()

    @classmethod
    def create(cls, path: Path | None, language: Language[Any], first: Result[Any]) -> "SavedGame":
        """It overwrites nothing. With no path, the game is kept in memory."""

        def fill(database: sqlite3.Connection) -> None:
            database.execute("BEGIN")
            for statement in schema.TABLES:
                database.execute(statement)
            database.execute("INSERT INTO game VALUES (?, 0, '{}')", (language.rules.name,))
            _insert(database, Entries(database), language, 0, first)
            database.execute("COMMIT")

        if path:
            return cls.take(path, fill)
        fill(database := schema.connect(None))
        return cls(None, database)

    @classmethod
    def take(cls, path: Path, fill: Callable[[sqlite3.Connection], None] | None = None) -> "SavedGame":
        """To play. No other Lantern can take the game until this one is closed."""
        file = GameFile(path)
        with ExitStack() as on_failure:
            on_failure.callback(file.release)
            if fill:
                file.create(fill)
            saved = cls(file.path, file.connect(), file)
            on_failure.pop_all()
        return saved

    @classmethod
    def open(cls, path: Path) -> "SavedGame":
        """To read, even while it is played. Nothing done to it reaches the file."""
        return cls(path, snapshot(path))

    def close(self) -> None:
        self._database.close()
        if self._file:
            self._file.release()

    def obstacle(self) -> str | None:
        """Why a step could not be written now, if it could not. The file stays as it is."""
        try:
            self._database.execute("BEGIN")
            self._database.execute("UPDATE game SET head = head + 1")
        except sqlite3.Error as error:
            return self._fail(error)
        self._database.rollback()
        return None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that changes inside is on the disk when this ends, or else none of it: NotSaved.

        A change to the memory alone is kept even so, or a full disk would silence the X card.
        """
        if self._failed:
            self._recover()
        head, game, memory = self.head, self.game, _encode(self.memory)
        changes, only_memory = self._database.total_changes, False
        self._erased, self.lapse = False, None
        try:
            self._database.execute("BEGIN")
            yield
            only_memory = self._database.total_changes == changes
            if (remembered := _encode(self.memory)) != self._stored_memory:
                self._write_memory()
            self._database.execute("COMMIT")
            self._stored_memory = remembered
        except BaseException as error:
            cause = self._fail(error)
            if only_memory and isinstance(error, sqlite3.Error):
                self.lapse = cause
                return
            self.head, self.game, self.memory = head, game, json.decode(memory, type=Memory)
            if isinstance(error, sqlite3.Error | Unusable):
                raise NotSaved(cause) from error
            raise
        if self._erased:
            # Pages that SQLite has rearranged can keep scraps that secure_delete does not reach.
            with suppress(sqlite3.Error):
                self._database.execute("VACUUM")

    def rename(self, name: str) -> None:
        self.memory.name = name
        self._write_memory()

    def append(self, result: Result[Any]) -> None:
        """A new step after the head, in place of any that were undone."""
        self._database.execute("DELETE FROM steps WHERE number > ?", (self.head,))
        _insert(self._database, self._entries, self.language, self.head + 1, result)
        self._set_head(self.head + 1, result.game)

    def move_head(self, number: int) -> None:
        self._set_head(number, self.state_after(number))

    def state_after(self, number: int) -> Any:
        return _state(self.path, self._database, self._entries, self.language, number)

    def row(self, number: int) -> Row | None:
        query = "SELECT command, events, throws FROM steps WHERE number = ?"
        with reading(self.path):
            if (found := self._database.execute(query, (number,)).fetchone()) is None:
                return None
            command, events, throws = found
            return Row(
                json.decode(command, type=Command),
                self.language.rules.read_events(json.decode(events)),
                json.decode(throws, type=Throws),
            )

    def step(self, number: int) -> Row:
        """A row that must be there."""
        if (row := self.row(number)) is None:
            raise Damaged(self.path)
        return row

    @property
    def last(self) -> Row:
        return self.step(self.head)

    def rows(self, newest_first: bool = False) -> Iterator[Row]:
        """The steps that stand, without those undone."""
        numbers = range(self.head + 1)
        return filter(None, map(self.row, reversed(numbers) if newest_first else numbers))

    def erase(self, detail: str) -> bool:
        """Take a dictated detail out of every step, undone ones too. False if it stood nowhere."""
        erasure = Erasure(detail, self.language.rules.dictated)
        growing = self.language.rules.growing
        stored = self._database.execute("SELECT number, command, events, state FROM steps ORDER BY number")
        with reading(self.path):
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

    def _write_memory(self) -> None:
        self._database.execute("UPDATE game SET memory = ?", (_encode(self.memory),))

    def _load(self, database: sqlite3.Connection) -> None:
        """If the game cannot be read, nothing here changes."""
        with reading(self.path):
            name, head, stored = database.execute("SELECT rules, head, memory FROM game").fetchone()
            if name not in GAMES:
                message = f"{self.path} holds a game that this Lantern does not know; update Lantern."
                raise Unusable(message, "it needs a newer Lantern")
            memory, entries = json.decode(stored, type=Memory), Entries(database)
            self.game = _state(self.path, database, entries, GAMES[name], head)
        self.language, self.head, self._database, self._entries = GAMES[name], head, database, entries
        if _encode(memory) != self._stored_memory:
            self.memory, self._stored_memory = memory, _encode(memory)

    def _fail(self, error: BaseException) -> str:
        with suppress(sqlite3.Error):
            self._database.rollback()
        self._failed, self._entries = True, Entries(self._database)
        return (self._file and self._file.obstacle) or cause_of(error)

    def _recover(self) -> None:
        """Connect afresh: SQLite never notices that a file has become writable, or has been put back."""
        if self._file is None:
            return
        with ExitStack() as closing:
            old = self._database
            try:
                new = self._file.connect()
                closing.callback(lambda: (old if self._database is new else new).close())
                self._load(new)
                self._failed = bool(self._file.obstacle)
            except Unusable as error:
                self._file.obstacle = self._file.obstacle or error.cause
                old.execute("PRAGMA query_only = ON")


def _insert(
    database: sqlite3.Connection, entries: Entries, language: Language[Any], number: int, result: Result[Any]
) -> None:
    state = msgspec.to_builtins(result.game)
    for name in language.rules.growing:
        state[name] = entries.store(name, state[name])
    row = map(_encode, (result.command, result.events, result.throws, state))
    database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (number, *row))


def _state(
    path: Path | None, database: sqlite3.Connection, entries: Entries, language: Language[Any], number: int
) -> Any:
    with reading(path):
        (stored,) = database.execute("SELECT state FROM steps WHERE number = ?", (number,)).fetchone()
        state = json.decode(stored)
        for name in language.rules.growing:
            state[name] = entries.load(name, state[name])
        return msgspec.convert(state, language.rules.state_type)


def _encode(value: object) -> str:
    return json.encode(value).decode()
