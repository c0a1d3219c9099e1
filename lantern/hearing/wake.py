"""Finds the wake phrase in a guess, and checks it against the sound."""

from dataclasses import dataclass

from voice.recognition.likeness import letters, likeness
from voice.recognition.protocol import Evidence

# Words at least this like the wake phrase are worth checking.
_SUSPECT = 0.7
# Once a guess has the phrase, words this like it mark its place in the other transcripts.
_PLACE = 0.4
_INTACT = 0.9
# Limits on the doubt: to wake at once, to wake on the larger model's word, and to wake with no such model.
_PLAIN, _CONFIRMED, _UNCONFIRMED = 4.5, 6.8, 7.0
_WORTH_A_SECOND_OPINION, _HOPELESS = 13.0, 22.0


@dataclass(frozen=True)
class Address:
    """An utterance, divided where the words meant for Lantern start."""

    # Everything up to the end of the wake phrase; empty if there was none.
    lead: str
    # What follows, by each transcript. The one made without hints is first.
    rests: tuple[str, ...]


@dataclass(frozen=True)
class _Split:
    before: str
    heard: str
    after: str
    likeness: float


def find_wake(evidence: Evidence, wake: str) -> Address | None:
    """None, at the cost of the transcripts alone, for nearly all of the table's talk."""
    found = _best_address(evidence, wake)
    if found is None or found[1] > _WORTH_A_SECOND_OPINION:
        return None
    address, doubt = found
    if doubt <= _PLAIN:
        return address
    if closer := evidence.closer():
        found = _best_address(closer, wake)
        return address if found and found[1] <= _CONFIRMED else None
    return address if doubt <= _UNCONFIRMED else None


def address_again(closer: Evidence, wake: str, address: Address) -> Address:
    """The same call as the better model divides it."""
    found = _best_address(closer, wake)
    return found[0] if found and found[0].rests else address


def _best_address(evidence: Evidence, wake: str) -> tuple[Address, float] | None:
    """Where the phrase would be, and how much worse the sound fits it than the words heard with no hints.

    Hints play no part in that doubt: with them, "Hey, Anton" fits "Hey Lantern" as well as the real thing.
    """
    unhinted = evidence.transcript()
    splits = [_split(text, wake) for text in dict.fromkeys([unhinted, *evidence.guesses()])]
    if not unhinted or max(split.likeness for split in splits) < _SUSPECT:
        return None
    first, splits = splits[0], [split for split in splits if split.likeness >= _PLACE]
    rests = [split.after for split in splits]
    if letters(first.heard) == letters(wake):
        return Address(f"{first.before} {first.heard}".strip(), tuple(dict.fromkeys(rests))), 0.0
    trials = [(lead, f"{lead} {split.after}".strip()) for split in splits for lead in _leads(split, wake)]
    heard, *scores = evidence.score([unhinted, *(sentence for _, sentence in trials)])
    fit, lead = max(zip(scores, (lead for lead, _ in trials), strict=True))
    if any(rests) and heard - fit < _HOPELESS:
        # A garbled wake phrase garbles what follows it, so listen again knowing how it starts.
        again = evidence.transcript(lead.rstrip(".,") + ",")
        if (split := _split(again, wake)).likeness >= _INTACT:
            rests.insert(0 if rests[0] else 1, split.after)
            fit = max(fit, *evidence.score([again]))
    return Address(lead, tuple(dict.fromkeys(rests))), heard - fit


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
