"""What the linear models are told about a sentence, one of its words, or a run of them."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise

from grammar.english import kinds
from grammar.english.sounds import stem
from grammar.matching.learned.words import Word, Wording

_EDGE, _CONTENT = "|", "C"
_FUNCTION_WORDS, _SMALL_WORDS = (
    frozenset(map(stem, each)) for each in (kinds.FUNCTION_WORDS, kinds.SMALL_WORDS)
)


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


def of_words(
    words: Sequence[Word], head: str, known: Container[str], framing: Mapping[str, set[str]]
) -> Iterator[list[str]]:
    """For finding where slots start and end. Most is told twice: for this intent, and for any."""
    masked, plain = _forms(words, known)
    edged = [_EDGE] * 3 + masked + [_EDGE] * 3
    pauses = [word.after_pause for word in words] + [True]
    for at, (word, shapes) in enumerate(zip(words, _shapes(words, framing[head], framing[""]), strict=True)):
        far, back, left, own, right, ahead, beyond = edged[at : at + 7]
        shape = f"{pauses[at]:d}{word.capital:d}{pauses[at + 1]:d}{word.partly:d}"
        near = [
            *(own, f"={plain[at]}", f"<{left}", f">{right}", f"<<{back} {left}", f">>{right} {ahead}"),
            *(f"{left} {own}", f"{own} >{right}", f"shape {shape}", f"{shape} {word.sort}", ""),
            *shapes,
        ]
        wide = [
            *(f"<<<{far} {back} {left}", f">>>{right} {ahead} {beyond}", f"-2{back}", f"+2{ahead}"),
            *(f"before {form}" for form in masked[max(0, at - 8) : at]),
            *(f"after {form}" for form in masked[at + 1 : at + 9]),
        ]
        yield [*near, *wide[:2], *(f"{head}:{each}" for each in (*near, *wide))]


def _shapes(words: Sequence[Word], own: set[str], common: set[str]) -> Iterator[list[str]]:
    """Each word's place among the classes of words round it, which carries over to words never seen."""

    def class_of(word: Word) -> str:
        if word.sort or word.stem in _FUNCTION_WORDS:
            return word.masked
        return (
            "S"
            if word.stem in _SMALL_WORDS
            else "F"
            if word.stem in own
            else "G"
            if word.stem in common
            else _CONTENT
        )

    classes = list(map(class_of, words))
    edged, commas = [_EDGE, _EDGE, *classes, _EDGE, _EDGE], ["," * word.after_pause for word in words] + [","]
    starts = [at for at in range(len(words) + 1) if not at or commas[at]]
    for number, (start, end) in enumerate(pairwise(starts)):
        for at in range(start, end):
            back, left, kind, right, ahead = edged[at : at + 5]
            before, after, content = (
                f"{left}{commas[at]} {kind}",
                f"{commas[at + 1]} {right}",
                kind == _CONTENT,
            )
            yield [
                *(f"c {kind}", f"c< {before}", f"c> {kind}{after}", f"c= {before}{after}"),
                *(f"c<< {back} {before}", f"c>> {kind}{after} {ahead}"),
                f"clause {min(number, 2)} {min(len(starts) - 2 - number, 2)}",
                f"opens {classes[start]} {at == start}",
                f"opens {classes[start]} {edged[start + 3]} {min(at - start, 2)}",
                f"holds {min(end - start, 5)} {set(classes[start:end]) == {_CONTENT}}",
                f"closes {classes[end - 1]} {at == end - 1}",
                f"seen {min(2, classes[:at].count(_CONTENT))} {content}",
                f"to come {min(2, classes[at + 1 :].count(_CONTENT))} {content}",
            ]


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
