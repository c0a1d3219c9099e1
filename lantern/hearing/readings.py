"""Propose, then verify: transcripts suggest a few legal sentences, and the sound chooses among them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.command import Command
from grammar.matching import Matcher
from grammar.scope import Match
from lantern.hearing.capitals import as_typed
from lantern.hearing.heard import Heard
from lantern.hearing.rewording import rewordings
from lantern.hearing.spelling import respell, spoken_words
from lantern.hearing.wake import Address
from voice.recognition.likeness import letters
from voice.recognition.protocol import UNKNOWN, Evidence

_PROPOSALS = 3
# How far a reading may score below the best transcript to be acted on, and to be asked about.
_ACT, _ASK = 7.0, 13.0
# How far the winner must lead every other meaning.
_CLEAR = 1.5
# Dictation fits any sound, and so does a sentence that the matcher had to guess at. Both start behind.
_DICTATION_HANDICAP = 5.0
_GUESS_HANDICAP = 5.0
# So does one that only adds words to the end: a score hardly notices a small word in the closing silence.
_PADDING_HANDICAP = 3.0
# A score says nothing of words left over at the end, so a candidate must be about as long as what was said.
_COVERAGE = 0.8
# One word can be spelled this many letters shorter than its own mishearing, as "no" is than "know".
_SPELLING_SLACK = 2


@dataclass(frozen=True)
class Reading:
    command: Command
    # The words as the recognizer would write them: what is scored.
    text: str
    # The sentence after repair.
    meant: str
    sure: bool
    dictated: bool
    padded: bool = False

    @property
    def handicap(self) -> float:
        guessed = _GUESS_HANDICAP * (not self.sure) + _PADDING_HANDICAP * self.padded
        return _DICTATION_HANDICAP * self.dictated + guessed


def read(evidence: Evidence, address: Address, matcher: Matcher, woke: bool) -> Heard:
    """What the words addressed to Lantern mean."""
    rests = [rest for rest in address.rests if rest and UNKNOWN not in rest]
    if not rests:
        return Heard("", None, False, woke)
    readings = [reading for rest in rests for reading in _readings(rest, not address.lead, matcher)]
    heard = choose(evidence, address.lead, rests, readings)
    if heard.command and matcher.takes_dictation(heard.command):
        heard = _take_down(evidence, address.lead, rests[0], heard, matcher)
        heard = as_typed(evidence, address.lead, heard, matcher)
    if not address.rests[0]:
        # Without hints nothing followed the wake phrase, so the hints may have made the rest up.
        heard = replace(heard, text=heard.text if heard.command else "", sure=False)
    return replace(heard, woke=woke)


def choose(evidence: Evidence, lead: str, transcripts: list[str], readings: list[Reading]) -> Heard:
    """Act on a clear winner, ask when it is close, and otherwise understand nothing."""
    if not readings:
        return Heard(transcripts[0], None, False)
    texts = [*transcripts, *(reading.text for reading in readings)]
    scores = dict(zip(texts, evidence.score([f"{lead} {text}".strip() for text in texts]), strict=True))
    doubts = [(max(scores.values()) - scores[reading.text], reading) for reading in readings]
    ranked = sorted((pair for pair in doubts if pair[0] <= _ASK), key=lambda pair: pair[0] + pair[1].handicap)
    if not ranked:
        return Heard(max(transcripts, key=scores.__getitem__), None, False)
    doubt, best = ranked[0]
    rivals = (
        other_doubt + other.handicap
        for other_doubt, other in ranked
        if other.command != best.command and not _same_dictation(other, best)
    )
    clear = all(rival - doubt - best.handicap >= _CLEAR for rival in rivals)
    sure = any(other.sure and each <= _ACT for each, other in ranked if other.command == best.command)
    return Heard(best.text, best.command, clear and sure, meant=best.meant)


def verifiable(matches: Iterable[Match], transcript: str, opens: bool, matcher: Matcher) -> list[Reading]:
    """Repaired sentences as readings. If the sound bears one out, it is as sure as if it had been typed."""
    words = spoken_words(transcript)
    said = len("".join(words))
    readings = []
    for match in matches:
        if len(letters(match.sentence)) >= min(_COVERAGE * said, said - _SPELLING_SLACK):
            typed = matcher.understand(match.sentence)
            # The sound cannot choose between two meanings of the same words, so the typed one stands.
            plain = typed if typed and typed.sure else None
            text = respell(match.sentence, transcript, opens)
            reading = _reading(plain or match, text, plain is not None, matcher)
            repaired = spoken_words(text)
            readings.append(replace(reading, padded=repaired != words and repaired[: len(words)] == words))
    return readings


def _readings(transcript: str, opens: bool, matcher: Matcher) -> list[Reading]:
    if not transcript:
        return []
    proposals = matcher.propose(transcript, _PROPOSALS)
    typed = matcher.understand(transcript)
    others = [] if typed and typed.sure else rewordings(transcript, matcher)
    readings = verifiable([*proposals, *others], transcript, opens, matcher)
    if typed:
        # A free phrasing has no sentence to score but its own.
        readings.append(_reading(typed, transcript, typed.sure, matcher))
        if typed.sure and proposals and not proposals[0].sure:
            # Sure in writing but not by ear: two names sound the same.
            return [replace(reading, sure=False) for reading in readings]
    return readings


def _reading(match: Match, text: str, sure: bool, matcher: Matcher) -> Reading:
    return Reading(match.command, text, match.sentence, sure, matcher.takes_dictation(match.command))


def _same_dictation(one: Reading, other: Reading) -> bool:
    """Two spellings of a dictated name are no reason to ask; Lantern reads it back."""
    return one.dictated and other.dictated and one.command.intent == other.command.intent


def _take_down(evidence: Evidence, lead: str, unhinted: str, heard: Heard, matcher: Matcher) -> Heard:
    """Dictated words come from a transcript made without hints, which would bend them to the game's words."""
    assert heard.command
    intent, slots = heard.command.intent, heard.command.slots

    def transcripts() -> Iterable[str]:
        yield unhinted
        # The words before the dictation were misheard without hints, so supply them.
        values = [value for value in slots.values() if isinstance(value, str)]
        starts = [start for value in values if (start := heard.text.casefold().rfind(value.casefold())) > 0]
        if starts:
            opening = f"{lead} {heard.text[: max(starts)]}".strip()
            yield evidence.transcript(opening).removeprefix(lead).strip()

    for text in transcripts():
        match = matcher.understand(text)
        if match and match.sure and match.command.intent == intent and matcher.takes_dictation(match.command):
            return replace(heard, text=text, command=match.command, meant=match.sentence)
    return heard
