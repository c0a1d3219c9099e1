"""The sound chooses among readings: act on a clear winner, ask when it is close, or understand nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar.english.tokens import keys
from lantern.hearing.spelling import spoken_words
from lantern.understanding.decision import Decision
from lantern.understanding.heard import Heard
from voice.recognition.likeness import likeness
from voice.recognition.protocol import Evidence

# How far a reading may score below the best transcript to be acted on, and to be asked about.
_ACT, _ASK = 3.0, 11.0
# A transcript that fits badly is poor evidence against a reading, and a long reading has more to lose.
_POOR_FIT, _POOREST_FIT, _A_LETTER = 0.3, 12.0, 0.1
# In noise, Whisper finds it cheap to stop early. So a reading pays for each letter it lacks, or adds.
_UNSAID, _ADDED, _SLACK = 0.6, 0.3, 2
# How far the winner must lead every other meaning to be acted on, and to need no second opinion.
_CLEAR, _PLAIN = 1.0, 3.5
# Words of the speaker's own fit any sound, whether dictated or passed over, so they start behind.
_DICTATION_HANDICAP = 4.0
_REPAIR_HANDICAP, _MOST_REPAIR_HANDICAP = 12.0, 9.0
_CRUCIAL = frozenset({"not", "never", "without", "minus"})
_USUAL = 2.0
_HINTED_SHARE = 0.35
# A recognizer thinks the table's own names and tags far rarer than they are here.
_A_NAME = 2.5
# In a noisy sound a short command fits as well as anything, so to be acted on it must be like a transcript.
_LIKE, _VERY_LIKE = 0.6, 0.8
# The cost up to which a reading is as good as a listed sentence.
NEARLY = 0.3


@dataclass(frozen=True)
class Reading:
    match: Decision
    # The words as the recognizer would write them, and any talk after them: what is scored.
    text: str
    dictated: bool
    # Equal for readings that would do the same.
    effect: str
    tail: str = ""
    # One of the few sentences that are said all evening.
    usual: bool = False
    # How many of the table's own names it holds.
    names: int = 0

    @property
    def handicap(self) -> float:
        repairs = min(_REPAIR_HANDICAP * self.match.best.cost, _MOST_REPAIR_HANDICAP)
        return _DICTATION_HANDICAP * self.dictated + repairs - _USUAL * self.usual - _A_NAME * self.names


def choose(
    evidence: Evidence, lead: str, transcripts: Sequence[str], readings: Sequence[Reading]
) -> tuple[Heard, bool]:
    """The outcome, and whether it is beyond doubt."""
    fits = _fits(evidence, lead, [*transcripts, *(f"{reading.text} {reading.tail}" for reading in readings)])
    best = max(fits)
    allowance = _POOR_FIT * min(-best, _POOREST_FIT)
    lengths = [_length(transcript) for transcript in transcripts]
    doubts = []
    for fit, reading in zip(fits[len(transcripts) :], readings, strict=True):
        length = _length(f"{reading.text} {reading.tail}")
        fit -= _UNSAID * max(0, max(lengths) - length - _SLACK) + _ADDED * max(
            0, length - max(lengths) - 2 * _SLACK
        )
        doubts.append(
            (best - fit - allowance - _A_LETTER * min(length, max(lengths)), fit - reading.handicap, reading)
        )
    ranked = sorted((each for each in doubts if each[0] <= _ASK), key=lambda each: -each[1])
    if not ranked:
        return Heard(max(zip(fits, transcripts, strict=False))[1]), False
    fuller = (
        each
        for each in sorted(doubts, key=lambda each: -each[1])
        if _fills_out(each[2], ranked[0][2], transcripts)
        and (each[0] <= _ASK or likeness(each[2].text, ranked[0][2].text) >= _VERY_LIKE)
    )
    _, rank, winner = next(fuller, ranked[0])
    lead_over_rivals = min(
        (rank - each for _, each, other in ranked if _rivals(winner, other)), default=_PLAIN
    )
    fitting = [each.match for doubt, _, each in ranked if each.effect == winner.effect and doubt <= _ACT]
    found = {
        "poor_fit": not fitting or not _is_like_any(winner, transcripts),
        "crucial_word_lost": not _keeps_the_crucial(winner, transcripts),
        "close_rival": lead_over_rivals < _CLEAR,
    }
    decision = next((each for each in (winner.match, *fitting) if each.sure), winner.match)
    heard = Heard(winner.text, decision).doubting(*(doubt for doubt in found if found[doubt]))
    written = winner.text in transcripts and not winner.dictated and not winner.match.best.cost
    # No grammar checks a free wording, so the transcripts must check each other.
    checked = (
        winner.match.best.cost <= NEARLY or len({tuple(spoken_words(each)) for each in transcripts}) == 1
    )
    return heard, heard.sure and checked and lead_over_rivals >= _PLAIN and (written or best - rank <= _PLAIN)


def _fills_out(listed: Reading, loose: Reading, transcripts: Sequence[str]) -> bool:
    """Whether words that one reading passes over may be a name or a number of the same command."""
    ours, theirs = listed.match, loose.match
    name_left_out = listed.names > loose.names and all(
        likeness(listed.text, each) > likeness(loose.text, each) for each in transcripts
    )
    return (
        bool(theirs.best.cost > NEARLY or loose.tail or name_left_out)
        and (ours.best.cost < theirs.best.cost or not ours.best.cost)
        and not listed.dictated
        and ours.command.intent == theirs.command.intent
        and ours.command.slots.keys() >= theirs.command.slots.keys()
        and (ours.command.slots.keys() != theirs.command.slots.keys() or listed.names > loose.names)
    )


def _fits(evidence: Evidence, lead: str, texts: Sequence[str]) -> list[float]:
    """How well each text fits the sound: with hints and without, so that each checks the other's bias."""
    sentences = [f"{lead} {text}".strip() for text in texts]
    pairs = zip(evidence.score(sentences), evidence.score(sentences, hinted=True), strict=True)
    return [free + _HINTED_SHARE * (hinted - free) for free, hinted in pairs]


def _keeps_the_crucial(winner: Reading, transcripts: Sequence[str]) -> bool:
    """A number, a minus or a negation that every transcript has is never dropped without asking."""
    agreed = _CRUCIAL.intersection(*(keys(transcript) for transcript in transcripts)) | set.intersection(
        *({key for key in keys(transcript) if key.isdecimal()} for transcript in transcripts)
    )
    return agreed <= set(keys(f"{winner.text} {winner.tail}"))


def _is_like_any(winner: Reading, transcripts: Sequence[str]) -> bool:
    """A lone word is too short to compare."""
    said = " ".join(spoken_words(f"{winner.text} {winner.tail}"))
    return " " not in said or any(
        likeness(said, " ".join(spoken_words(transcript))) >= _LIKE for transcript in transcripts
    )


def _length(text: str) -> int:
    return sum(map(len, spoken_words(text)))


def _rivals(one: Reading, other: Reading) -> bool:
    """Two spellings of a dictated name are no reason to ask; Lantern reads it back."""
    spelling = one.dictated and other.dictated and one.match.command.intent == other.match.command.intent
    return one.effect != other.effect and not spelling
