"""From text to a tree of bounded size. Every value is still text, and no error quotes any."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from grammar.documents.errors import DocumentError

MOST_VALUES = 100_000
MOST_LETTERS = 2_000_000
DEEPEST = 20
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_LINE_END = re.compile("[\n\u2028\u2029]")
# Two spaces, a # and a space plainly begin a comment.
_HASH = re.compile(r" #| +#\S")
_QUOTE_IT = "so the text needs quotes round it"
_TOO_DEEP = f"the values are nested more than {DEEPEST} levels deep"
# By words in the parser's own message, which may quote the file.
_CAUSES = {
    "nesting": _TOO_DEEP,
    "escape": "a backslash within double quotes must be doubled",
    "quoted scalar": "a quotation mark is not closed",
    "flow": "a bracket is not closed, or a comma or a quotation mark is missing",
    "mapping values": f"the indentation is wrong, or there is a second colon, {_QUOTE_IT}",
    "simple key": "a key has no colon and space after it",
    "block mapping": "the indentation is uneven, or something follows a closing quote or bracket",
    "block collection": "the indentation is uneven, or something follows a closing quote or bracket",
}
_ODD_START = f"a value starts with a sign that means something in YAML, {_QUOTE_IT}"


@dataclass(slots=True)
class Text:
    line: int
    text: str
    quoted: bool = False
    # It runs over several lines, which YAML has joined.
    folded: bool = False
    # A # ended it, which may have been meant as one of its words.
    cut: bool = False

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null", "NULL")


@dataclass(slots=True)
class Items:
    line: int
    items: list["Node"]
    in_brackets: bool = False


@dataclass(slots=True)
class Pairs:
    line: int
    pairs: list[tuple[Text, "Node"]] = field(default_factory=list)
    in_braces: bool = False


Node = Text | Items | Pairs


def parse(text: str) -> Node | None:
    """None if nothing is written. Raises DocumentError."""
    try:
        roots = list(_Composer(_as_yaml(text)).documents())
    except yaml.MarkedYAMLError as error:
        said = f"{error.context} {error.problem}"
        sign = next((sign for sign in _CAUSES if sign in said), "")
        unclosed = sign in ("quoted scalar", "flow", "simple key")
        start, end = (mark.line + 1 if mark else 0 for mark in (error.context_mark, error.problem_mark))
        further = f" by line {end}" if sign == "flow" and 0 < start < end <= text.count("\n") else ""
        line = min((unclosed and start) or end, text.rstrip().count("\n") + 1)
        raise DocumentError(_CAUSES.get(sign, _ODD_START) + further, line) from None
    except (yaml.YAMLError, ValueError):
        raise DocumentError("the text is not YAML or JSON") from None
    if len(roots) > 1:
        raise DocumentError("there is more than one document", roots[1].line)
    return roots[0] if roots else None


def _as_yaml(text: str) -> str:
    """Without what YAML forbids: tabs, the fence of a pasted block, and JSON's comments and surrogates."""
    text = re.sub(r"(?m)^```.*", "", text.replace("\t", "  "))
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    return re.sub(r"(?m)^ *//.*", "", text) if text.lstrip().startswith(("{", "//")) else text


class _Composer:
    """Counts as it goes, an alias for all that it stands for: a few of them can stand for billions."""

    def __init__(self, text: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._lines = _LINE_END.split(text)
        self._anchors: dict[str, Node] = {}
        self._values = self._letters = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                root = self._node(event, 0)
                if not (isinstance(root, Text) and root.empty):
                    yield root

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise DocumentError(f"a star names nothing that was defined above, {_QUOTE_IT}", line)
            self._count_again(self._anchors[event.anchor], depth, line)
            return self._anchors[event.anchor]
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise DocumentError(_ODD_START, line)
        self._count(getattr(event, "value", ""), depth, line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            quoted = bool(event.style) or str(event.tag).endswith(":str")
            last = event.end_mark.line + 1 if event.end_mark else line
            ending = "".join(self._lines[last - 1 : last])
            cut = not quoted and bool(event.end_mark and _HASH.match(ending, event.end_mark.column))
            node = Text(line, event.value, quoted, not quoted and last > line, cut)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(line, self._children(depth), bool(event.flow_style))
        else:
            node = Pairs(line, _paired(self._children(depth)), bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _count(self, text: str, depth: int, line: int) -> None:
        self._values += 1
        self._letters += len(text)
        if depth > DEEPEST:
            raise DocumentError(_TOO_DEEP, line)
        if self._values > MOST_VALUES:
            raise DocumentError(f"there are more than {MOST_VALUES:,} values, aliases included", line)
        if self._letters > MOST_LETTERS:
            raise DocumentError(f"the aliases make more than {MOST_LETTERS:,} characters", line)

    def _count_again(self, node: Node, depth: int, line: int) -> None:
        self._count(node.text if isinstance(node, Text) else "", depth, line)
        inner = node.items if isinstance(node, Items) else []
        for child in (each for pair in node.pairs for each in pair) if isinstance(node, Pairs) else inner:
            self._count_again(child, depth + 1, line)


def _paired(children: list[Node]) -> list[tuple[Text, Node]]:
    """The key << brings in the pairs of other mappings, where the mapping has none of its own."""
    pairs: list[tuple[Text, Node]] = []
    merged: dict[str, tuple[Text, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise DocumentError(f"a key is in brackets, {_QUOTE_IT}", key.line)
        if key.text != "<<":
            pairs.append((key, value))
            continue
        for source in value.items if isinstance(value, Items) else [value]:
            if not isinstance(source, Pairs):
                raise DocumentError("only keys and values can be merged", key.line)
            for pair in source.pairs:
                merged.setdefault(pair[0].text.casefold(), pair)
    own = {key.text.casefold() for key, _ in pairs}
    return pairs + [pair for name, pair in merged.items() if name not in own]
