"""Making a Danger's name and spectrums of dictated words."""

from typing import Any

from grammar import dictation
from grammar.english.tokens import keys, tokenize

_OF_A_SPECTRUM = frozenset(keys("spectrum spectrums countdown maximum max"))
_FILLER = _OF_A_SPECTRUM.union(
    keys("a the and with has is its of at on as called named tier up to who which that")
    + keys("he she it they are also but whose their his her him them break breaks")
)
_AFTER_A_NAME = frozenset(keys("with who whose which that immune spectrum spectrums"))


def of_a_spectrum(text: str) -> bool:
    return not _OF_A_SPECTRUM.isdisjoint(keys(text))


def less(text: str, slot: str, slots: dict[str, Any]) -> str:
    """The text without its "size two" or "at depth one", which goes to the slot of that name."""
    tokens = tokenize(text)
    for at in (at for at, token in enumerate(tokens) if token.key == slot):
        value = next((token for token in tokens[at + 1 : at + 4] if token.key not in ("factor", "of")), None)
        if value and value.number is not None:
            slots[slot] = value.number
            kept = [token for token in tokens[:at] if token.key not in _FILLER | {"collective"}]
            return text[: kept[-1].end if kept else 0] + text[value.end :]
    return text


def listed(text: str, countdown: bool | None = None) -> list[dict[str, Any]]:
    """As in "hurt four, scare 3 and immune to fire". Nothing, unless every word is accounted for."""
    found: list[dict[str, Any]] = []
    for words, maximum in dictation.numbered(text):
        labels = [words]
        if dictation.without(words, _FILLER).casefold().startswith("immun"):
            labels = dictation.parts(dictation.without(words, _FILLER | {"immune", "immunity"}))
            immune, labels = (labels, []) if maximum is None else (labels[:-1], labels[-1:])
            found += [{"label": label_of(label), "maximum": 0, "countdown": False} for label in immune]
        ticks = bool(countdown) or "countdown" in keys(words)
        found += [
            {"label": label_of(label) or "countdown" * ticks, "maximum": maximum, "countdown": ticks}
            for label in labels
        ]
    return found if all(each["label"] and each["maximum"] is not None for each in found) else []


def danger(text: str) -> dict[str, Any]:
    """The name ends where the rest is all spectrums, so "the Man with No Face" is all name."""
    tokens = tokenize(text)
    first = next((at for at, token in enumerate(tokens) if token.numeric or token.key == "immune"), 0)
    joints = [at for at in range(1, first + 1) if tokens[at].after_pause or tokens[at].key in _AFTER_A_NAME]
    # With no pause heard, a spectrum is the one word before each number.
    for at in [at for at in reversed(joints) if tokens[at].key not in _OF_A_SPECTRUM or at == joints[0]][
        :1
    ] or [first - 1]:
        while at > 1 and tokens[at - 1].key in _FILLER:
            at -= 1
        if at > 0 and (found := listed(text[tokens[at].start :])):
            return {"text": dictation.name(text[: tokens[at - 1].end]), "spectrums": found}
    return {"text": dictation.name(text)}


def label_of(words: str) -> str:
    return " ".join(
        word.strip(",:;") for word in words.split() if not _FILLER.issuperset(keys(word)) or word == "/"
    )
