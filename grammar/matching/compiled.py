"""All that matching needs and that does not change with the state of play."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from grammar.english import kinds
from grammar.english.sounds import Lexicon, stem
from grammar.matching.cues import Cues
from grammar.scope import Taught
from grammar.templates import phrases
from grammar.templates.graph import Graph, Node
from grammar.templates.loading import Contents
from grammar.templates.parsing import words
from grammar.templates.tree import (
    Dictation,
    Fill,
    Meaning,
    Names,
    Number,
    Part,
    Template,
    Words,
    least_slots,
    walk,
)

# The rules ask for these when they are left out.
_ASKED_FOR = frozenset({"text", "names", "topics"})


class Compiled:
    def __init__(self, contents: Contents) -> None:
        self.templates = contents.templates
        self.examples = contents.examples
        self.harmless = contents.harmless
        self.values = contents.values
        self.open_ended = contents.open_ended
        self.usual = sorted(contents.usual, key=contents.usual.__getitem__)
        self.cues = Cues(contents.cues, contents.related)
        self.padding = kinds.PADDING | contents.skip_words
        self._everything = [*contents.templates, *(cue.template for cue in contents.cues)]
        written = _words(each.body for each in contents.templates)
        self._lexicon = Lexicon(_keys(written), exact=_keys(_words(self.cues.parts)))
        # How the files spell each key, for the words that repair supplies.
        self.spellings = {
            key: spoken
            for part in reversed(written)
            if len(part.keys) == len(part.spoken)
            for key, spoken in zip(part.keys, part.spoken, strict=True)
            if key not in kinds.FUNCTION_WORDS
        }
        self._graph = Graph()
        self._unasked = self._graph.start(each for each in self.templates if not each.meaning.questions)
        self.telling_words = lru_cache(maxsize=32)(self._telling_words)
        self.blanks = lru_cache(maxsize=512)(self._blanks)
        self.always = lru_cache(maxsize=512)(self._always)
        self.needs = lru_cache(maxsize=512)(self._needs)
        self.fills = lru_cache(maxsize=512)(self._fills)
        self.own_words = lru_cache(maxsize=512)(self._own_words)
        self.lessons = lru_cache(maxsize=8)(self._lessons)

    def starts(self, question: str | None, taught: tuple[Template, ...]) -> tuple[Node, ...]:
        answers = [each for each in self.templates if question in each.meaning.questions]
        return (self._unasked, *(self._graph.start(each) for each in (answers, taught) if each))

    def _lessons(self, taught: tuple[Taught, ...]) -> tuple[tuple[Template, ...], Lexicon]:
        """A template for each taught phrase, ahead of the files' own, and a lexicon with their words."""
        templates = tuple(
            Template(words(each.spoken), Meaning(each.command.intent, each.command.slots, False), -1)
            for each in taught
        )
        new = _keys(_words(each.body for each in templates))
        return templates, self._lexicon.extended(new) if new else self._lexicon

    def _blanks(self, intent: str | None, question: str | None) -> list[Dictation | Number | Names]:
        return [
            part for part in self._parts(intent, question) if isinstance(part, Dictation | Number | Names)
        ]

    def _always(self, intent: str, question: str | None) -> dict[str, Any]:
        """The slots that every sentence of the intent sets alike."""
        fixed = [
            each.meaning.slots
            for each in self.templates
            if each.meaning.intent == intent and (question is None or question in each.meaning.questions)
        ]
        return {
            slot: value
            for each in fixed[:1]
            for slot, value in each.items()
            if all(other.get(slot) == value for other in fixed)
        }

    def _needs(self, intent: str) -> set[frozenset[str]]:
        """The least sets of slots that a sentence of the intent fills."""
        meant = (each for each in self._everything if each.meaning.intent == intent)
        return {
            filled.union(each.meaning.slots) - _ASKED_FOR
            for each in meant
            for filled in least_slots(each.body)
        }

    def _own_words(self, intent: str) -> frozenset[str]:
        return frozenset(map(stem, set(_keys(_words(self._parts(intent, None)))) - kinds.FUNCTION_WORDS))

    def _fills(self, intent: str, question: str | None) -> list[Fill]:
        return [part for part in self._parts(intent, question) if isinstance(part, Fill)]

    def _parts(self, intent: str | None, question: str | None) -> Iterable[Part]:
        meant = (each for each in self._everything if intent in (None, each.meaning.intent))
        return walk(*(each.body for each in meant if question is None or each.meaning.active(question)))

    def _telling_words(self, templates: tuple[Template, ...]) -> list[str]:
        intents = dict.fromkeys(each.meaning.intent for each in templates)
        usual = [self.examples[name] for name in self.usual if name in intents]
        others = [text for name in intents if name not in self.usual for text in self.examples.get(name, ())]
        return phrases.telling_words(templates, [text for texts in usual for text in texts[:2]], others)


def _words(parts: Iterable[Part]) -> list[Words]:
    return [part for part in walk(*parts) if isinstance(part, Words)]


def _keys(written: list[Words]) -> list[str]:
    return [key for part in written for key in part.keys]
