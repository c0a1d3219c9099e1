"""Finding the entries that a question is about, by their words and by their meaning."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grammar.english.sounds import sound, stem
from grammar.story import Kind
from grammar.table.asking import Question, names_in, telling
from lantern.story.chronicle import Entry
from lantern.story.meanings import Meanings

# What each sign adds to the log of the odds that an entry is the one. `python -m bench.recall` fits them.
WEIGHTS = {
    # How alike the question and the entry are as sentences.
    "meaning": 17.4,
    # The share of the question's words that the entry has, or has a like word for. Rare words count more.
    "words": 3.0,
    # How near it comes to the nearest of them that is no name.
    "nearest": 2.0,
    # The share of them that the story has anywhere.
    "known": 3.5,
    # The question names someone, which makes every sentence about them look alike; and the entry does not.
    "named": -3.1,
    "name_lacking": -3.8,
    # The entry is of the kind that the question asks for, or is not.
    "introduction": 2.5,
    "stakes": 3.6,
    "scene": 2.3,
    # It is a small thing that the rules did, and so is short and looks like many a question.
    "bookkeeping": -4.8,
    "always": -8.9,
}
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


class Search:
    def __init__(self, entries: Sequence[Entry], names: Collection[str], meanings: Meanings) -> None:
        self._entries, self._meanings = entries, meanings
        words = [telling(entry.words) for entry in entries]
        self.places = [at for at, own in enumerate(words) if own]
        self._texts = [entries[at].words for at in self.places]
        self._vocabulary = {word: None for own in words for word in own}
        numbers = {word: number for number, word in enumerate(self._vocabulary)}
        self._flat = np.array([numbers[word] for own in words for word in own], int)
        self._starts = np.cumsum([0, *(len(words[at]) for at in self.places)])[:-1]
        self._names = {*names_in(". ".join(self._texts)), *telling(" ".join(names))}

    @property
    def texts(self) -> list[str]:
        """All that a search needs the meaning of."""
        return [*self._texts, *self._vocabulary]

    def hits(self, question: Question) -> list[Hit]:
        """The best first, and among equals the newest."""
        if not self.places or not question.words:
            return []
        signs = self.signs(question)
        scores = sum(weight * signs[name] for name, weight in WEIGHTS.items())
        hits = map(
            Hit,
            self.places,
            np.asarray(scores).tolist(),
            *(signs[name].tolist() for name in ("whole", "nearest", "last")),
        )
        return sorted(hits, key=lambda hit: (-hit.score, -hit.place))

    def signs(self, question: Question) -> dict[str, np.ndarray]:
        """Each has a value for every entry in `places`."""
        same = np.array([self._roots == _root(word) for word in question.words])
        has = self._most(same)
        rarity = np.log((len(self.places) + 1) / (np.maximum(has.sum(axis=1), 1) + 0.5)) + 0.01
        share, named = rarity / rarity.sum(), np.array([word in self._names for word in question.words])
        asked = self._meanings.passing([question.gist, *question.words])
        sentences, words = np.split(self._meanings.of(self.texts), [len(self._texts)])
        # One name is no hint of another.
        alike = self._most(np.where(same, 1, (asked[1:] @ words.T) * ~named[:, None]))
        alike = np.clip((alike - _CHANCE) / (1 - _CHANCE), 0, 1)
        entries, ones = [self._entries[at] for at in self.places], np.ones(len(self.places))
        unnamed = has.all(axis=0, keepdims=True) * ones if named.all() else alike[~named]
        return {
            "meaning": sentences @ asked[0] if asked.size else _BY_WORDS_ALONE * share @ has,
            "words": share @ alike,
            "nearest": unnamed.max(axis=0),
            "last": unnamed[-1],
            "whole": np.asarray(has.all(axis=0)),
            "bookkeeping": np.array([each.kind is Kind.DETAIL for each in entries]) * ones,
            "known": ones * (share @ has.any(axis=1)),
            "named": ones * named.any(),
            "name_lacking": ones * ~has[named].all(axis=0),
            "introduction": np.array([each.is_extra for each in entries])
            * _fit(question.for_a_name, question),
            "stakes": np.array([each.has_stakes for each in entries]) * _fit(question.for_stakes, question),
            "scene": np.array([each.kind is Kind.SCENE for each in entries]) * float(question.for_a_scene),
            "always": ones,
        }

    def _most(self, by_word: np.ndarray) -> np.ndarray:
        """From a column for each word of the story to one for each entry."""
        return np.maximum.reduceat(by_word[:, self._flat], self._starts, axis=1)

    @cached_property
    def _roots(self) -> np.ndarray:
        return np.array([_root(word) for word in self._vocabulary])


def _fit(asked_for: bool, question: Question) -> float:
    """Whoever asks for all on a subject wants every kind."""
    return 1.0 if asked_for else 0.0 if question.for_a_subject else -1.0


def _root(word: str) -> str:
    """A recognizer may spell a name one way when it is told, and another when it is asked for."""
    return sound(stem(word))
