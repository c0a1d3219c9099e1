"""A beam search of the sound for the sentences of a grammar, however badly a free transcript spells them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from voice.recognition.decoding import Decoding
from voice.recognition.likeness import letters
from voice.recognition.protocol import Expected
from voice.recognition.tokens import Tokens

# Wider at first, since the rare first word of a command is only borne out by the words after it.
_BEAM, _FIRST_BEAM, _FIRST_TOKENS = 6, 14, 2
# How far a sentence may fall behind the best one, finished or not, before it is given up.
_MARGIN = 13.0
_MOST_TOKENS = 48
# Without a reward for each letter that it accounts for, a sentence would win by stopping early.
_A_LETTER = 0.4
# Dictation fits any sound, so it must be announced by this many tokens.
_ANNOUNCING = 2

# The tokens left of a word, and the place in the grammar after it.
_Way = tuple[tuple[int, ...], Expected]


@dataclass(frozen=True)
class _Guess:
    tokens: tuple[int, ...]
    score: float
    # Spelling and punctuation aside, so that one sentence cannot fill the beam.
    said: str
    ways: tuple[_Way, ...]

    @property
    def places(self) -> list[Expected]:
        return [place for left, place in self.ways if not left]


@dataclass(frozen=True)
class Found:
    """Best first. Each of the `openings` leads into dictation."""

    sentences: list[str]
    openings: list[str]


class Search:
    def __init__(self, tokens: Tokens) -> None:
        self._decode = tokens.text
        self._tokens = tokens.exactly
        self._marks = tokens.marks
        (self._comma,) = tokens.exactly(",")
        self._letters = lru_cache(maxsize=4096)(lambda token: letters(tokens.text([token])))
        self._spellings = lru_cache(maxsize=4096)(self._spell)
        self._first_tokens = lru_cache(maxsize=512)(self._gather)

    def find(self, decoding: Decoding, opening: list[int], expected: Expected, length: int) -> Found:
        """`length` is about how many letters were said after the opening."""
        beam = [_Guess((), 0.0, "", (((), expected),))]
        ended: list[tuple[float, _Guess]] = []
        announced: list[_Guess] = []
        while beam and len(beam[0].tokens) < _MOST_TOKENS:
            closing = [guess for guess in beam if any(place.complete for place in guess.places)]
            paths = [(*opening, *guess.tokens) for guess in beam]
            decoding.prepare([*paths, *((*opening, *guess.tokens, self._marks[0]) for guess in closing)])
            ended += [
                (guess.score + decoding.closing((*opening, *guess.tokens), self._marks), guess)
                for guess in closing
            ]
            announced += [
                guess
                for guess in beam
                if len(guess.tokens) >= _ANNOUNCING and any(place.dictation for place in guess.places)
            ]
            best_ended = max((score for score, _ in ended), default=float("-inf"))
            beam = self._advance(decoding, beam, paths, best_ended - _MARGIN, length)
        ended.sort(key=lambda pair: -pair[0])
        floor = ended[0][0] - _MARGIN if ended else float("-inf")
        sentences = {guess.said: guess for score, guess in reversed(ended) if score >= floor}
        ranked = dict.fromkeys(guess.said for score, guess in ended if score >= floor)
        # A longer announcement has paid for more tokens.
        announced.sort(key=lambda guess: -guess.score / len(guess.tokens))
        return Found(
            [self._text(sentences[said]) for said in ranked],
            [self._text(guess) for guess in announced if guess.score >= floor + _MARGIN / 2],
        )

    def _advance(
        self, decoding: Decoding, beam: list[_Guess], paths: list[tuple[int, ...]], floor: float, length: int
    ) -> list[_Guess]:
        steps = []
        for guess, path in zip(beam, paths, strict=True):
            odds = decoding.odds(path)
            for token, ways in self._choices(guess):
                steps.append(
                    (
                        guess.score + float(odds[token]) + self._reward(guess, token, length),
                        token,
                        ways,
                        guess,
                    )
                )
        steps.sort(key=lambda step: -step[0])
        kept: dict[tuple[int, ...], _Guess] = {}
        seen: set[tuple[str, bool]] = set()
        for score, token, ways, guess in steps:
            tokens, said = (*guess.tokens, token), guess.said + self._letters(token)
            if twin := kept.get(tokens):
                kept[tokens] = _Guess(tokens, score, said, twin.ways + ways)
            elif (
                len(kept) == (_FIRST_BEAM if len(tokens) <= _FIRST_TOKENS else _BEAM)
                or score < steps[0][0] - _MARGIN
            ):
                break
            elif score + _A_LETTER * max(0, length - len(said)) < floor:
                continue
            elif (said, said == guess.said) not in seen:
                seen.add((said, said == guess.said))
                kept[tokens] = _Guess(tokens, score, said, ways)
        return list(kept.values())

    def _reward(self, guess: _Guess, token: int, length: int) -> float:
        return _A_LETTER * max(0, min(len(self._letters(token)), length - len(guess.said)))

    def _choices(self, guess: _Guess) -> Iterator[tuple[int, tuple[_Way, ...]]]:
        for left, place in guess.ways:
            if left:
                yield left[0], ((left[1:], place),)
                continue
            # "2d6" and "12-ounce" have no spaces.
            last = self._letters(guess.tokens[-1]) if guess.tokens else ""
            yield from self._first_tokens(place, last.isdecimal() or last == "d").items()
            if last:
                yield self._comma, (((), place),)

    def _gather(self, place: Expected, may_touch: bool) -> dict[int, tuple[_Way, ...]]:
        ways: dict[int, list[_Way]] = {}
        for word, after in place.following.items():
            for first, *left in self._spellings(word, may_touch):
                ways.setdefault(first, []).append((tuple(left), after))
        return {token: tuple(each) for token, each in ways.items()}

    def _spell(self, word: str, may_touch: bool) -> list[list[int]]:
        if word.startswith("'"):
            return [self._tokens(word)]
        capital = word[0].upper() + word[1:]
        written = {f" {word}", f" {capital}", f"-{word}"}
        if may_touch and (len(word) == 1 or word.isdecimal()):
            written |= {word, capital}
        return [self._tokens(text) for text in sorted(written)]

    def _text(self, guess: _Guess) -> str:
        return self._decode(list(guess.tokens)).strip(" ,")
