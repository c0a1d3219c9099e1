"""Commands that the matcher cannot reach from a transcript, because too little of it is spelled right."""

from itertools import pairwise

from grammar.matching import Matcher
from grammar.scope import Match
from voice.recognition.likeness import distance, letters, likeness

# So many wordings are tried on the grammar, and so many of those that fit are tried on the sound.
_TRIED, _KEPT = 12, 3
_SHORT_COMMAND = 3
# A longer first word may be "not" or "don't", which must never be replaced.
_MISHEARD_VERB = 2
_ALIKE, _SPARE_LETTERS = 0.55, 3


def rewordings(transcript: str, matcher: Matcher) -> list[Match]:
    words = transcript.split()
    pairs = {pair for phrase in matcher.phrases() for pair in pairwise(phrase.split())}
    found = _divided_anew(transcript, pairs, matcher) if len(words) <= _SHORT_COMMAND else []
    if len(words) > 2 and len(letters(words[0])) <= _MISHEARD_VERB:
        found += _with_another_verb(words, pairs, matcher)
    return found


def _divided_anew(transcript: str, pairs: set[tuple[str, str]], matcher: Matcher) -> list[Match]:
    """A short command is often written as one strange word: "Brasenese" for "raise unease"."""
    length = len(letters(transcript))
    texts = (" ".join(pair) for pair in pairs if abs(sum(map(len, pair)) - length) <= _SPARE_LETTERS)
    alike = sorted(((likeness(text, transcript), text) for text in texts), reverse=True)
    return _sure([text for score, text in alike[:_TRIED] if score >= _ALIKE], False, matcher)


def _with_another_verb(words: list[str], pairs: set[tuple[str, str]], matcher: Matcher) -> list[Match]:
    """Few words lead into dictation, so one misheard verb hides the command: "Ed a shadow, red shoes"."""
    verbs = sorted((distance(verb, words[0]), verb) for verb, after in pairs if after == letters(words[1]))
    return _sure([" ".join([verb, *words[1:]]) for _, verb in verbs[:_TRIED]], True, matcher)


def _sure(texts: list[str], dictated: bool, matcher: Matcher) -> list[Match]:
    matches = filter(None, map(matcher.understand, texts))
    return [each for each in matches if each.sure and matcher.takes_dictation(each.command) == dictated][
        :_KEPT
    ]
