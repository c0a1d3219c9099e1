"""What a recognizer is told to expect: word pairs, whole answers and telling words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from grammar.english import kinds, numbers, tokens
from grammar.scope import Name
from grammar.templates.tree import (
    AnyOrder,
    Choice,
    Dictation,
    Fill,
    Loop,
    Names,
    Number,
    Part,
    Series,
    Template,
    Words,
    walk,
)

UNKNOWN = "[unk]"
_START, _END = "<s>", "</s>"
_MOST_NUMBERS = 130
_MOST_PHRASES = 60_000
_MOST_ENDINGS = 200

_Said = tuple[str, ...]


def _entries(part: Words | Number | Names | Dictation, names: Sequence[Name]) -> list[_Said]:
    if isinstance(part, Words):
        return [part.spoken]
    if isinstance(part, Dictation):
        return [(UNKNOWN,), (UNKNOWN, UNKNOWN)]
    if isinstance(part, Names):
        return [said for name in names if name.list == part.list and (said := tokens.say(name.spoken))]
    low = max(0, (-_MOST_NUMBERS // 6 - part.values.start) // part.values.step)
    values = [*part.values[low : low + _MOST_NUMBERS], part.values[-1]] if part.values else []
    spoken = [tuple(numbers.spell(value).split()) for value in values]
    signed = [("plus", *said) for said in spoken if said[0] != "minus" and part.values.start < 0]
    return spoken + signed


class _Ends(NamedTuple):
    """The words with which a part can begin and end."""

    first: frozenset[str] = frozenset()
    last: frozenset[str] = frozenset()
    optional: bool = True


class WordPairs:
    """The pairs of words that templates allow, found without spelling their sentences out."""

    def __init__(self, templates: Iterable[Template], names: Sequence[Name]) -> None:
        self._names = names
        self._known: dict[Part, _Ends | None] = {}
        self._next: dict[str, set[str]] = {}
        for template in templates:
            if ends := self._ends(template.body):
                self._link([_START], ends.first)
                self._link(ends.last, [_END])

    def _link(self, lefts: Iterable[str], rights: Iterable[str]) -> None:
        for left in lefts:
            self._next.setdefault(left, set()).update(rights)

    def _ends(self, part: Part) -> _Ends | None:
        """None for a part that cannot be said, for want of names."""
        if part not in self._known:
            self._known[part] = self._measure(part)
        return self._known[part]

    def _measure(self, part: Part) -> _Ends | None:
        if isinstance(part, Fill):
            return _Ends()
        if isinstance(part, Words | Number | Names | Dictation):
            entries = _entries(part, self._names)
            for left, right in (pair for entry in entries for pair in pairwise(entry)):
                self._link([left], [right])
            return _either([_Ends(frozenset(entry[:1]), frozenset(entry[-1:]), False) for entry in entries])
        inner = [ends for item in part.items if (ends := self._ends(item))]
        if isinstance(part, Choice):
            return _either(inner)
        if isinstance(part, Loop):
            for ends in inner:
                self._link(ends.last, ends.first)
            return _either([*inner, _Ends()])
        if len(inner) < len(part.items):
            return None
        if isinstance(part, AnyOrder):
            for before, after in permutations(inner, 2):
                self._link(before.last, after.first)
            whole = _either(inner) or _Ends()
            return whole._replace(optional=all(ends.optional for ends in inner))
        whole = _Ends()
        for ends in inner:
            self._link(whole.last, ends.first)
            first = whole.first | ends.first if whole.optional else whole.first
            last = whole.last | ends.last if ends.optional else ends.last
            whole = _Ends(first, last, whole.optional and ends.optional)
        return whole

    def phrases(self) -> list[str]:
        """Walks from start to end that use every pair and no other, which is all that a bigram model sees."""
        unused = {word: sorted(following, reverse=True) for word, following in sorted(self._next.items())}
        earlier: dict[str, list[str]] = {}
        for word, following in unused.items():
            for after in following:
                earlier.setdefault(after, []).append(word)
        way_in, way_out = _shortest_ways(_START, unused), _shortest_ways(_END, earlier)
        found: list[str] = []
        for word in way_in:
            while unused.get(word) and len(found) < _MOST_PHRASES:
                said = list(way_in[word])
                while unused.get(said[-1]) and len(said) < len(way_in[word]) + 12:
                    said.append(unused[said[-1]].pop())
                # A word with no way out belongs to a sentence that lacks its names.
                while said and said[-1] not in way_out:
                    said.pop()
                if len(said) > len(way_in[word]):
                    found.append(" ".join([*said[:-1], *reversed(way_out[said[-1]])][1:-1]))
        return list(dict.fromkeys(found))


def _either(options: list[_Ends]) -> _Ends | None:
    if not options:
        return None
    firsts, lasts, optional = zip(*options, strict=True)
    return _Ends(frozenset().union(*firsts), frozenset().union(*lasts), any(optional))


def _shortest_ways(origin: str, links: dict[str, list[str]]) -> dict[str, _Said]:
    ways: dict[str, _Said] = {origin: (origin,)}
    queue = [origin]
    for word in queue:
        for linked in links.get(word, ()):
            if linked not in ways:
                ways[linked] = (*ways[word], linked)
                queue.append(linked)
    return ways


def short_sentences(part: Part, names: Sequence[Name]) -> list[_Said]:
    """The shortest ways to say a part without dictation."""
    if isinstance(part, Dictation):
        return []
    if isinstance(part, Fill | Loop):
        return [()]
    if isinstance(part, Names):
        return [(name.spoken,) for name in names if name.list == part.list]
    if isinstance(part, Words | Number):
        return _entries(part, names)
    inner = [short_sentences(item, names) for item in part.items]
    if not isinstance(part, Series | AnyOrder):
        return _shortest(said for options in inner for said in options)
    found: list[_Said] = [()]
    for options in inner:
        found = _shortest(head + tail for head in found for tail in options)
    return found


def _shortest(sentences: Iterable[_Said]) -> list[_Said]:
    return sorted(dict.fromkeys(sentences), key=len)[:_MOST_ENDINGS]


def telling_words(templates: Sequence[Template], usual: Iterable[str], others: Iterable[str]) -> list[str]:
    """The words of the usual examples, then of the others, each with its terms first; then the templates'."""
    written = Counter(
        word
        for words in walk(*(template.body for template in templates))
        if isinstance(words, Words)
        for word in words.spoken
    )
    first: list[str] = []
    for examples in (usual, others):
        shown = re.findall(r"[^\W\d_]+(?:'\w+)?", " ".join(examples))
        # Names in examples are not the table's, and are in no template.
        first += sorted((word for word in shown if word.lower() in written), key=str.islower)
    # Long words are the rare ones, which a recognizer needs to be shown.
    rest = sorted(written, key=lambda word: -min(written[word], 4) * min(len(word), 8))
    return [
        word for word in first + rest if len(word) > 2 and "'" not in word and word.lower() not in _COMMON
    ]


_COMMON = (
    kinds.FUNCTION_WORDS
    | kinds.NEGATIONS
    | numbers.NUMBER_WORDS
    | {word for phrase in kinds.PADDING | kinds.OPENERS for word in phrase}
    | kinds.QUESTION_WORDS
    | {"many", "much", "get", "give", "make"}
)
