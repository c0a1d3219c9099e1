"""Finding the entries that a question is about, by their words and by their meaning."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np

from grammar.english.sounds import sound, stem
from grammar.story import Kind
from grammar.table.asking import Question, clauses, names_in, telling
from lantern.story.chronicle import Entry
from lantern.story.meanings import Meanings

# What each sign adds to the log of the odds that an entry is the one. `python -m bench.recall` fits them.
WEIGHTS = {
    # How alike the question and the entry are as sentences.
    "meaning": 12.6,
    # And the question and the entry's nearest clause, since a long sentence is like nothing in particular.
    "clause": 5.3,
    # The share of the question's words that the entry has, or has a like word for. Rare words count more.
    "words": 3.6,
    # How near it comes to the nearest of them that is no name.
    "nearest": 1.8,
    # The share of them that the story has anywhere.
    "known": 4.6,
    # The question names someone, which makes every sentence about them look alike; and the entry does not.
    "named": -3.9,
    "name_lacking": -3.0,
    # The entry is of the kind that the question asks for, or is not.
    "introduction": 2.5,
    "stakes": 2.6,
    "scene": 2.1,
    "always": -9.1,
}
# What the rules did is told in few words, and so looks like many a question: a small thing, or an outcome
# that is not what is asked. These are not fitted, since the benchmark asks only for what the table told.
OF_THE_RULES = {"bookkeeping": -4.5, "outcome": -3.0}
# The least score that is worth a guess.
GUESS = -4.5
# A name that no more entries have is enough to find them by.
_RARE = 3
# An introduction of no more words tells only a name.
_BARE = 8
# Any two words are this much alike.
_CHANCE = 0.3
# With no model, an entry that has every word stands for one whose meaning is this much alike.
_BY_WORDS_ALONE = 0.55


@dataclass(frozen=True)
class Hit:
    place: int
    score: float
    # It has every telling word of the question.
    whole: bool
    # How near it comes, from zero to one, to any word of the question but a name; and to the last such word.
    likeness: float
    likeness_to_last: float
    has_a_rare_name: bool


class Search:
    def __init__(self, entries: Sequence[Entry], names: Collection[str], meanings: Meanings) -> None:
        self.entries, self._meanings = entries, meanings
        words = [telling(entry.words) for entry in entries]
        self.places = [at for at, own in enumerate(words) if own]
        worded = [entries[at] for at in self.places]
        numbers = {word: at for at, word in enumerate(dict.fromkeys(chain.from_iterable(words)))}
        parts = [clauses(entry.gist) for entry in worded]
        # All that a search needs the meaning of.
        self.texts = [*chain.from_iterable(parts), *numbers]
        self._wholes = np.cumsum([0, *map(len, parts)])
        self._flat = np.array([numbers[word] for own in words for word in own], int)
        self._starts = np.cumsum([0, *map(len, filter(None, words))])[:-1]
        self._names = names_in(
            ". ".join([*(each.words for each in worded), *(f"and {name}" for name in names)])
        )
        self._roots = np.array(list(map(_root, numbers)))
        self._unnamed = np.array([word not in self._names for word in numbers])
        self._sorts = np.array(list(map(_sorts, worded)), float)
        # A question is weighed first, and then answered.
        self.hits = lru_cache(maxsize=1)(self._hits)

    def _hits(self, question: Question) -> list[Hit]:
        """Those worth a guess: the best first, and among equals the newest."""
        if not self.places or not question.words:
            return []
        signs = self.signs(question)
        scores = np.sum([weight * signs[name] for name, weight in (WEIGHTS | OF_THE_RULES).items()], axis=0)
        hits = (
            Hit(
                self.places[at],
                scores[at],
                *(signs[name][at] for name in ("whole", "nearest", "last", "rare_name")),
            )
            for at in np.flatnonzero((scores > GUESS) | signs["whole"] | (signs["rare_name"] > 0))
        )
        return sorted(hits, key=lambda hit: (-hit.score, -hit.place))

    def signs(self, question: Question) -> dict[str, np.ndarray]:
        """Each has a value for every entry in `places`."""
        same = np.array([self._roots == _root(word) for word in question.words])
        has, ones = self._most(same), np.ones(len(self.places))
        rarity = np.log((len(self.places) + 1) / (np.maximum(has.sum(axis=1), 1) + 0.5))
        strangers = names_in(question.text) - {
            word for word, own in zip(question.words, has, strict=True) if own.any()
        }
        share, named = (
            rarity / rarity.sum(),
            np.array([word in self._names | strangers for word in question.words]),
        )
        asked = self._meanings.passing([question.gist, *question.words])
        sentences, words = np.split(self._vectors, self._wholes[-1:])
        # A name is like no other word: Mr Bell has nothing to do with music.
        alike = self._most(np.where(same, 1, (asked[1:] @ words.T) * np.outer(~named, self._unnamed)))
        alike = np.clip((alike - _CHANCE) / (1 - _CHANCE), 0, 1)
        unnamed = has.all(axis=0, keepdims=True) * ones if named.all() else alike[~named]
        near, by_words = sentences @ asked[0], _BY_WORDS_ALONE * share @ has
        extras, bare, stakes, scenes, details, outcomes = self._sorts.T
        return {
            "meaning": near[self._wholes[:-1]] if asked.size else by_words,
            "clause": np.maximum.reduceat(near, self._wholes[:-1]) if asked.size else by_words,
            "rare_name": (has & (named & (has.sum(axis=1) <= _RARE))[:, None]).any(axis=0) * ones,
            "words": share @ alike,
            "nearest": unnamed.max(axis=0),
            "last": unnamed[-1],
            "whole": np.asarray(has.all(axis=0)),
            "known": ones * (share @ has.any(axis=1)),
            "named": ones * named.any(),
            "name_lacking": ones * ~has[named].all(axis=0),
            "introduction": (extras if question.for_a_name else bare) * _fit(question.for_a_name, question),
            "stakes": stakes * _fit(question.for_stakes, question),
            "scene": scenes * question.for_a_scene,
            "bookkeeping": details,
            "outcome": outcomes * (not question.for_what_happened),
            "always": ones,
        }

    def _most(self, by_word: np.ndarray) -> np.ndarray:
        """From a column for each word of the story to one for each entry."""
        return np.maximum.reduceat(by_word[:, self._flat], self._starts, axis=1)

    @cached_property
    def _vectors(self) -> np.ndarray:
        return self._meanings.of(self.texts)


def _sorts(entry: Entry) -> tuple[bool, ...]:
    outcome = entry.kind in (Kind.HARM, Kind.TURNING_POINT)
    bare = entry.is_extra and len(entry.text.split()) <= _BARE
    return entry.is_extra, bare, bool(entry.stakes), entry.kind is Kind.SCENE, entry.is_bookkeeping, outcome


def _fit(asked_for: bool, question: Question) -> float:
    """Whoever asks for all on a subject wants every kind."""
    return 1.0 if asked_for else 0.0 if question.for_a_subject else -1.0


def _root(word: str) -> str:
    """A recognizer may spell a name one way when it is told, and another when it is asked for."""
    return sound(stem(word))
