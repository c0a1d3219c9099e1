"""Sentence files to templates. A later file adds to intents and value lists, and replaces rules."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from grammar.english import tokens
from grammar.templates import bounds, files
from grammar.templates.errors import Flaw, at
from grammar.templates.parsing import Parser, words
from grammar.templates.tree import (
    NOTHING,
    Choice,
    Cue,
    Dictation,
    Fill,
    Loop,
    Meaning,
    Names,
    Number,
    Part,
    Series,
    Slot,
    Template,
)

_BETWEEN_ENTRIES = Choice((NOTHING, words("and"), words("with"), words("and with")))


@dataclass
class Contents:
    templates: list[Template] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    related: dict[str, list[Part]] = field(default_factory=dict)
    examples: dict[str, list[str]] = field(default_factory=dict)
    skip_words: set[tuple[str, ...]] = field(default_factory=set)
    harmless: set[str] = field(default_factory=set)
    story: set[str] = field(default_factory=set)
    # The plain values of each list that has some.
    values: dict[str, list[str]] = field(default_factory=dict)
    open_ended: set[str] = field(default_factory=set)
    # The rank of each common intent: the lower, the commoner.
    usual: dict[str, int] = field(default_factory=dict)


class _Definitions:
    """Rules and lists by name, however it is spelled, each with the place where it was written."""

    def __init__(self, outer: "_Definitions | None" = None) -> None:
        self._rules: dict[str, tuple[str, str]] = dict(outer._rules) if outer else {}
        self._lists: dict[str, tuple[str, files.SlotList]] = dict(outer._lists) if outer else {}
        self._parts: dict[tuple[str, str | None], Part | None] = {}
        self._chain = 0
        self._sizes: bounds.Sizes = outer._sizes if outer else bounds.Sizes()
        parser = Parser(lambda name: self._part(name, None), self._part)
        self.parse = cache(lambda text: self._sizes.checked(parser.parse(text)))

    def add(self, path: Path, source: files.SentenceFile | files.Block) -> None:
        for name, text in source.expansion_rules.items():
            self._rules[_key(name)] = (f"{path}, rule {name}", text)
        for name, entry in source.lists.items():
            earlier = self._lists[_key(name)][1].values if _key(name) in self._lists else None
            if earlier and entry.values and isinstance(source, files.SentenceFile):
                entry = replace(entry, values=earlier + entry.values)
            self._lists[_key(name)] = (f"{path}, list {name}", entry)

    def _part(self, name: str, slot: str | None) -> Part:
        """A list that fills `slot`, or else a rule."""
        label = f"the rule <{name}>" if slot is None else f"the list {{{name}}}"
        key = _key(name)
        if key not in (self._rules if slot is None else self._lists):
            raise Flaw(f"{label} is not defined")
        if (name, slot) not in self._parts:
            self._parts[name, slot] = None
            self._chain += 1
            if self._chain > bounds.LONGEST_CHAIN:
                raise Flaw(f"rules and lists use one another more than {bounds.LONGEST_CHAIN} deep")
            with at(self._rules[key][0] if slot is None else self._lists[key][0]):
                built = self.parse(self._rules[key][1]) if slot is None else self._list(name, slot)
            self._chain -= 1
            self._parts[name, slot] = built
        if (part := self._parts[name, slot]) is None:
            raise Flaw(f"{label} refers to itself")
        return part

    def _list(self, name: str, slot_name: str) -> Part:
        source = self._lists[_key(name)][1]
        slot = Slot(slot_name, source.repeat)
        entry: Part
        if source.names:
            entry = Names(slot, name)
        elif source.values is not None:
            entry = Choice(tuple(self._value(slot, value) for value in source.values))
        elif span := source.range:
            entry = Number(slot, bounds.checked_range(span.low, span.high, span.step))
        elif source.wildcard and not source.repeat:
            entry = Dictation(slot, source.verbatim, source.last_resort, source.noun)
        elif source.wildcard:
            raise Flaw("a wildcard cannot repeat")
        else:
            raise Flaw("one of values, range, wildcard and names is needed")
        return Series((entry, Loop((Series((_BETWEEN_ENTRIES, entry)),)))) if source.repeat else entry

    def _value(self, slot: Slot, value: str | int | files.Value) -> Part:
        spoken, out = (value.spoken, value.out) if isinstance(value, files.Value) else (value, None)
        return Series((self.parse(str(spoken)), Fill(slot, spoken if out is None else out)))


def _key(name: str) -> str:
    return name.casefold().replace(" ", "_")


def load(paths: tuple[Path, ...]) -> Contents:
    sources = [(path, files.read(path)) for path in paths]
    contents, shared = Contents(), _Definitions()
    for path, source in sources:
        shared.add(path, source)
        contents.skip_words |= {keys for text in source.skip_words if (keys := tokens.keys(text))}
        contents.values |= {
            name: [each for each in entry.values if isinstance(each, str)]
            for name, entry in source.lists.items()
            if entry.values
        }
    contents.harmless = {
        name for _, source in sources for name, intent in source.intents.items() if intent.harmless
    }
    contents.story = {
        name for _, source in sources for name, intent in source.intents.items() if intent.story
    }
    for path, source in sources:
        for name, intent in source.intents.items():
            contents.examples.setdefault(name, []).extend(intent.examples)
            contents.open_ended |= {name} if intent.open_ended else set()
            contents.usual |= {} if intent.usual is None else {name: intent.usual}
            with at(f"{path}, intent {name}"):
                contents.related.setdefault(name, []).extend(map(shared.parse, intent.related))
                for block in (*intent.data, files.Block(cues=intent.cues, hints=intent.hints)):
                    definitions = shared
                    if block.lists or block.expansion_rules:
                        definitions = _Definitions(shared)
                        definitions.add(path, block)
                    contexts = block.requires_context.questions, block.excludes_context.questions
                    meaning = Meaning(
                        name,
                        block.slots,
                        name in contents.harmless,
                        *contexts,
                        block.unsure,
                        name in contents.story,
                    )
                    _add(contents, block, meaning, definitions)
    return contents


def _add(contents: Contents, block: files.Block, meaning: Meaning, definitions: _Definitions) -> None:
    for text in block.sentences:
        contents.templates.append(Template(definitions.parse(text), meaning, len(contents.templates)))
    for text in (*block.cues, *block.hints):
        bounds.check_text(text)
        parts = tuple(definitions.parse(part) for part in text.split(" & "))
        template = Template(Series(parts), meaning, len(contents.cues))
        contents.cues.append(Cue(parts, template, text in block.hints))
