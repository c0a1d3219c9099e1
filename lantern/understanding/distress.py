"""The X card comes before whatever else its sentence may hold."""

import re
from typing import TYPE_CHECKING

from engine.command import Command
from lantern.understanding.decision import Decision, Stakes, plainly

if TYPE_CHECKING:
    from lantern.understanding.understander import Understander

X_CARD = Command("x_card")
# The examples' own probability for it: to be worth a second look, and to stop whatever else is likely.
_POSSIBLE, _LIKELY = 0.2, 0.6
_MOST_CLAUSES = 6
# With no pause after its "no", which would make it a call for the card.
_DECLINING = re.compile(
    r"(?i)(no\W+)*(no( need (for|to play))?|(i|we) (don't|didn't) (mean|need|want|say)|(don't|do not) play)"
    r" ((the|an) )?e?x[ -]?card( needed)?\s*($|[,.;:!]+\s*)"
)


def declined(understander: "Understander", text: str) -> Decision | None:
    """A "no" that names the card, when Lantern has just asked whether to play it."""
    ask = understander.situation.ask
    if not (ask and ask.command == X_CARD and (found := _DECLINING.match(text.replace("\u2019", "'")))):
        return None
    rest = understander.unasked.understand(text[found.end() :])
    return None if X_CARD in rest.commands else plainly(Command("no"), text)


def outcry(understander: "Understander", text: str, whole: Decision) -> Decision | None:
    """The decision to stop, if the sentence calls for it and `whole` has not come to just that."""
    matcher, evidence = understander.matcher, whole.best.evidence
    if (
        not matcher.has_examples
        or (whole.sure and whole.commands == (X_CARD,))
        or not len(matcher.said(text))
    ):
        return None
    stop = plainly(X_CARD, text, Stakes.URGENT)
    if X_CARD in whole.commands and whole.commands[1:]:
        return stop
    # A question that takes any words must not take down a cry for help as its answer.
    if whole and whole.commands[0].intent == "answer":
        if understander.unasked.matcher.support(text, X_CARD)[0] < _POSSIBLE:
            return None
        cry = understander.unasked.understand(text)
        return cry if cry.sure and cry.command == X_CARD else None
    if (whole.sure and evidence.get("word_for_word")) or evidence.get("as_written"):
        return None
    # Length, a "no" or a request counts against other commands, but a cry for help may well have them.
    if matcher.support(text, X_CARD)[0] >= _LIKELY:
        return stop
    clauses = re.split(r"[,.;:!?]\s+", text, maxsplit=_MOST_CLAUSES)
    called = (matcher.is_listed(each) and matcher.listed(each) == X_CARD for each in clauses)
    return stop if clauses[1:] and any(called) else None
