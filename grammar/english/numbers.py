"""Numbers in English words, both ways."""

from collections.abc import Sequence

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = _SMALL_WORDS.split()
_TENS = _TENS_WORDS.split()
_SCALES = (("million", 1_000_000), ("thousand", 1000), ("hundred", 100))
_VALUES = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: 20 + 10 * step for step, word in enumerate(_TENS)}
    | {"nought": 0}
)
NUMBER_WORDS = frozenset(_VALUES) | {word for word, _ in _SCALES}


def spell(number: int) -> str:
    if number < 0:
        return f"minus {spell(-number)}"
    if number < 20:
        return _SMALL[number]
    for word, size in _SCALES:
        if number >= size:
            head, rest = f"{spell(number // size)} {word}", number % size
            break
    else:
        head, rest = _TENS[number // 10 - 2], number % 10
    return f"{head} {spell(rest)}" if rest else head


def read(words: Sequence[str], start: int = 0, scale: int = 0) -> tuple[int, int]:
    """The longest number that begins at `start`, and where it ends: at `start` if there is none."""
    if scale == len(_SCALES):
        return _below_hundred(words, start)
    word, size = _SCALES[scale]
    value, end = read(words, start, scale + 1)
    if end == len(words) or words[end] != word:
        return value, end
    value = (value if end > start else 1) * size
    after = end + 2 if list(words[end + 1 : end + 2]) == ["and"] else end + 1
    rest, rest_end = read(words, after, scale + 1)
    return (value + rest, rest_end) if rest else (value, end + 1)


def _below_hundred(words: Sequence[str], start: int) -> tuple[int, int]:
    if start >= len(words) or words[start] not in _VALUES:
        return 0, start
    value = _VALUES[words[start]]
    unit = _VALUES.get(words[start + 1], 0) if start + 1 < len(words) else 0
    if value >= 20 and 0 < unit < 10:
        return value + unit, start + 2
    return value, start + 1
