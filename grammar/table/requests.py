"""Words that ask for the rest of a sentence to be kept, however like talk the rest is."""

import re

from engine.command import Command

_POLITELY = r"((and|so|okay|oh|also),? )*((can|could|will|would) you )?(please )?(just )?"
_KEEP = r"(note|keep|remember|record|write|jot)"
_FOR = r"for (us|me|later|next time)"
_ASKING = rf"(note|(write|jot) down|(just|please) remember|{_KEEP} {_FOR})"
_PROSE = r"(?P<text>\w\S*( \S+){2,}?)"
# A few words that only say why, as in "that's important, write it down".
_WHY = r"((\S+ ){0,5}\S+[,.;] )?"
_FOUND = r"(we|they)(('ve| have)? (found|got)| have)"
_FIND = rf"({_FOUND} )?(an?|another|one more) (important )?(clue|fact|lead|rumou?r)"
_WANTED = r"(I|we)( want| need|'d like) (this|it|that) (kept|noted|recorded|remembered|written down)"
_FRAMES = [
    (intent, re.compile(frame, re.IGNORECASE))
    for intent, frame in (
        ("take_note", rf"{_WHY}{_POLITELY}{_ASKING} that {_PROSE}"),
        ("take_note", rf"{_POLITELY}{_KEEP} ((this|it)( down| in mind)?( {_FOR})?|{_FOR})[:,] {_PROSE}"),
        ("take_note", rf"{_WHY}{_POLITELY}(write|jot) (this|it|that) down[:,] {_PROSE}"),
        ("take_note", rf"{_WHY}{_WANTED}[:,.] {_PROSE}"),
        ("take_note", rf"{_POLITELY}{_FIND}( {_FOR}| for the list)?[:,] {_PROSE}"),
        (
            "take_note",
            rf"{_PROSE}[,.;] {_POLITELY}"
            rf"({_KEEP} (that|this)( down| in mind)?( {_FOR})?|don't let us forget( that| it)?)(,? please)?",
        ),
        ("set_scene", rf"{_POLITELY}(now |then )?(we |let's )?cut to (?!black|the (chase|credits)){_PROSE}"),
    )
]
_POINTING = re.compile(
    r"(?i)((?<!n't )(?<!not )\b((write|jot|put) (that|it) down|note (that|it))"
    rf"|(^|[,.;] )({_POLITELY}(keep|remember) (that|it)|{_WANTED}))(,? please)?\W*$"
)


def framed(sentence: str) -> Command | None:
    sentence = sentence.rstrip(".! ")
    # The question mark is the request's, and not the note's.
    sentence = (
        sentence.rstrip("?") if re.search(r"(?i)\b(can|could|will|would) you\b", sentence) else sentence
    )
    found = ((intent, frame.fullmatch(sentence)) for intent, frame in _FRAMES)
    return next((Command(intent, {"text": match["text"]}) for intent, match in found if match), None)


def points_back(sentence: str) -> bool:
    """It ends by asking for words that it does not give."""
    return bool(_POINTING.search(sentence))
