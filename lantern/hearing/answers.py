"""Just after Lantern's question, a sentence with no wake phrase counts only if it is wholly an answer."""

import re

from grammar.matching import Matcher
from grammar.scope import Match
from lantern.hearing.heard import Heard
from lantern.hearing.readings import choose, verifiable
from lantern.hearing.spelling import spoken_words
from voice.recognition.likeness import likeness
from voice.recognition.protocol import Evidence

# A word or two gives a transcript little to go on, so the likeliest legal answers are scored as well.
_SHORT = 2
_SCORED_ANSWERS = 6
_QUESTION = re.compile(
    r"\b(who|whose|what|which|where|when|why|how)('s| is| are| was| do| does| did| should| shall| about)\b"
    r"|\b(do|does|did|should|shall|can|could|would|will|is|are|has|have) (i|we|you|it|that|anyone|anybody)\b"
)


def hear_answer(evidence: Evidence, matcher: Matcher) -> Heard | None:
    transcript = evidence.transcript()
    if not transcript or not matcher.scope.answers:
        return None
    typed = matcher.understand(transcript)
    if typed and typed.command.intent not in matcher.scope.answers:
        return None
    if typed and matcher.takes_dictation(typed.command):
        return None if asks_the_table(transcript) else Heard(transcript, typed.command, typed.sure)
    if len(spoken_words(transcript)) > _SHORT:
        # "Um, yes please" is an answer; "yes please, milk and no sugar" is not.
        return Heard(transcript, typed.command, True) if typed and typed.sure else None
    matches = [typed] if typed else []
    matches += _likeliest_answers(transcript, matcher)
    readings = [reading for reading in verifiable(matches, transcript, True, matcher) if reading.sure]
    heard = choose(evidence, "", [transcript], readings)
    return heard if heard.command else None


def asks_the_table(text: str) -> bool:
    """Whether words said after "What is her name?" are a question of their own. "Margaret?" is not."""
    words = " ".join(spoken_words(text))
    if text.endswith("?") and len(words.split()) > 3:
        return True
    found = _QUESTION.search(words)
    return found is not None and (text.endswith("?") or found.start() == 0)


def _likeliest_answers(transcript: str, matcher: Matcher) -> list[Match]:
    said = " ".join(spoken_words(transcript))
    return sorted(matcher.answer_sentences(), key=lambda answer: -likeness(answer.sentence, said))[
        :_SCORED_ANSWERS
    ]
