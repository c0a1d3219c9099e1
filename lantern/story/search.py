"""Finding the entries that a question is about, by their words and by their meaning."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np

from grammar.english.sounds import sound, stem
from grammar.story import Kind
from grammar.table.asking import Question, clauses, names_among, names_in, telling, without_names
from lantern.story import context
from lantern.story.chronicle import Entry
from lantern.story.meanings import Meanings

# What each sign adds to the log of the odds that an entry is the one. `python -m bench.recall` fits them.
WEIGHTS = {
    # How alike the question and the entry are as sentences.
    "meaning": 11.1,
    # And the question and the entry's nearest clause, since a long sentence is like nothing in particular.
    "clause": 4.6,
    # How like the rest of the story the entry is, and so like many a question.
    "usual": -9.5,
    # The share of the question's words that the entry has, or has a like word for. Rare words count more.
    "words": 5.3,
    # What its context adds to that share, and then the heading of its scene.
    "akin": 3.2,
    "heading": 4.3,
    # A word that is only like the one asked for is less likely to be there by chance.
    "other_words": 0.7,
    # The question has a name; it is a character's; and the entry is not of them, or is of another.
    "named": -1.9,
    "person": 2.4,
    "person_lacking": -2.3,
    "someone_else": -0.6,
    # It is of a character, and not of whoever is asked about by name or role, minor characters included.
    "astray": -1.2,
    # The entry is of the kind that the question asks for, and is the first or the last if it asks for that.
    "introduction": 1.3,
    "stakes": 3.0,
    "scene": 1.8,
    "order": 3.0,
    # It is not from the evening that the question says.
    "untimely": -4.0,
    "always": -7.2,
}
# What the rules did is told in few words, and so looks like many a question: a small thing, or an outcome
# that is not what is asked. These are not fitted, since the benchmark asks only for what the table told.
OF_THE_RULES = {"bookkeeping": -3.5, "outcome": -4.0}
# The least score that is worth a guess, and one that leaves no doubt.
GUESS, CERTAIN = -5.0, 4.0
# A name that no more entries have is enough to find them by.
_RARE = 3
# An introduction of no more words tells only a name.
_BARE = 8
# Any two words are this much alike. Beyond that, these much are near in meaning, and much the same.
_CHANCE, _NEAR, _SAME = 0.3, 0.4, 0.6
# A recognizer may write "the Priest", and a capital is then no sign of a name.
_AFTER_AN_ARTICLE = re.compile(r"\b(the|an?|that|which|what|our|her|his) \w+")
# With no model, an entry that has every word stands for one whose meaning is this much alike.
_BY_WORDS_ALONE = 0.55


@dataclass(frozen=True)
class Hit:
    place: int
    score: float
    # That it is the one, and not another or none.
    chance: float
    # It has every telling word of the question.
    whole: bool
    # How near it comes, from zero to one, to any word of the question but a name; and to the last such word.
    likeness: float
    likeness_to_last: float
    has_a_rare_name: bool


class Search:
    def __init__(
        self, entries: Sequence[Entry], people: Collection[str], meanings: Meanings, evening: int
    ) -> None:
        self.entries, self._meanings = entries, meanings
        self.places = [at for at, entry in enumerate(entries) if telling(entry.words)]
        worded = [entries[at] for at in self.places]
        self._people = frozenset(names_among(*people))
        self._names = self._people | names_among(*(each.subject[-1] for each in worded if each.is_extra))
        self._roles = {word for each in worded for word in telling(each.role)[-1:]}
        own, akin = [telling(entry.words) for entry in worded], context.akin(worded, self._names)
        numbers = {word: at for at, word in enumerate(dict.fromkeys(chain(*own, *akin)))}
        parts = [_parts(entry.words, entry.gist, self._people) for entry in worded]
        # All that a search needs the meaning of.
        self.texts = [*chain.from_iterable(parts), *numbers]
        self._wholes = np.cumsum([0, *map(len, parts)])
        self._own, self._akin = _WordLists(own, numbers), _WordLists(akin, numbers)
        self._roots = np.array(list(map(_root, numbers)))
        self._unnamed = np.array([word not in self._names for word in numbers])
        self._personal = np.array([not self._people.isdisjoint(each) for each in own])
        self._tonights = np.array([entry.evening == evening for entry in worded])
        self._headings = context.headings(entries, self.places)
        self._sorts = np.array(list(map(context.sort, worded)))
        self._kinds = np.array(list(map(_kinds, worded)), float)
        # A question is weighed first, and then answered.
        self.hits = lru_cache(maxsize=1)(self._hits)

    def _hits(self, question: Question) -> list[Hit]:
        """Those worth a guess: the best first, and among equals the newest."""
        if self.places and question.only_counts_scenes:
            counted = context.counted(self._sorts, ~self._untimely(question), question.order)
            found = np.flatnonzero(counted * (self._sorts == "scene"))
            return [Hit(self.places[at], CERTAIN, 1, True, 1, 1, False) for at in found]
        if not self.places or not question.words:
            return []
        signs = self.signs(question)
        scores = np.sum([weight * signs[name] for name, weight in (WEIGHTS | OF_THE_RULES).items()], axis=0)
        chances = np.exp(scores) / (1 + np.exp(scores).sum())
        hits = (
            Hit(
                self.places[at],
                scores[at],
                chances[at],
                *(signs[name][at] for name in ("whole", "nearest", "last", "rare_name")),
            )
            for at in np.flatnonzero((scores > GUESS) | signs["whole"] | signs["rare_name"])
        )
        return sorted(hits, key=lambda hit: (-hit.score, -hit.place))

    def signs(self, question: Question) -> dict[str, np.ndarray]:
        """Each has a value for every entry in `places`."""
        same = np.array([self._roots == _root(word) for word in question.words])
        has, ones = self._own.most(same), np.ones(len(self.places))
        rarity = np.log((len(self.places) + 1) / (np.maximum(has.sum(axis=1), 1) + 0.5))
        capitalized = np.isin(question.words, list(names_in(_AFTER_AN_ARTICLE.sub("", question.text))))
        named = np.isin(question.words, list(self._names)) | (capitalized & ~has.any(axis=1))
        person, share = np.isin(question.words, list(self._people)), rarity / rarity.sum()
        asked = self._meanings.passing([without_names(question.gist, self._people), *question.words])
        sentences, words = np.split(self._vectors, self._wholes[-1:])
        # A name is like no other word: Mr Bell has nothing to do with music.
        likeness = np.where(same, 1, (asked[1:] @ words.T) * np.outer(~named, self._unnamed))
        likeness = np.clip((likeness - _CHANCE) / (1 - _CHANCE), 0, 1)
        alike = self._own.most(likeness)
        akin = np.maximum(alike, self._akin.most(likeness))
        heading = np.where(self._headings >= 0, akin[:, self._headings], 0)
        unnamed = has.all(axis=0, keepdims=True) * ones if named.all() else akin[~named]
        near, by_words = sentences @ asked[0], _BY_WORDS_ALONE * share @ has
        lacking = ~(akin[person] == 1).any(axis=0) & person.any()
        cast = np.isin(question.words, [*self._names, *self._roles])
        astray = ~(akin[cast] == 1).any(axis=0) & cast.any() & self._personal
        untimely = self._untimely(question)
        extras, bare, stakes, scenes, details, outcomes = self._kinds.T
        stakes, scenes = stakes * question.for_stakes, scenes * question.for_a_scene
        asked_for = np.maximum.reduce([stakes, scenes, akin.max(axis=0) > _SAME])
        return {
            "meaning": near[self._wholes[:-1]] if asked.size else by_words,
            "clause": np.maximum.reduceat(near, self._wholes[:-1]) if asked.size else by_words,
            "usual": self._usual,
            "words": share @ alike,
            "akin": share @ ((akin - alike) * (akin > _NEAR)),
            "heading": share @ np.maximum(heading - akin, 0),
            "other_words": rarity @ (akin - has),
            "named": ones * named.any(),
            "person": ones * person.any(),
            "person_lacking": ones * lacking,
            "someone_else": ones * (lacking & self._personal),
            "astray": ones * astray,
            "introduction": extras if question.for_a_name else -bare * (not question.for_a_subject),
            "stakes": stakes,
            "scene": scenes,
            "order": context.counted(self._sorts, ~lacking & ~untimely, question.order) * asked_for,
            "untimely": ones * untimely,
            "bookkeeping": details,
            "outcome": outcomes * (not question.for_what_happened),
            "always": ones,
            "whole": np.asarray(has.all(axis=0)),
            "nearest": unnamed.max(axis=0),
            "last": unnamed[-1],
            "rare_name": np.asarray((has & (named & (has.sum(axis=1) <= _RARE))[:, None]).any(axis=0)),
        }

    def _untimely(self, question: Question) -> np.ndarray:
        return np.asarray((self._tonights != question.tonight) & (question.tonight is not None))

    @cached_property
    def _vectors(self) -> np.ndarray:
        return self._meanings.of(self.texts)

    @cached_property
    def _usual(self) -> np.ndarray:
        """To the others only, and as if there were a few more, so that a short story is not marked down."""
        wholes = self._vectors[self._wholes[:-1]]
        return np.asarray(((wholes.sum(axis=0) - wholes) * wholes).sum(axis=1) / (len(wholes) + _RARE))


class _WordLists:
    """Some of the story's words for each entry."""

    def __init__(self, lists: Sequence[Sequence[str]], numbers: Mapping[str, int]) -> None:
        self._flat = np.array([numbers[word] for own in lists for word in own], int)
        self._starts = np.cumsum([0, *map(len, lists)])[:-1]

    def most(self, by_word: np.ndarray) -> np.ndarray:
        """From a column for each word of the story to one for each entry."""
        return np.maximum.reduceat(by_word[:, self._flat], self._starts, axis=1)


@lru_cache(maxsize=16384)
def _parts(words: str, gist: str, people: frozenset[str]) -> list[str]:
    return list(dict.fromkeys([without_names(words, people), *clauses(without_names(gist, people))]))


def _kinds(entry: Entry) -> tuple[bool, ...]:
    outcome = entry.kind in (Kind.HARM, Kind.TURNING_POINT)
    bare = entry.is_extra and len(entry.text.split()) <= _BARE
    return entry.is_extra, bare, bool(entry.stakes), entry.kind is Kind.SCENE, entry.is_bookkeeping, outcome


def _root(word: str) -> str:
    """A recognizer may spell a name one way when it is told, and another when it is asked for."""
    return sound(stem(word))
