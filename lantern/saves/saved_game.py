"""A saved game: a row for each step, and a head that undo and redo move."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import json

from engine.outcomes import Event
from engine.rules import Result
from grammar.kept import Kinds
from grammar.language import Language
from lantern.games import GAMES
from lantern.saves import schema, vectors
from lantern.saves.erasure import Erasure
from lantern.saves.file import GameFile, snapshot
from lantern.saves.memory import Memory
from lantern.saves.steps import Row, Steps, encode
from lantern.saves.troubles import Damaged, NotSaved, Unusable, cause_of, reading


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
        # As the last transaction began: whether the file held another game than the one in play,
        # or why it held none.
        self.replaced = False
        self.lost: str | None = None
        self.erasures = 0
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
            Steps(database, language.rules).put(0, first)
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

    @classmethod
    def unlocked(cls, path: Path) -> "SavedGame":
        """To change a copy that belongs to the game in play, whose lock stands for its own."""
        schema.check(path)
        return cls(path, schema.connect_sound(path, writing=True))

    def copy_into(self, database: sqlite3.Connection) -> None:
        self._database.backup(database)

    @property
    def is_intact(self) -> bool:
        """Whether its file still holds it."""
        return not self.lost and not (self._file and self._file.was_touched)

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
        self.replaced = False
        if self._failed or not self.is_intact:
            self._recover()
        head, game, memory = self.head, self.game, encode(self.memory)
        changes, only_memory = self._database.total_changes, False
        self._erased, self.lapse = False, None
        try:
            self._database.execute("BEGIN")
            yield
            only_memory = self._database.total_changes == changes
            if (remembered := encode(self.memory)) != self._stored_memory:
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
        if self._file and self._database.total_changes != changes:
            self._file.note_own_change()

    def rename(self, name: str) -> None:
        self.memory.name = name
        self._write_memory()

    def append(self, result: Result[Any]) -> None:
        """A new step after the head, in place of any that were undone."""
        self._steps.put(self.head + 1, result)
        self._set_head(self.head + 1, result.game)

    def move_head(self, number: int) -> None:
        self._set_head(number, self.state_after(number))

    def state_after(self, number: int) -> Any:
        with reading(self.path):
            return self._steps.state(number)

    def row(self, number: int) -> Row | None:
        with reading(self.path):
            return self._steps.row(number)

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

    def history(self) -> Sequence[tuple[Event, ...]]:
        """The events of each step that stands. It is quick."""
        with reading(self.path):
            return self._steps.history(self.head)

    def vectors(self) -> dict[int, bytes]:
        with reading(self.path):
            return vectors.load(self._database)

    def keep_vectors(self, new: Mapping[int, bytes]) -> None:
        if new:
            vectors.store(self._database, new)

    def all_rows(self) -> Iterator[Row]:
        """Those undone too, the newest first."""
        with reading(self.path):
            return filter(None, map(self.row, range(self._steps.newest, -1, -1)))

    def holds(self, erasure: Erasure) -> bool:
        """Whether the erasure would take anything at all."""
        found = []

        def note(kinds: Kinds, text: str) -> str:
            found.append(erasure.takes(kinds, text))
            return text

        look = self.language.kept.rewriter(note)
        with reading(self.path):
            for step in self._steps.everything():
                look(step)
        return any(found) or self.memory.erased(erasure, self.language.kept) != self.memory

    def erase(self, erasure: Erasure) -> None:
        """From every step, undone ones too, and from the memory."""
        # A file that cannot be written is to say so, before it can be taken for a damaged one.
        self._set_head(self.head, self.game)
        with reading(self.path):
            self._steps.rewrite(self.language.kept.rewriter(erasure.change))
        vectors.drop(self._database)
        self.erasures += 1
        self.memory = self.memory.erased(erasure, self.language.kept)
        self.game, self._erased = self.state_after(self.head), True

    def _set_head(self, number: int, game: Any) -> None:
        self._database.execute("UPDATE game SET head = ?", (number,))
        self.head, self.game = number, game

    def _write_memory(self) -> None:
        self._database.execute("UPDATE game SET memory = ?", (encode(self.memory),))

    def _load(self, database: sqlite3.Connection) -> None:
        """If the game cannot be read, nothing here changes."""
        with reading(self.path):
            name, head, stored = database.execute("SELECT rules, head, memory FROM game").fetchone()
            if name not in GAMES:
                message = f"{self.path} holds a game that this Lantern does not know; update Lantern."
                raise Unusable(message, "it needs a newer Lantern")
            memory, steps = json.decode(stored, type=Memory), Steps(database, GAMES[name].rules)
            self.game = steps.state(head)
        self.language, self.head, self._database, self._steps = GAMES[name], head, database, steps
        if encode(memory) != self._stored_memory:
            self.memory, self._stored_memory = memory, encode(memory)

    def _fail(self, error: BaseException) -> str:
        with suppress(sqlite3.Error):
            self._database.rollback()
        self._failed, self._steps = True, Steps(self._database, self.language.rules)
        return (self._file and self._file.obstacle) or cause_of(error)

    def _recover(self) -> None:
        """Connect afresh: SQLite never notices that a file has become writable, or has been put back."""
        if self._file is None:
            return
        with ExitStack() as closing:
            old, before = self._database, (self.head, self.game)
            try:
                new = self._file.connect()
                closing.callback(lambda: (old if self._database is new else new).close())
                self._load(new)
                self._failed, self.lost = bool(self._file.obstacle), None
                self.replaced = before != (self.head, self.game)
            except Unusable as error:
                self.lost = self._file.obstacle = self._file.obstacle or error.cause
                old.execute("PRAGMA query_only = ON")
