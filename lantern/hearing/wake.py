"""Finds the wake phrase in a guess, and checks it against the sound."""

from dataclasses import dataclass

from voice.recognition.likeness import letters, likeness
from voice.recognition.protocol import Evidence

# Words at least this like the wake phrase are worth checking.
_SUSPECT = 0.7
# Once a guess has the phrase, words this like it mark its place in the other transcripts.
_PLACE = 0.45
_INTACT = 0.9


@dataclass(frozen=True)
class Address:
    """An utterance, divided where the words meant for Lantern start."""

    # Everything up to the end of the wake phrase; empty if there was none.
    lead: str
    # What follows, by each transcript. The one made without hints is first.
    rests: tuple[str, ...]
    # How much worse the sound fits the wake phrase than whatever fits it best.
    doubt: float = 0.0


@dataclass(frozen=True)
class _Split:
    before: str
    heard: str
    after: str
    likeness: float


def find_wake(evidence: Evidence, wake: str) -> Address | None:
    """None, at the cost of the guesses alone, for nearly all of the table's talk."""
    guesses = evidence.guesses()
    if not any(_split(guess, wake).likeness >= _SUSPECT for guess in guesses):
        return None
    texts = [text for text in dict.fromkeys([evidence.transcript(), *guesses]) if text]
    splits = [split for text in texts if (split := _split(text, wake)).likeness >= _PLACE]
    trials = [(lead, f"{lead} {split.after}".strip()) for split in splits for lead in _leads(split, wake)]
    scores = evidence.score([*texts, *(sentence for _, sentence in trials)])
    fit, lead = max(zip(scores[len(texts) :], (lead for lead, _ in trials), strict=True))
    rests = [split.after for split in splits]
    if any(rests) and _split(texts[0], wake).likeness < _INTACT:
        # A garbled wake phrase garbles what follows it, so listen again knowing how it starts.
        again = evidence.transcript(lead.rstrip(".,") + ",")
        if again and (split := _split(again, wake)).likeness >= _INTACT:
            rests.insert(0 if rests[0] else 1, split.after)
    return Address(lead, tuple(dict.fromkeys(rests)), max(scores) - fit)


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
    start, end = max(runs, key=lambda run: likeness(" ".join(words[slice(*run)]), wake))
    before, heard, after = (" ".join(part) for part in (words[:start], words[start:end], words[end:]))
    return _Split(before, heard, after if letters(after) else "", likeness(heard, wake))
