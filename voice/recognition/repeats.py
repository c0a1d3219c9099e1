"""Given a short window, Whisper tends to say the sentence again ("One. One."). This cuts the repeats."""

import re

from voice.recognition.likeness import letters

_LOOP = 4


def cut_repeats(text: str) -> str:
    words = text.split()
    keys = [letters(word) for word in words]
    for end in range(1, len(words)):
        for start in range(end):
            unit, rest = keys[start:end], keys[end:]
            if not _repeats(unit, rest):
                continue
            closed = _closes(words[end - 1]) and (start == 0 or _closes(words[start - 1]))
            doubled = start == 0 and len(unit) > 1
            if (len(rest) >= len(unit) and (closed or doubled)) or len(rest) >= _LOOP * len(unit):
                return " ".join(words[:end]).rstrip(",")
    return " ".join(words)


def _repeats(unit: list[str], rest: list[str]) -> bool:
    """The last word may be broken off by the limit on tokens."""
    *whole, last = rest
    in_step = all(key == unit[place % len(unit)] for place, key in enumerate(whole))
    expected = unit[len(whole) % len(unit)]
    return in_step and (last == expected or (len(rest) > len(unit) and expected.startswith(last)))


def _closes(word: str) -> bool:
    return re.search(r"[.?!]$", word) is not None
