"""The names of one scope, and where a sentence says them."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from grammar.english import costs, kinds, sounds, tokens
from grammar.scope import Name

keys_of = lru_cache(maxsize=2048)(tokens.keys)


class Mention(NamedTuple):
    name: Name
    length: int
    cost: int


class KnownNames:
    def __init__(self, names: tuple[Name, ...]) -> None:
        # Names are compared without their spaces, which a recognizer can only guess.
        self._whole: dict[str, list[Name]] = {}
        self._partly: dict[str, list[Name]] = {}
        self._possessive: dict[str, list[Name]] = {}
        self._longest = 0
        for name in names:
            keys = keys_of(name.spoken)
            self._longest = max(self._longest, len(keys))
            for said in (keys, keys[1:]) if keys[:1] in (("the",), ("a",)) else (keys,):
                self._whole.setdefault("".join(said), []).append(name)
            self._possessive.setdefault("".join(keys) + "s", []).append(name)
            for key in keys if len(keys) > 1 else ():
                if key not in kinds.FUNCTION_WORDS and not sounds.guarded(key):
                    self._partly.setdefault(key, []).append(name)

    @cached_property
    def _lexicon(self) -> sounds.Lexicon:
        return sounds.Lexicon(self._whole)

    def mentions(self, keys: Sequence[str], start: int, dearest: int) -> Iterator[Mention]:
        """The names that the words from `start` on could be."""
        for name in self._partly.get(keys[start], ()):
            yield Mention(name, 1, costs.NEAR_SOUND)
        for length in range(1, min(self._longest + 2, len(keys) - start) + 1 if self._whole else 0):
            said = keys[start : start + length]
            joined, guarded = "".join(said), [key for key in said if sounds.guarded(key)]
            for name in () if joined in self._whole else self._possessive.get(joined, ()):
                yield Mention(name, length, costs.HOMOPHONE)
            plain = all(key in kinds.FUNCTION_WORDS for key in said)
            for found, cost in self._lexicon.near(joined, costs.HOMOPHONE if plain else dearest).items():
                for name in self._whole[found]:
                    keys_of_name = keys_of(name.spoken)
                    if all(key in keys_of_name for key in guarded):
                        spare = max(0, length - len(keys_of_name))
                        yield Mention(name, length, cost + spare * (costs.RESPACED if cost else 1))


# A question opens and closes far more often than the names change.
known_names = lru_cache(maxsize=8)(KnownNames)
