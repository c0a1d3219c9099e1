"""Each format has a sample game of each kind, and a list of the stored classes that it added or changed.

The list gives each class's fields, with a ? on those that have a default.
"""

import json
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path
from unittest.mock import ANY

import msgspec
import pytest
from msgspec import inspect

from engine.command import Command
from lantern.games import GAMES
from lantern.saves.memory import Memory
from lantern.saves.saved_game import SavedGame
from lantern.saves.schema import FORMAT_VERSION
from tests.support.room import exported, stored
from tests.support.table import Table

VERSIONS = range(1, FORMAT_VERSION + 1)


def stored_classes():
    """By game and class name, each field's possible types."""
    classes = {}

    def types(kind, game):
        match kind:
            case inspect.StructType():
                name = kind.tag or kind.cls.__name__
                if (key := f"{game}/{name}") not in classes:
                    fields = classes[key] = {}
                    for field in kind.fields:
                        fields[field.encode_name + "?" * (not field.required)] = types(field.type, game)
                return {name}
            case inspect.UnionType():
                return set().union(*(types(each, game) for each in kind.types))
            case inspect.LiteralType():
                return set(map(repr, kind.values))
            case inspect.EnumType():
                return {repr(member.value) for member in kind.cls}
            case inspect.CollectionType():
                return {f"[{item}...]" for item in types(kind.item_type, game)}
            case inspect.TupleType():
                rows = product(*(types(item, game) for item in kind.item_types))
                return {f"[{','.join(row)}]" for row in rows}
            case inspect.DictType():
                pairs = product(types(kind.key_type, game), types(kind.value_type, game))
                return {f"{{{key}:{value}}}" for key, value in pairs}
        return {type(kind).__name__.removesuffix("Type").lower()}

    roots = {game: (each.rules.state_type, *each.rules.all_event_types) for game, each in GAMES.items()}
    for game, kinds in {"all": (Command, Memory), **roots}.items():
        for kind in inspect.multi_type_info(kinds):
            types(kind, game)
    return classes


@pytest.mark.parametrize("version", VERSIONS)
def test_whatever_a_format_stored_can_still_be_read(version):
    classes = stored_classes()
    for line in Path(__file__).with_name(f"format-{version}.txt").read_text(encoding="utf-8").splitlines():
        name, *fields = line.split("; ")
        assert name in classes, f"{name} is gone"
        then, now = dict(field.split("=", 1) for field in fields), classes[name]
        for field, types in then.items():
            kept = now.get(field) or now.get(f"{field}?", set())
            assert set(types.split("|")) <= kept, f"{name}.{field} is gone, or takes less than it did"
        for field in now.keys() - then.keys():
            assert field.endswith("?"), f"{name}.{field} needs a default"


def sample(folder, version, game):
    script = Path(__file__).with_name(f"format-{version}-{game}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(path := folder / "game.lantern")) as database:
        database.executescript(script)
    return path


def query(path, text):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(text).fetchall()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", VERSIONS)
def test_a_sample_opens_whole_undoes_and_plays_on(tmp_path, version, game):
    table = Table.opened(save=sample(tmp_path, version, game))
    saved = table.session.saved
    assert table.reply.say.startswith("Café Noir") and table.reply.asking and saved.head >= 10
    for number, events, state in query(saved.path, "SELECT number, events, state FROM steps"):
        lists = dict.fromkeys(saved.language.rules.growing, ANY)
        assert holds(saved.state_after(number), unfolded(saved.path, json.loads(state)) | lists)
        assert holds(saved.step(number).events, json.loads(events))
    text = exported(table)
    assert "the well is dry" in text and "Chronicle, evening two" in text and "worms" not in text
    last = saved.game
    assert "Redone" in table.say("cancel", "redo")
    table.say("undo ninety steps")
    assert (saved.head, saved.game.notes) == (0, [])
    while saved.game != last:
        assert "Redone" in table.say("redo")
    table.say("take a note we play on")
    table.restart()
    assert table.session.game.notes[: len(last.notes)] == last.notes and "we play on" in exported(table)


@pytest.mark.parametrize("game", GAMES)
def test_format_one_is_upgraded_by_its_first_step_and_keeps_every_old_one(tmp_path, game):
    path = sample(tmp_path, 1, game)
    with closing(SavedGame.open(path)) as old:
        steps = [(old.state_after(number), old.step(number)) for number in range(old.head + 1)]
    table = Table.opened(save=path)
    table.say("cancel", "where are we")
    assert query(path, "PRAGMA user_version") == [(1,)]
    table.say("roll two d six")
    table.restart()
    saved = table.session.saved
    assert query(path, "PRAGMA user_version") == [(FORMAT_VERSION,)]
    assert [(saved.state_after(number), saved.step(number)) for number in range(saved.head)] == steps


@pytest.mark.parametrize("game", GAMES)
def test_the_x_card_finds_and_erases_what_format_one_kept(tmp_path, game):
    table = Table.opened(save=sample(tmp_path, 1, game))
    assert "note" in table.say("X card") and b'"undone"' in stored(table)
    table.say("yes", "erase the well is dry", "yes")
    assert b'"undone"' not in stored(table) and b"well is dry" not in stored(table)


def unfolded(path, value):
    """As docs/saved-games.md describes it, and with none of Lantern's code."""
    match value:
        case {"\t": id}:
            return unfolded(path, json.loads(query(path, f"SELECT text FROM parts WHERE id = {id}")[0][0]))
        case {"\n": runs}:
            return [item for run in runs for item in unfolded(path, run)]
        case dict():
            return {key: unfolded(path, item) for key, item in value.items()}
        case list():
            return [unfolded(path, item) for item in value]
    return value


def holds(loaded, stored):
    """Whether all that was stored was loaded. A later Lantern may add fields."""
    if not isinstance(loaded, dict | list | str | int | float | None):
        loaded = json.loads(msgspec.json.encode(loaded))
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return stored == loaded
