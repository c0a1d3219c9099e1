"""format-1.txt has a line for each stored class: its fields, with a ? on those that have a default."""

from itertools import product
from pathlib import Path

from msgspec import inspect

from engine.command import Command
from lantern.games import GAMES
from lantern.saves.memory import Memory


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


def test_whatever_format_1_stored_can_still_be_read():
    classes = stored_classes()
    for line in Path(__file__).with_name("format-1.txt").read_text(encoding="utf-8").splitlines():
        name, *fields = line.split("; ")
        assert name in classes, f"{name} is gone"
        then, now = dict(field.split("=", 1) for field in fields), classes[name]
        for field, types in then.items():
            kept = now.get(field) or now.get(f"{field}?", set())
            assert set(types.split("|")) <= kept, f"{name}.{field} is gone, or takes less than it did"
        for field in now.keys() - then.keys():
            assert field.endswith("?"), f"{name}.{field} needs a default"
