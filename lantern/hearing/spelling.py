"""Writes a candidate as the recognizer would have, so that only real differences lower its score."""

import re
from difflib import SequenceMatcher

from grammar.english.numbers import spell
from voice.recognition.likeness import likeness

_DIGITS = {spell(number): str(number) for number in range(21)}


def spoken_words(text: str) -> list[str]:
    """ "Roll 2d6." gives roll, two, d, six."""
    named = re.sub(r"\d{1,6}", lambda digits: f" {spell(int(digits[0]))} ", text)
    return re.findall(r"\w+(?:'\w+)*", named.replace("+", " plus ").casefold())


def spoken_likeness(one: str, other: str) -> float:
    return likeness(" ".join(spoken_words(one)), " ".join(spoken_words(other)))


def is_number(word: str) -> bool:
    return any(part in _DIGITS for part in spoken_words(word))


def respell(sentence: str, transcript: str, opens: bool) -> str:
    """`sentence`, with the capitals, digits and punctuation of `transcript` wherever their words agree."""
    written = transcript.split()
    # Each spoken word of the transcript, and which written word it is part of.
    parts = [(word, place) for place, chunk in enumerate(written) for word in spoken_words(chunk)]
    words = spoken_words(sentence)
    blocks = SequenceMatcher(None, words, [word for word, _ in parts], autojunk=False).get_matching_blocks()
    result = [_DIGITS.get(word, word) if re.search(r"\d", transcript) else word for word in words]
    for block in blocks:
        places = [place for _, place in parts[block.b : block.b + block.size]]
        for place in set(places):
            first, count = block.a + places.index(place), places.count(place)
            if count == len(spoken_words(written[place])):
                result[first : first + count] = [written[place]] + [""] * (count - 1)
    text = " ".join(filter(None, result)).rstrip(".,?!")
    # Without its closing mark, the start of a sentence would score as well as the whole.
    text += transcript[-1] if transcript.endswith(("?", "!")) else "."
    return text[0].upper() + text[1:] if opens else text
