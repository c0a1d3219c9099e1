"""Reading the YAML and JSON that people write: casts, cases and settings."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import inspect

from lantern.errors import LanternError
from lantern.text import plain

T = TypeVar("T")
MOST_BYTES = 1_000_000
MOST_VALUES = 100_000
DEEPEST = 20


class _Flaw(Exception):
    pass


def read_document(path: Path, shape: type[T], secret: str = "") -> T:
    """Every value is read as text first, so that a player called No or 007 keeps that name.

    No error quotes what stands under the place `secret`, where "$" is the whole document.
    """
    try:
        with path.open("rb") as file:
            text = _decode(file.read(MOST_BYTES + 1))
        roots = yaml.compose_all(_as_yaml(text), yaml.BaseLoader)
        reader = _Reader(quoting=not secret)
        value, *others = [found for root in roots if (found := reader.value(root, 0))] or [{}]
        if others:
            raise _Flaw("there is more than one document")
        return msgspec.convert(_fitted(value, inspect.type_info(shape)), shape, strict=False)
    except OSError as error:
        raise LanternError(f"{path} cannot be read ({error.strerror}); check the name.") from error
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}," if mark else ""
        cause = getattr(error, "problem", None) or str(error).splitlines()[0]
        cause = re.sub(r""" (['"])\w{2,}.*\1""", "", cause) if secret else cause
        raise LanternError(f"{path}{place} is not YAML or JSON ({cause}); mend it and try again.") from error
    except (_Flaw, msgspec.ValidationError, RecursionError) as error:
        cause = _unquoted(str(error), secret) if secret else str(error)
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else _in_plain_words(cause)
        raise LanternError(f"In {path}, {cause}; mend it and try again.") from error


def _decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise _Flaw(f"there are more than {MOST_BYTES:,} bytes")
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    unmarked = {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0, 0, 2), "utf-8-sig")
    wide = data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE))
    try:
        text = data.decode("utf-32" if wide else "utf-16" if marked else unmarked)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\u00a0", " ").rstrip("\x1a")


def _as_yaml(text: str) -> str:
    """Without what YAML forbids: tabs, the fence of a pasted block, and comment lines in JSON."""
    text = re.sub(r"(?m)^```.*", "", text.replace("\t", "  "))
    return re.sub(r"(?m)^ *//.*", "", text) if text.lstrip().startswith(("{", "//")) else text


class _Reader:
    """Counts values as it goes, because a few aliases can stand for billions."""

    def __init__(self, quoting: bool) -> None:
        self._quoting = quoting
        self._values = 0

    def value(self, node: yaml.Node | None, depth: int) -> Any:
        self._values += 1
        if depth > DEEPEST or self._values > MOST_VALUES:
            raise _Flaw(f"there are more than {MOST_VALUES:,} values, or {DEEPEST} levels")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        if isinstance(node, yaml.SequenceNode):
            return [item for child in node.value if (item := self.value(child, depth + 1)) is not None]
        if not isinstance(node, yaml.ScalarNode) or (
            not node.style and node.value in ("", "~", "null", "Null", "NULL")
        ):
            return None
        # JSON writes some characters as two surrogates.
        text = plain(node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        # A word processor curls the quotes round a value.
        return text if node.style else re.sub("^[\u201c\u2018]([^\u201c\u201d]*)[\u201d\u2019]$", r"\1", text)

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key = re.sub(r"[\s-]+", "_", str(self.value(key_node, depth + 1)))
            key = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", key).casefold()
            if key in mapping:
                named = key if self._quoting else "a key"
                raise _Flaw(f"line {key_node.start_mark.line + 1} gives {named} a second time")
            mapping[key] = self.value(value_node, depth + 1)
        return {key: value for key, value in mapping.items() if value is not None}


def _fitted(value: Any, shape: inspect.Type) -> Any:
    """People's shorter ways to write a value, turned into what the shape takes."""
    match shape, value:
        case inspect.UnionType(), _:
            return _fitted(value, shape.types[0])
        case inspect.StructType(), dict():
            shapes = {field.encode_name: field.type for field in shape.fields}
            return {key: _fitted(item, shapes.get(key, inspect.AnyType())) for key, item in value.items()}
        case inspect.ListType(), str():
            return _fitted([part.strip() for part in re.split("[,;]", value) if part.strip()], shape)
        case inspect.ListType(), dict():
            return _fitted([value], shape)
        case inspect.ListType(), list():
            return [_fitted(item, shape.item_type) for item in value]
        case inspect.BoolType(), str():
            return {"yes": True, "on": True, "no": False, "off": False}.get(value.casefold(), value)
        case inspect.LiteralType(), str():
            word = unicodedata.normalize("NFKC", value).casefold().rstrip(".")
            return word if word in shape.values else value
    return value


def _unquoted(cause: str, secret: str) -> str:
    """A secret with a colon in it reads as a key, so only a key at the top of the document is named."""
    what, at, place = cause.rpartition(" - at `")
    if not place.startswith(secret) or not what.startswith(("Object contains unknown", "Invalid enum")):
        return cause
    return f"there is a key or value that Lantern does not know{at}{place}"


def _in_plain_words(cause: str) -> str:
    cause = re.sub(r"\[(\d+)\]", lambda found: f" number {int(found[1]) + 1}", cause)
    for technical, words in {
        "Object missing required field": "there is no",
        "Object contains unknown field": "Lantern does not know the key",
        "Invalid enum value": "Lantern does not know the value",
        "Expected": "Lantern expected",
        "`array`": "a list",
        "`object`": "keys and values",
        "`str`": "text",
        "`str | null`": "text",
        "`int`": "a whole number",
        "`bool`": "true or false",
        " - at `$.": " under ",
        "`": "",
    }.items():
        cause = cause.replace(technical, words)
    return cause
