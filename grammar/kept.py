"""Where a game keeps the table's own words, so that they can be erased and the rules left unharmed.

A game's kept.yaml names each kind of text. grammar/table/kept.yaml describes the format.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any

import msgspec

Kinds = frozenset[str]
# From the kinds of text that a place may hold, and the text there, to the text that it is to hold.
Change = Callable[[Kinds, str], str]
NAME = "name"
# These fields say nothing of what they hold. The event, command or list that has them does.
_GENERAL = frozenset({"text", "was", "old", "names", "label"})
_REMEMBERED = 50_000


class Kept:
    def __init__(self, files: Iterable[Mapping[str, Any]]) -> None:
        kinds: dict[str, set[str]] = defaultdict(set)
        self._given: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        layout = [each for file in files for each in file.items()]
        self._keyed = {field for _, entry in layout for field in entry.get("keys", ())}
        for kind, entry in layout:
            for place in (*entry.get("in", ()), *entry.get("keys", ())):
                kinds[place].add(kind)
            for source in entry.get("from", ()):
                owner, field, *value = source.split()
                kinds[owner].add(kind)
                self._given[owner].append((kind, field, "".join(value)))
        self._kinds = {place: frozenset(each) for place, each in kinds.items()}

    def given(self, owner: str, fields: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
        """The kind and the texts that a command dictates, or that an event reads out."""
        given: dict[str, list[str]] = defaultdict(list)
        for kind, field, needed in self._given.get(owner, ()):
            value = fields.get(field)
            texts = [
                each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)
            ]
            if any(texts) and (not needed or needed in fields.values()):
                given[kind] += texts
        return iter(given.items())

    def reworded(self, kind: str, event: Mapping[str, Any], texts: list[str]) -> list[str]:
        """The wording that the event put one of these texts in place of. A person's old name is none."""
        old, said = event.get("was") or event.get("old"), {text.casefold() for text in texts}
        fits = kind != NAME and any(isinstance(new, str) and new.casefold() in said for new in event.values())
        return [old] if fits and isinstance(old, str) else []

    def kinds_in(self, field: str) -> Kinds:
        return self._kinds.get(field, frozenset())

    def texts(self, value: Any) -> list[tuple[Kinds, str]]:
        """Each text in a state, an event or a command, with the kinds that its place may hold."""
        found: list[tuple[Kinds, str]] = []

        def note(kinds: Kinds, text: str) -> str:
            found.append((kinds, text))
            return text

        self.rewriter(note)(msgspec.json.decode(msgspec.json.encode(value)))
        return found

    def rewriter(self, change: Change) -> Callable[[Any], Any]:
        """For plain data, which it leaves as it is. It is quick over many states that share their parts."""
        changed = cache(change)
        seen: dict[tuple[int, str], tuple[Any, Any]] = {}

        def rewritten(value: Any, field: str = "", owner: str = "") -> Any:
            if isinstance(value, dict):
                if len(seen) > _REMEMBERED:
                    seen.clear()
                if (id(value), field) not in seen:
                    seen[id(value), field] = value, record(value, field, owner)
                return seen[id(value), field][1]
            kinds = self.kinds_in(owner) if field in _GENERAL else self._kinds.get(field)
            if not isinstance(value, list):
                return changed(kinds, value) if kinds is not None and isinstance(value, str) else value
            if kinds is not None and set(map(type, value)) == {str}:
                return list(map(partial(changed, kinds), value))
            return [rewritten(item, field, owner) for item in value]

        def record(value: dict[str, Any], field: str, owner: str) -> dict[str, Any]:
            if field in self._keyed:
                # A nickname stands for a name; other values have fields of their own, or are not text.
                inner = NAME if field == "nicknames" else ""
                return {rewritten(key, field): rewritten(item, inner) for key, item in value.items()}
            if field == "slots":
                owner = value.get("with", owner)
            else:
                owner = value.get("event") or value.get("intent") or field
            return {key: rewritten(item, key, owner) for key, item in value.items()}

        return rewritten
