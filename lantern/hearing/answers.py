"""Just after Lantern's question, a sentence with no wake phrase counts only if it is wholly an answer."""

import re
from collections.abc import Collection
from functools import partial

from engine.command import A_QUESTION, THROWN
from lantern.hearing.capitals import as_typed
from lantern.hearing.choice import Choice
from lantern.hearing.lists import divided, written_for
from lantern.hearing.readings import is_dictation, respelled, searched
from lantern.hearing.signs import signs_for
from lantern.hearing.spelling import is_number, spoken_likeness, spoken_words
from lantern.understanding.decision import Stakes
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.recognition.likeness import letters, likeness
from voice.recognition.protocol import Evidence

# A word or two gives a transcript little to go on, so the likeliest legal answers are scored as well.
_SHORT = 2
_SCORED_ANSWERS, _PLAINEST_ANSWERS = 4, 10
_WORDS_TO_A_NUMBER = 3
# With no wake phrase, a longer sentence must be this likely to be an answer.
_WHOLLY = 0.75
_WORTH_ASKING_AGAIN = 0.25
_ALIKE = 0.65
_QUESTION = re.compile(
    r"\b(who|whose|what|which|where|when|why|how)('s| is| are| was| do| does| did| should| shall| about)\b"
    r"|\b(do|does|did|should|shall|can|could|would|will|is|are|has|have) (i|we|you|it|that|anyone|anybody)\b"
)


def hear_answer(evidence: Evidence, understander: Understander) -> Heard | None:
    heard = _answer(evidence, evidence, understander)
    doubtful = heard and not (
        heard.command and heard.sure and not is_dictation(heard.command, understander.matcher)
    )
    if doubtful and (larger := evidence.larger_model()):
        heard = _answer(evidence, larger, understander)
    return divided(evidence, "", heard, understander) if heard and heard.command else heard


def _answer(evidence: Evidence, writer: Evidence, understander: Understander) -> Heard | None:
    """The `writer` makes the transcript. Hints and searches are too slow for a larger model."""
    larger = None if writer is evidence else writer
    transcript = written_for(larger, understander.matcher) if larger else evidence.transcript()
    check = partial(
        verify, evidence, understander=understander, intents=understander.scope.answers, larger=larger
    )
    if not transcript or not understander.scope.answers:
        return None
    transcript = _once(transcript)
    typed = understander.understand(transcript).doubting("not_called") or None
    short = len(spoken_words(transcript)) <= _SHORT
    if typed and typed.command.intent not in understander.scope.answers:
        if typed.sure and len(spoken_words(transcript)) > 1:
            return None
        typed = None
    if typed and is_dictation(typed.command, understander.matcher):
        if understander.scope.question != A_QUESTION and asks_the_table(transcript):
            return None
        dictated = Heard(transcript, typed)
        # Dictation fits any sound, and would make "True Play" a name when the player said "Troupe play".
        fixed = check(transcript, _phrases(evidence, understander)) if short else None
        return fixed if fixed and fixed.sure else as_typed(writer, "", dictated, understander)
    thrown = understander.scope.question in THROWN
    if thrown and not short and not (typed and typed.sure) and _sounds_like_a_throw(transcript):
        found = [reading.text for reading in searched(evidence, "", understander)]
        return check(transcript, found) or Heard(transcript)
    if not short:
        # "Um, yes please" is an answer; "yes please, milk and no sugar" is not.
        return Heard(transcript, typed) if typed and typed.sure and typed.probability >= _WHOLLY else None
    heard = check(transcript, short_answers(evidence, transcript, understander))
    # A lone word just after "what does it show?" is a number, even if it cannot be made out.
    return heard or (Heard(transcript) if thrown else None)


def _sounds_like_a_throw(transcript: str) -> bool:
    """A few words, many of them numbers: "three in box two", but not "I have two brothers at home"."""
    words = transcript.split()
    numbers = sum(map(is_number, words))
    return len(words) <= _WORDS_TO_A_NUMBER * numbers


def asks_the_table(text: str) -> bool:
    """Whether words said after "What is her name?" are a question of their own. "Margaret?" is not."""
    words = " ".join(spoken_words(text))
    if text.endswith("?") and len(words.split()) > 3:
        return True
    found = _QUESTION.search(words)
    return found is not None and (text.endswith("?") or found.start() == 0)


def _likeliest_answers(transcript: str, understander: Understander) -> list[str]:
    said = " ".join(spoken_words(transcript))
    answers = understander.matcher.answer_sentences()
    alike = sorted(answers, key=lambda answer: -likeness(answer, said))
    # The first are the plainest, such as the faces of a die.
    return [*alike[:_SCORED_ANSWERS], *answers[:_PLAINEST_ANSWERS]]


def _once(transcript: str) -> str:
    """Whisper often writes a lone word twice. Two dice may well show the same number, though."""
    words = transcript.split()
    doubled = len(words) == 2 and letters(words[0]) == letters(words[1])
    return words[0].rstrip(",") if doubled and not is_number(words[0]) else transcript


def _guessed(evidence: Evidence, understander: Understander) -> list[str]:
    """The set answers that the recognizers heard with the help of hints."""
    return [
        match.best.sentence
        for match in map(understander.understand, evidence.guesses())
        if match
        and match.command.intent in understander.scope.answers
        and not is_dictation(match.command, understander.matcher)
    ]


def _phrases(evidence: Evidence, understander: Understander) -> list[str]:
    """The set answers that may have been said. Of those searched for, a lone word would rival every name."""
    found = [reading.text for reading in searched(evidence, "", understander) if not reading.dictated]
    phrases = [*_guessed(evidence, understander), *(text for text in found if " " in text)]
    # "A teacher" must not become "teach us".
    return [
        text
        for text in phrases
        if (match := understander.understand(text))
        and match.command.intent not in understander.matcher.harmless
    ]


def short_answers(evidence: Evidence, transcript: str, understander: Understander) -> list[str]:
    """What a word or two may be."""
    typed = understander.understand(transcript)
    own = [typed.best.sentence] if typed else []
    return [*own, *_guessed(evidence, understander), *_likeliest_answers(transcript, understander)]


def verify(
    evidence: Evidence,
    transcript: str,
    sentences: list[str],
    understander: Understander,
    intents: Collection[str],
    larger: Evidence | None = None,
) -> Heard | None:
    choice = among(evidence, transcript, sentences, understander, intents, larger)
    if choice.chance < _WORTH_ASKING_AGAIN or not choice.heard.command:
        return None
    # Nobody called, so even an answer that does little must be as clear as a move.
    clear = choice.chance >= Stakes.MOVE.needed and _was_written(choice.heard, transcript, understander)
    return choice.heard if clear else choice.heard.doubting("unclear_answer")


def _was_written(heard: Heard, transcript: str, understander: Understander) -> bool:
    """Some short answer always fits a grunt or a scrap of talk better than the others do."""
    alike = spoken_likeness(heard.text, transcript) >= _ALIKE
    return alike or understander.understand(transcript).commands == heard.commands


def among(
    evidence: Evidence,
    transcript: str,
    sentences: list[str],
    understander: Understander,
    intents: Collection[str],
    larger: Evidence | None = None,
) -> Choice:
    found = {each.text: each for each in respelled(sentences, transcript, True, understander)}
    readings = [each for each in found.values() if each.match.sure and each.match.command.intent in intents]
    signs = signs_for(readings, "", [transcript], evidence, larger, understander) if readings else []
    return Choice(readings, signs, "second_answer" if larger else "answer", [transcript])
