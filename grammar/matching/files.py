"""The shape of a sentence file. Keys that only hassil uses are let through and ignored."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import Struct, field

from grammar.matching.errors import Flaw, at

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Value(Struct):
    spoken: str | int = field(name="in")
    out: str | int | float | bool | None = None


class Range(Struct):
    low: int = field(name="from")
    high: int = field(name="to")
    step: int = 1


class SlotList(Struct):
    values: list[str | int | Value] | None = None
    range: Range | None = None
    wildcard: bool = False
    names: bool = False
    repeat: bool = False
    verbatim: bool = False
    last_resort: bool = False
    noun: bool = False


class Context(Struct):
    question: str | list[str] = []

    @property
    def questions(self) -> frozenset[str]:
        return frozenset([self.question] if isinstance(self.question, str) else self.question)


class Block(Struct):
    sentences: list[str] = []
    cues: list[str] = []
    hints: list[str] = []
    unsure: bool = False
    slots: dict[str, Any] = {}
    requires_context: Context = field(default_factory=Context)
    excludes_context: Context = field(default_factory=Context)
    lists: dict[str, SlotList] = {}
    expansion_rules: dict[str, str] = {}


class Intent(Struct):
    data: list[Block] = []
    cues: list[str] = []
    hints: list[str] = []
    related: list[str] = []
    examples: list[str] = []
    harmless: bool = False
    open_ended: bool = False
    usual: int | None = None


class SentenceFile(Struct):
    intents: dict[str, Intent] = {}
    lists: dict[str, SlotList] = {}
    expansion_rules: dict[str, str] = {}
    skip_words: list[str] = []


_SECTIONS = (("intents", "intent", Intent), ("lists", "list", SlotList), ("expansion_rules", "rule", str))
_Shape = TypeVar("_Shape")


def read(path: Path) -> SentenceFile:
    with at(str(path)):
        try:
            document = yaml.load(path.read_text(encoding="utf-8"), _LOADER)
        except OSError as error:
            raise Flaw(f"nothing can be read ({error.strerror}); check the path") from None
        except UnicodeDecodeError:
            raise Flaw("the text is not UTF-8; save it as UTF-8") from None
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            cause = getattr(error, "problem", None) or str(error).splitlines()[0]
            raise Flaw(f"{f'line {mark.line + 1}' if mark else 'the text'} is not YAML: {cause}") from None
        if not isinstance(document, dict):
            raise Flaw("there are no intents, lists or expansion rules")
    # msgspec's own paths leave out the keys of a mapping, so entries are checked one by one.
    for section, label, shape in _SECTIONS:
        entries = document.get(section)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            with at(f"{path}, {label} {name}"):
                _convert(name, str)
                _convert(entry, shape)
    with at(str(path)):
        return _convert({key: value for key, value in document.items() if value is not None}, SentenceFile)


def _convert(data: object, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`", "").replace(" - at $.", " at ")
        hint = "; put yes, no, on and off in quotes" if "got bool" in cause else ""
        raise Flaw(f"{cause[0].lower()}{cause[1:]}{hint}") from None
