"""The table's own names, tags and Shadows, wherever they stand and by any telling part."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grammar.english import costs, kinds, sounds
from grammar.english.sounds import stem, stems
from grammar.matching.learned.examples import COMMON
from grammar.matching.learned.words import PERSON, STAND_INS, Word, Wording
from grammar.matching.said import Said
from grammar.scope import Name

# A name of one word that the examples use this often may as well mean itself: "Will", "Mark", "Sister".
_EVERYDAY = 12
_PEOPLE = (PERSON, "loved")
_SMALL = frozenset(map(stem, kinds.SMALL_WORDS | kinds.TITLES))


class _Found(NamedTuple):
    whole: bool
    # How many of its words were said, and how many tokens that took.
    told: int
    length: int
    spoken: str


class Mentions:
    def __init__(self, names: Iterable[Name], sorts: Mapping[str, str], known: Mapping[str, int]) -> None:
        """`sorts` gives the sort of each list that examples speak of. Of two for one name, the first wins."""
        self._known, self._sorts = known, sorts
        self._names: dict[str, list[Name]] = {}
        order = list(sorts)
        for name in sorted(
            names, key=lambda name: order.index(name.list) if name.list in sorts else len(order)
        ):
            if name.list in sorts or name.spoken in self._names:
                self._names.setdefault(name.spoken, []).append(name)
        self._stems = {spoken: stems(spoken) for spoken in self._names}
        self._holding: dict[str, list[str]] = {}
        for spoken, parts in self._stems.items():
            for part in parts:
                self._holding.setdefault(part, []).append(spoken)

    def wording(self, said: Said) -> Wording:
        tokens = [Word.of(said.text, said.tokens, at) for at in range(len(said))]
        words, at = [], 0
        while at < len(tokens):
            word = tokens[at]
            if found := sorted(
                {*self._whole(said, tokens, at), *self._parts(said, tokens, at)}, reverse=True
            ):
                best = [each.spoken for each in found if each[:3] == found[0][:3]]
                word.names = tuple(name for spoken in best for name in self._names[spoken])
                word.sort, word.end = self._sort(best[0]), at + found[0].length
                word.spoken = " ".join(each.spoken for each in tokens[at : word.end])
                everyday = (
                    found[0].length == 1 and not word.capital and self._known.get(word.stem, 0) >= _EVERYDAY
                )
                # Nobody says the whole of a long name twice.
                telling = {each.stem for each in tokens[at : word.end]} - _SMALL
                word.partly = everyday or not (found[0].whole or word.sort in _PEOPLE or len(telling) > 1)
            words.append(word)
            at = word.end
        return Wording(words, said.text.rstrip().endswith("?"))

    def _sort(self, spoken: str) -> str:
        return self._sorts[self._names[spoken][0].list]

    def _whole(self, said: Said, tokens: list[Word], at: int) -> Iterable[_Found]:
        """Said in full, or misheard as words that the examples do not have."""
        for name, length, cost in said.mentions[at] if said.keys[at] not in ("the", "a") else ():
            strange = any(word.stem not in self._known for word in tokens[at : at + length])
            near = cost < (costs.NEAR_SOUND if strange else costs.HOMOPHONE)
            greedy = length > 1 and cost and said.keys[at + length - 1] in kinds.FUNCTION_WORDS
            if name.spoken in self._names and near and not greedy:
                yield _Found(True, len(self._stems[name.spoken]), length, name.spoken)

    def _parts(self, said: Said, tokens: list[Word], at: int) -> Iterable[_Found]:
        for spoken in self._holding.get(tokens[at].stem, ()):
            parts, told, end = self._stems[spoken], set[str](), at
            for onward in range(at, len(tokens)):
                word = tokens[onward]
                if onward > at and (word.after_pause or word.stem in told):
                    break
                if word.stem in parts:
                    told, end = told | {word.stem}, onward + 1
                elif said.keys[onward] not in kinds.FUNCTION_WORDS - {"and", "or", "is"}:
                    break
            telling = [part for part in told - _SMALL if not sounds.guarded(part)]
            rare = any(self._known.get(part, 0) < COMMON for part in telling)
            # A status is one word or two, so a part of one is something else.
            if told == parts or (self._sort(spoken) in STAND_INS and (rare or len(telling) > 1)):
                yield _Found(told == parts, len(told), end - at, spoken)
