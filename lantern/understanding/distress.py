"""The X card comes before whatever else its sentence may hold."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.command import Command
from lantern.understanding.decision import Decision, Stakes, decide

if TYPE_CHECKING:
    from lantern.understanding.understander import Understander

X_CARD = Command("x_card")
_MOST_CLAUSES = 6


def outcry(understander: "Understander", text: str, whole: Decision) -> Decision | None:
    """The decision to stop, if the sentence calls for it and `whole` has not come to just that."""
    if not understander.matcher.has_examples or whole.commands == (X_CARD,):
        return None
    if X_CARD in whole.commands:
        alone = replace(whole.best, commands=(X_CARD,), evidence={"word_for_word": 1}, stakes=Stakes.URGENT)
        return decide([alone])
    intent = whole.commands[0].intent if whole else None
    # A question that takes any words must not take down a cry for help as its answer.
    if intent == "answer" and understander.unasked.matcher.may_be(text, X_CARD.intent):
        cry = understander.unasked.understand(text)
        return cry if cry.sure and cry.command == X_CARD else None
    if intent != "answer" and whole.best.evidence.get("as_written"):
        return None
    clauses = re.split(r"[,.;:!?]\s+", text, maxsplit=_MOST_CLAUSES)
    for clause in clauses if clauses[1:] else ():
        if understander.matcher.is_listed(clause) and understander.matcher.listed(clause) == X_CARD:
            return understander.understand(clause)
    return None
