"""A wish for privacy comes before the rest of its sentence, which must then not be acted on aloud."""

from typing import TYPE_CHECKING

from engine.command import Command
from grammar.table.privacy import wish
from lantern.understanding.decision import Decision, Stakes, plainly
from lantern.understanding.heard import PRIVATELY, URGENT, WHISPER

if TYPE_CHECKING:
    from lantern.understanding.understander import Understander


def request(understander: "Understander", text: str, whole: Decision) -> Decision | None:
    """What was asked is left in words, since its meaning may rest on secrets."""
    intents = [each.intent for each in whole.commands]
    if not understander.matcher.has_examples or WHISPER in intents or URGENT.intersection(intents):
        return None
    if (
        not whole.sure
        and list(understander.matcher.said(text).keys[:2]) == [WHISPER, "to"]
        and not wish(text)
    ):
        return plainly(Command(WHISPER), text)
    asked = next((each for each in whole.commands if each.intent == PRIVATELY), None)
    found = wish(text)
    if found is None or (asked and "name" in asked.slots):
        return (
            plainly(Command(PRIVATELY, {"text": text} | asked.slots), text, Stakes.LOOK_UP) if asked else None
        )
    if not asked and whole and whole.best.stakes not in (Stakes.LOOK_UP, Stakes.GRAVE):
        rest = understander.unasked.understand(found.rest)
        listed = rest.sure and rest.best.stakes is Stakes.LOOK_UP and rest.best.evidence.get("word_for_word")
        dictated = any(found.words in str(each.slots) for each in whole.commands)
        if not listed and (dictated or not found.at_an_end):
            return None
    return plainly(Command(PRIVATELY, {"text": found.rest}), text, Stakes.LOOK_UP)
