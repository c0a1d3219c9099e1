"""The evidence of a template's reading. lantern/understanding/weights.yaml says what each name means."""

from collections.abc import Sequence
from itertools import pairwise

from engine.command import Command
from grammar.english import costs, kinds, tokens
from grammar.matching.align import Kind
from grammar.matching.candidates import Candidate
from grammar.matching.flaws import exact, repairs
from grammar.matching.learned.words import Word

_AMPLE_WORDS, _SHORT_ANSWER, _SHORT_NAME = 4, 4, 2
# These may lead up to dictation without being a part of it.
_LEADING_UP = (kinds.FUNCTION_WORDS - {"i", "we", "she", "he", "they", "you"}).union(
    tokens.keys("called named saying asking going to be just simply which")
)
_IDLE = frozenset({"and", "a", "the", "to"})
_NO_ITEM = (kinds.SMALL_WORDS | kinds.HESITATIONS | kinds.LEAD_INS) - {"and", "a", "the", "of"}
_REQUESTING = kinds.QUESTION_WORDS | kinds.ASKING | {"can", "could", "let", "please", "i", "we"}


def evidence(
    candidate: Candidate, words: Sequence[Word], learned: Sequence[Command], awaits_words: bool
) -> dict[str, float]:
    """`learned` is the same intent as the examples would fill it in, if they are fairly sure."""
    reading, line = candidate.reading, candidate.reading.line
    dictated, said, meaning = reading.tokens(Kind.DICTATION), exact(reading), reading.template.meaning
    padded = any(line.keys[at] not in kinds.HESITATIONS | {"please"} for at in reading.tokens(Kind.PADDING))
    plain, corrected = candidate.clean and not (padded or candidate.outranked), line is not line.whole
    pauses = [at for at in dictated[1:] if line.tokens[at].after_pause or line.keys[at] in kinds.REASONS]
    # A name of the table's shows that the words are more than a name that it lacks.
    named = {word.start for word in words if word.names and not word.partly} if words else line.named
    astray = reading.last_resort and not named.isdisjoint(dictated)
    # Few words of the template's own prove little, before dictation or where any words would answer.
    if 0 in dictated:
        led = len(dictated) == 1 if reading.last_resort else len(dictated) <= _SHORT_NAME < said / costs.WORD
    else:
        led = not awaits_words or meaning.intent == "answer" or said >= 2 * costs.WORD
    ordered = (
        bool(dictated)
        and led
        and not (
            astray or meaning.harmless or (meaning.intent == "answer" and (said < costs.WORD or bool(pauses)))
        )
    )
    ends = sorted(
        (*dictated[:1], *pauses, *(at for at in dictated if line.keys[at] == "and"), *dictated[-1:])
    )
    listing = bool(pauses) and all(end - start <= _SHORT_ANSWER for start, end in pairwise(ends))
    announced = (
        any(at > 1 or ":" in line.text[: line.tokens[at].start] for at in dictated[:1])
        or said >= 2 * costs.WORD
    )
    if meaning.story and announced:
        ordered &= len(learned) < 2
    elif pauses and not (listing and kinds.SMALL_WORDS.isdisjoint(line.keys[at] for at in pauses)):
        ordered &= _words(*learned) == _words(reading.command)
    # Pieces of several names are more likely one name, misheard.
    elif learned and not (
        reading.last_resort and sum(word.partly for word in words if word.start in dictated) > 1
    ):
        ordered &= not _sees_more(learned, reading.command)
    if not said and listing and len(ends) > 3:
        ordered = not any(line.keys[at] in _NO_ITEM or line.counts(at) for at in dictated)
    return {
        "cue" if candidate.cued else "template": 1,
        "word_for_word": plain and not (dictated or corrected),
        "as_written": plain and (ordered if dictated else corrected and not _adds(learned, reading.command)),
        "bare_answer": not said and len(line) <= _SHORT_ANSWER and not pauses,
        "bare_list": not said and listing,
        "no_request": not said and line.keys[0] not in _REQUESTING and not line.text.endswith("?"),
        "clean": candidate.clean and not dictated,
        "clean_dictation": candidate.clean and bool(dictated) and said > 0,
        "own_words": min(said / costs.WORD, _AMPLE_WORDS),
        "repairs": repairs(reading) / costs.WORD,
        "dictates": bool(dictated) and said > 0,
        "any_words": not said,
        "pause_in_dictation": bool(pauses),
        "last_resort": reading.last_resort,
        "story": bool(reading.of(Kind.STORY)),
        "corrected": corrected,
        "outranked": candidate.outranked,
        "flawed": bool(candidate.flaws),
        "cue_flawed": bool(candidate.flaws) and candidate.cued,
        **dict.fromkeys(candidate.flaws, 1),
    }


def _sees_more(learned: Sequence[Command], written: Command) -> bool:
    """Whether the examples find more slots in the dictation, or only a lead-in or a reason to leave out."""
    kept = set(_words(*learned))
    left = [word for word in _words(written) if word not in kept]
    # A second request has a subject of its own: "Nora, and she is a vet".
    leading = _LEADING_UP.union(kinds.PRONOUNS if learned[1:] else ())
    led_up = leading.issuperset(left) and (_adds(learned, written) or bool(left))
    # A correction's words are understood afresh.
    return written.intent != "correct" and (led_up or not kinds.REASONS.isdisjoint(left[:1]))


def _adds(learned: Sequence[Command], written: Command) -> bool:
    return len(learned) > 1 or any(each.slots.keys() - written.slots.keys() for each in learned)


def _words(*commands: Command) -> list[str]:
    values = (
        value for each in commands for _, value in sorted(each.slots.items()) if not isinstance(value, bool)
    )
    return [key for value in values for key in tokens.keys(str(value)) if key not in _IDLE]
