"""What the linear models are told about a sentence, one of its words, or a run of them."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from grammar.english import kinds
from grammar.matching.learned.words import Word, Wording

_EDGE = "|"


def _forms(words: Sequence[Word], known: Container[str]) -> tuple[list[str], list[str]]:
    """With names masked, and with the words that may mean themselves. Rare words are all alike."""
    masked = [word.masked if word.sort or word.stem in known else "<rare>" for word in words]
    return masked, [word.plain for word in words]


def of_sentence(wording: Wording, known: Container[str]) -> list[str]:
    words, found = wording.words, ["?" * wording.asks, f"length {min(len(wording.words), 16).bit_length()}"]
    masked, plain = _forms(words, known)
    for form in (masked, plain):
        edged = [_EDGE, *form, _EDGE]
        found += [*form, *map(" ".join, pairwise(edged))]
    found += [" ".join([_EDGE, *masked[:2]]), " ".join([*masked[-2:], _EDGE])]
    telling = [
        form for form, word in zip(masked, words, strict=True) if word.stem not in kinds.FUNCTION_WORDS
    ]
    found += [f"{one}+{other}" for at, one in enumerate(telling) for other in telling[at + 1 : at + 3]]
    found += [f"{form[:4]}-" for form in plain if len(form) > 4 and form[0] != "<"]
    found += [f", {form}" for form, word in zip(masked, words, strict=True) if word.after_pause]
    # What is asked for stands in the last clause more often than not.
    last = max((at for at, word in enumerate(words) if word.after_pause), default=0)
    found += [f"last {form}" for form in masked[last:][-5:]]
    return list(dict.fromkeys(found))


def of_words(words: Sequence[Word], head: str, known: Container[str]) -> Iterator[list[str]]:
    """For finding where slots start and end. Most is told twice: for this intent, and for any."""
    masked, plain = _forms(words, known)
    edged = [_EDGE] * 3 + masked + [_EDGE] * 3
    pauses = [word.after_pause for word in words] + [True]
    for at, word in enumerate(words):
        far, back, left, own, right, ahead, beyond = edged[at : at + 7]
        shape = f"{pauses[at]:d}{word.capital:d}{pauses[at + 1]:d}{word.partly:d}"
        near = [
            *(own, f"={plain[at]}", f"<{left}", f">{right}", f"<<{back} {left}", f">>{right} {ahead}"),
            *(f"{left} {own}", f"{own} >{right}", f"shape {shape}", f"{shape} {word.sort}", ""),
        ]
        wide = [
            *(f"<<<{far} {back} {left}", f">>>{right} {ahead} {beyond}", f"-2{back}", f"+2{ahead}"),
            *(f"before {form}" for form in masked[max(0, at - 8) : at]),
            *(f"after {form}" for form in masked[at + 1 : at + 9]),
        ]
        yield [*near, *wide[:2], *(f"{head}:{each}" for each in (*near, *wide))]


def of_span(words: Sequence[Word], start: int, end: int, head: str, known: Container[str]) -> list[str]:
    """For telling which slot a run of words fills."""
    masked, plain = _forms(words, known)
    edged = [_EDGE] * 3 + masked + [_EDGE] * 3
    far, back, left = edged[start : start + 3]
    right, ahead = edged[end + 3 : end + 5]
    kind = kind_of(words, start, end)
    earlier = sum(word.sort == kind for word in words[:start])
    clause = max((at for at in range(start + 1) if words[at].after_pause), default=0)
    near = [
        *("", f"={plain[start]}", f"<{left}", f">{right}", f"<<{back} {left}", f">>{right} {ahead}"),
        *(f"<<<{far} {back} {left}", f"-2{back}", f"+2{ahead}", f"earlier {min(earlier, 3)}"),
        f"later {any(word.sort == kind for word in words[end:])} {min(earlier, 1)}",
        *(f"clause {form}" for form in masked[clause:start][-6:]),
        *(f"before {form}" for form in masked[:start][-10:]),
        *(f"after {form}" for form in masked[end : end + 6]),
    ]
    return [f"{owner}{kind}:{each}" for each in dict.fromkeys(near) for owner in ("", head)]


def kind_of(words: Sequence[Word], start: int, end: int) -> str:
    """A sort, or empty for words of the speaker's own."""
    return words[start].sort if end == start + 1 else ""
