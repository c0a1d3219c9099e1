"""Calls to stop that are made over Lantern's own voice, which garbles them."""

from lantern.understanding.heard import URGENT, Heard
from lantern.understanding.understander import Understander
from voice.recognition.protocol import Evidence

# How far below the transcript a call may score. A mumble fits nothing well, so there is a least score too.
_NEARLY_AS_WELL = 4.0
# One syllable fits anything better than two, so "stop" must fit better than the others.
_OUTCRIES = {"X card": -10.0, "X-card": -10.0, "Rule Zero": -10.0, "Rule zero": -10.0, "Stop.": -7.0}


def outcry(evidence: Evidence, understander: Understander) -> Heard | None:
    """ "X card" or "stop", said alone. Hints would make a call of any scrap, so they play no part."""
    cry = _cry(evidence, understander)
    # A scrap of Lantern's own echo often passes for one syllable, but seldom to both models.
    if cry and cry.commands[0].intent == "stop_talking" and (larger := evidence.larger_model()):
        return _cry(larger, understander)
    return cry


def _cry(evidence: Evidence, understander: Understander) -> Heard | None:
    if not (transcript := evidence.transcript()):
        return None
    match = understander.understand(transcript)
    if match.sure and match.command.intent in URGENT:
        return Heard(transcript, match, woke=True)
    # Two syllables give a transcript little to go on ("X, power"), so the calls themselves are scored.
    written, *fits = evidence.score([transcript, *_OUTCRIES])
    for fit, call in sorted(zip(fits, _OUTCRIES, strict=True), reverse=True):
        if fit >= max(written - _NEARLY_AS_WELL, _OUTCRIES[call]):
            match = understander.understand(call)
            return Heard(call, match, woke=True) if match and match.command.intent in URGENT else None
    return None


def garbled_stop(heard: Heard, evidence: Evidence, wake: str, understander: Understander) -> Heard | None:
    """After the wake phrase, the likeliest call over a reply is to stop."""
    if heard.sure:
        return None
    written, stop = evidence.score([f"{wake.title()}, {words}" for words in (heard.text, "stop.")])
    called = Heard("stop", understander.understand("stop"), woke=True)
    return called if called.command and stop >= written - _NEARLY_AS_WELL else None
