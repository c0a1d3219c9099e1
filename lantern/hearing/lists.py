"""Divides a list of names where the speaker paused. A recognizer's commas are no guide."""

from dataclasses import replace

from grammar.matching import Matcher
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.recognition.protocol import Evidence

_SAMPLE = "Who is playing? Edgar, Wilma, Hugo and Nadia."
# The words before a pause may fit it so much worse than whatever fits it best.
_NEARLY_AS_WELL = 12.0


def asks_for_a_list(matcher: Matcher) -> bool:
    """Found by trying names that no template holds."""
    command = matcher.listed("Wendeline and Quarry")
    return bool(command and command.slots.get("proper")) and matcher.scope.question != "name"


def written_for(evidence: Evidence, matcher: Matcher) -> str:
    """A sample of a list brings out the commas and the "and", which a recognizer runs into the names."""
    return evidence.transcript_like(_SAMPLE) if asks_for_a_list(matcher) else evidence.transcript()


def divided(evidence: Evidence, lead: str, heard: Heard, understander: Understander) -> Heard:
    assert heard.command
    slots = heard.command.slots
    names = slots.get("value" if asks_for_a_list(understander.matcher) else "names")
    if not isinstance(names, str) or (start := heard.text.find(names)) < 0:
        return heard
    words, first = heard.text.split(), len(heard.text[:start].split())
    joints = [
        at
        for at in range(first + 1, len(words))
        if words[at - 1][-1].isalpha() and "and" not in words[at - 1 : at + 1]
    ]
    for part in evidence.until_pauses() if joints else ():
        openings = [" ".join([lead, *words[:at]]).strip() for at in range(1, len(words) + 1)]
        written, *fits = part.score([part.transcript(), *openings])
        if (at := 1 + fits.index(max(fits))) in joints and max(fits) >= written - _NEARLY_AS_WELL:
            words[at - 1] = f"{words[at - 1].rstrip(',')},"
    match = understander.understand(text := " ".join(words))
    if not match or match.command.intent != heard.command.intent:
        return heard
    return replace(heard, text=text).meaning(match)
