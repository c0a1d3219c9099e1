"""The shape of a sentence file. Keys that only hassil uses are let through and ignored."""

from pathlib import Path
from typing import Any

from msgspec import Struct, field

from grammar.documents.decoding import read_text
from grammar.documents.errors import DocumentError
from grammar.documents.fitting import Fitter
from grammar.documents.parsing import parse
from grammar.templates.errors import GrammarError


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
    story: bool = False
    usual: int | None = None


class SentenceFile(Struct):
    intents: dict[str, Intent] = {}
    lists: dict[str, SlotList] = {}
    expansion_rules: dict[str, str] = {}
    skip_words: list[str] = []


def read(path: Path) -> SentenceFile:
    try:
        source = Fitter().fit(parse(read_text(path)), SentenceFile)
    except OSError as error:
        raise GrammarError(f"{path} cannot be read ({error.strerror}); check the path.") from None
    except DocumentError as error:
        raise GrammarError(f"In {error.place(path)}, {error}.") from None
    if source == SentenceFile():
        raise GrammarError(f"In {path}, there are no intents, lists or expansion rules.")
    return source
