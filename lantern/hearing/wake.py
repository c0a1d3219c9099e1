"""Finds the wake phrase in the transcripts, and the signs that it was really said."""

import math
from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from lantern.hearing.weights import CALL, Signs, weigh
from lantern.understanding.decision import Sounded
from lantern.understanding.understander import Understander
from voice.recognition.likeness import letters, likeness
from voice.recognition.protocol import UNKNOWN, Evidence

# These only bound the work. Words at least this like the phrase are worth checking; once one transcript
# has it, words so like it mark its place in the others; and a fit so much worse is not listened to again.
_SUSPECT, _PLACE, _HOPELESS = 0.65, 0.4, 22.0
# No call that hints brought out was so surprising without them, and nearly all of real talk is.
_UNTHINKABLE = 20.0
_NEARLY, _INTACT = 0.85, 0.9
_SPARE_LETTERS = 3


@dataclass(frozen=True)
class Address:
    """An utterance, divided where the words meant for Lantern start."""

    # Everything up to the end of the wake phrase; empty if there was none.
    lead: str
    # What follows, by each transcript. The most trusted of those made without hints is first.
    rests: tuple[str, ...]
    # That the phrase was said. weights.yaml explains each.
    signs: Signs = field(default_factory=dict)
    stage: str = "first"

    def call(self) -> Sounded:
        return weigh(CALL, self.stage, [self.signs])[0]


@dataclass(frozen=True)
class _Split:
    before: str
    heard: str
    after: str
    likeness: float


def might_wake(texts: Sequence[str], wake: str) -> bool:
    return any(_split(text, wake).likeness >= _SUSPECT for text in texts)


def after_the_call(text: str, wake: str) -> str:
    split = _split(text, wake)
    return split.after if split.likeness >= _SUSPECT else text


def find_address(evidence: Evidence, wake: str, understander: Understander) -> Address | None:
    """None, for little more than the cost of one transcript, for nearly all of the table's talk."""
    unhinted = evidence.transcript()
    if not unhinted:
        return None
    first = _split(unhinted, wake)
    if first.likeness < _SUSPECT and _surprise(evidence, {"", first.before}, wake) > _UNTHINKABLE:
        return None
    guesses = (
        []
        if _is_whole(first, wake) and _leaves_nothing_open(first.after, understander)
        else evidence.guesses()
    )
    if not might_wake([unhinted, *guesses], wake):
        return None
    hinted = [_split(text, wake) for text in guesses]
    splits = [split for split in (first, *hinted) if split.likeness >= _PLACE]
    rests = [split.after for split in splits]
    signs = {"call": 1.0, "hinted_written": float(any(_is_whole(split, wake) for split in hinted))}
    if _is_whole(first, wake):
        lead, signs = f"{first.before} {first.heard}".strip(), signs | {"written": 1}
    else:
        trials = {f"{lead} {split.after}".strip(): lead for split in splits for lead in _leads(split, wake)}
        heard, *fits = evidence.score([unhinted, *trials])
        fit, lead = max(zip(fits, trials.values(), strict=True))
        heard_with_hints, *with_hints = evidence.score([unhinted, *trials], hinted=True)
        # A garbled wake phrase garbles what follows it, so listen again knowing how it starts.
        if any(rests) and heard - fit < _HOPELESS and (again := _again(evidence, lead, wake)):
            rests.insert(0 if rests[0] else 1, again.after)
            fit = max(fit, *evidence.score([f"{again.before} {again.heard} {again.after}".strip()]))
        signs |= _doubts(evidence, first, heard - fit, lead, wake) | {
            "hinted_doubt": max(-_HOPELESS, min(heard_with_hints - max(with_hints), _HOPELESS)),
            "unheard": max(0, len(letters(wake)) - len(letters(unhinted)) - _SPARE_LETTERS),
        }
    rests = list(dict.fromkeys(rests))
    return Address(lead, tuple(rests), signs | _setting(lead, rests, wake, understander))


def second_address(larger: Evidence, first: Address, wake: str | None, understander: Understander) -> Address:
    """The same address with the larger model's words and signs. With no `wake`, it had no phrase."""
    written = larger.transcript()
    if wake is None:
        return Address("", tuple(dict.fromkeys(filter(None, [written, *first.rests]))))
    split = _split(written, wake)
    signs: Signs
    if _is_whole(split, wake):
        rest, signs = split.after, {"larger_written": 1}
    else:
        passed_over = bool(written) and split.likeness < _PLACE and _is_only(written, first.rests[0])
        again = None if passed_over else _again(larger, first.lead, wake)
        rest = written if passed_over else again.after if again else split.after
        trials = {
            f"{lead} {each}".strip()
            for lead in (first.lead, *_leads(split, wake))
            for each in (rest, first.rests[0])
        }
        heard, *fits = larger.score([written, *sorted(trials)])
        doubts = _doubts(larger, split, heard - max(fits), first.lead, wake)
        signs = {f"larger_{name}": value for name, value in doubts.items()}
    rests = tuple(dict.fromkeys([rest, *first.rests]))
    setting = _setting(first.lead, rests, wake, understander)
    return Address(first.lead, rests, {**first.signs, **signs, **setting}, "second")


def whole(evidence: Evidence) -> Address | None:
    """The utterance with no wake phrase to remove, or None if it is only noise."""
    transcript = evidence.transcript()
    return Address("", tuple(dict.fromkeys([transcript, *evidence.guesses()]))) if transcript else None


def _doubts(evidence: Evidence, written: _Split, shortfall: float, lead: str, wake: str) -> dict[str, float]:
    """Where a model wrote other words in the place of the phrase."""
    doubt, before = max(-3, min(shortfall, _HOPELESS)), _split(lead, wake).before
    return {
        "doubt": doubt,
        "first_doubt": math.log1p(max(0, doubt)),
        "surprise": math.log1p(_surprise(evidence, {before}, wake)),
        "hinted_surprise": math.log1p(_surprise(evidence, {before}, wake, hinted=True)),
        "nearly": written.likeness >= _NEARLY,
    }


def _surprise(evidence: Evidence, befores: Set[str], wake: str, hinted: bool = False) -> float:
    """How unlikely the phrase is, after whichever of these words it follows best."""
    spellings = sorted({wake.title(), wake.capitalize(), wake.title().replace(" ", ", ", 1)})

    def after(before: str) -> float:
        whole = evidence.starts_with([f"{before} {each}".strip() for each in spellings], hinted)
        return max(0, evidence.starts_with([before], hinted) - whole)

    return min(map(after, befores))


def _setting(lead: str, rests: Sequence[str], wake: str, understander: Understander) -> dict[str, float]:
    """A near miss is seldom the whole of an utterance, or the start of one that is just a command."""
    said = [rest for rest in rests if rest and UNKNOWN not in rest]
    listed = any(map(understander.matcher.is_listed, said))
    return {
        "alone": not rests[0] and not _split(lead, wake).before,
        "understood": listed or any(understander.understand(rest).sure for rest in said),
    }


def _leaves_nothing_open(rest: str, understander: Understander) -> bool:
    """A listed command, word for word, with no name or number that hints could put right."""
    match = understander.understand(rest) if understander.matcher.is_listed(rest) else None
    return bool(match and match.best.evidence.get("word_for_word") and not match.command.slots)


def _again(evidence: Evidence, lead: str, wake: str) -> _Split | None:
    split = _split(evidence.transcript(lead.rstrip(".,")), wake)
    return split if split.likeness >= _INTACT else None


def _is_whole(split: _Split, wake: str) -> bool:
    return letters(split.heard) == letters(wake)


def _is_only(written: str, rest: str) -> bool:
    return (
        len(letters(written)) <= len(letters(rest)) + _SPARE_LETTERS and likeness(written, rest) >= _SUSPECT
    )


def _leads(split: _Split, wake: str) -> list[str]:
    """The ways that a recognizer might write the phrase here; capitals and commas change a score."""
    close = "," if split.after else "."
    spellings = [split.heard] if _is_whole(split, wake) else [wake.title() + close, wake.capitalize() + close]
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
