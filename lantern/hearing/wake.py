"""Finds the wake phrase in a guess, and checks it against the sound."""

import math
from dataclasses import dataclass, replace

from voice.recognition.likeness import letters, likeness
from voice.recognition.protocol import Evidence

# Words at least this like the wake phrase are worth checking.
_SUSPECT = 0.7
# Once a guess has the phrase, words this like it mark its place in the other transcripts.
_PLACE = 0.4
_INTACT = 0.9
# Limits on the doubt: to need no second opinion, to be worth one, and to be a call at all.
_PLAIN, _WORTH_A_SECOND_OPINION, _FAINTEST = 2.5, 13.0, 7.4
_HOPELESS = 22.0
_SMALLER_MODEL, _SMALLER_MODELS_SHARE = 1.5, 0.3
_SPARE_LETTERS = 3


@dataclass(frozen=True)
class Address:
    """An utterance, divided where the words meant for Lantern start."""

    # Everything up to the end of the wake phrase; empty if there was none.
    lead: str
    # What follows, by each transcript. The one made without hints is first.
    rests: tuple[str, ...]
    # How much worse the sound fits the wake phrase than the words heard with no hints.
    # Hints play no part in it: with them, "Hey, Anton" fits "Hey Lantern" as well as the real thing.
    doubt: float = 0.0


@dataclass(frozen=True)
class _Split:
    before: str
    heard: str
    after: str
    likeness: float


def find_wake(evidence: Evidence, wake: str) -> Address | None:
    """None, at the cost of the transcripts alone, for nearly all of the table's talk."""
    address = best_address(evidence, wake)
    if address and _PLAIN < address.doubt <= _WORTH_A_SECOND_OPINION and (larger := evidence.larger_model()):
        second = None if _passes_over(larger, address, wake) else best_address(larger, wake)
        address = replace(address, doubt=_pooled(address, second))
    return address if address and address.doubt <= _FAINTEST else None


def _passes_over(larger: Evidence, first: Address, wake: str) -> bool:
    """The larger model sometimes writes only what follows the phrase, which is no evidence against it."""
    written = larger.transcript()
    return (
        any(
            len(letters(written)) <= len(letters(rest)) + _SPARE_LETTERS
            and likeness(written, rest) >= _SUSPECT
            for rest in first.rests[:1]
        )
        and _split(written, wake).likeness < _PLACE
    )


def _pooled(first: Address, second: Address | None) -> float:
    """The doubt of both models. A near miss that slips past one seldom slips past the other."""
    if second is None:
        return first.doubt + _SMALLER_MODEL if any(first.rests) else math.inf
    if second.doubt <= 0 or not any(first.rests):
        return second.doubt
    return second.doubt + _SMALLER_MODELS_SHARE * (first.doubt - second.doubt)


def might_wake(evidence: Evidence, wake: str) -> bool:
    """Whether anything in the transcripts is like the phrase."""
    return any(
        _split(text, wake).likeness >= _SUSPECT for text in (evidence.transcript(), *evidence.guesses())
    )


def best_address(evidence: Evidence, wake: str) -> Address | None:
    """Where the phrase would be, however unlikely it is."""
    unhinted = evidence.transcript()
    if not unhinted or not might_wake(evidence, wake):
        return None
    splits = [_split(text, wake) for text in dict.fromkeys([unhinted, *evidence.guesses()])]
    first, splits = splits[0], [split for split in splits if split.likeness >= _PLACE]
    rests = [split.after for split in splits]
    if letters(first.heard) == letters(wake):
        return Address(f"{first.before} {first.heard}".strip(), tuple(dict.fromkeys(rests)))
    trials = [(lead, f"{lead} {split.after}".strip()) for split in splits for lead in _leads(split, wake)]
    heard, *scores = evidence.score([unhinted, *(sentence for _, sentence in trials)])
    fit, lead = max(zip(scores, (lead for lead, _ in trials), strict=True))
    if any(rests) and heard - fit < _HOPELESS:
        # A garbled wake phrase garbles what follows it, so listen again knowing how it starts.
        again = evidence.transcript(lead.rstrip(".,"))
        if (split := _split(again, wake)).likeness >= _INTACT:
            rests.insert(0 if rests[0] else 1, split.after)
            fit = max(fit, *evidence.score([again]))
    # A cough or a single word fits nothing well, so the phrase would fit it nearly as well as anything.
    unheard = max(0, len(letters(wake)) - len(letters(unhinted)) - _SPARE_LETTERS)
    return Address(lead, tuple(dict.fromkeys(rests)), heard - fit + unheard)


def whole(evidence: Evidence) -> Address | None:
    """The utterance with no wake phrase to remove, or None if it is only noise."""
    transcript = evidence.transcript()
    return Address("", tuple(dict.fromkeys([transcript, *evidence.guesses()]))) if transcript else None


def _leads(split: _Split, wake: str) -> list[str]:
    """The ways that a recognizer might write the phrase here; capitals and commas change a score."""
    close = "," if split.after else "."
    spellings = [wake.title() + close, wake.capitalize() + close]
    if letters(split.heard) == letters(wake):
        spellings = [split.heard]
    return [f"{split.before} {spelling}".strip() for spelling in spellings]


def _split(text: str, wake: str) -> _Split:
    """Around the run of words most like the wake phrase; the first such run, if several tie."""
    words = text.split()
    longest = len(wake.split()) + 2
    runs = [
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + longest) + 1)
    ]
    start, end = max(runs, key=lambda run: likeness(" ".join(words[slice(*run)]), wake), default=(0, 0))
    before, heard, after = (" ".join(part) for part in (words[:start], words[start:end], words[end:]))
    return _Split(before, heard, after if letters(after) else "", likeness(heard, wake))
