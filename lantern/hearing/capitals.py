"""A recognizer gives capitals to whatever sounds like a title. Dictation keeps only those of names."""

import re

from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.recognition.protocol import Evidence

# Small letters cost a real name more than this.
_TOLERANCE = 4.0
# The first word of a sentence has a capital anyway, so a bare answer is scored behind another word.
_FILLER = "Well,"
_CAPITALIZED = r"\b(?!I\b)(?:[A-Z][a-z]+|A)\b"


def as_typed(evidence: Evidence, lead: str, heard: Heard, understander: Understander) -> Heard:
    """Gives "red shoes" for "Red Shoes", and leaves "Edward Straw" alone."""
    assert heard.command
    if heard.command.slots.get("proper"):
        return heard
    values = [value for value in heard.command.slots.values() if isinstance(value, str)]
    start = max((heard.text.rfind(value) for value in values), default=-1)
    if start < 0:
        return heard
    before, dictated = heard.text[:start], heard.text[start:]
    if re.fullmatch(_CAPITALIZED + " ", before):  # "The" or "A", which the slot left out.
        before, dictated = "", heard.text
    spellings = [before + spelling for spelling in _spellings(dictated, understander)]
    if len(spellings) == 1:
        return heard
    scores = evidence.score([f"{lead or ('' if before else _FILLER)} {text}".strip() for text in spellings])
    text = next(
        text for text, score in zip(spellings, scores, strict=True) if score >= max(scores) - _TOLERANCE
    )
    match = understander.understand(text)
    if not match or repr(match.command).casefold() != repr(heard.command).casefold():
        return heard
    return heard.meaning(match)


def _spellings(text: str, understander: Understander) -> list[str]:
    """With no capitals, without the first, and as it is. The game's own names always keep theirs."""
    names = [re.escape(name.spoken) for name in understander.scope.names if name.list == "person"]
    kept = {
        at for name in names for found in re.finditer(rf"\b{name}\b", text) for at in range(*found.span())
    }
    small = re.sub(_CAPITALIZED, lambda word: word[0] if word.start() in kept else word[0].lower(), text)
    return list(dict.fromkeys([small, small[:1] + text[1:], text]))
