"""The table's own names, which a recognizer may lose or confuse."""

import re

from lantern.hearing.readings import NEARLY, Reading, reading
from lantern.hearing.spelling import spoken_words
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander

_RENAMED = 3
_SOMEONE = re.compile(r"\b(?:her|him|me|she|he|I am|I)\b(?: (?:an?|the)\b)?", re.I)


def with_a_name(readings: list[Reading], understander: Understander) -> list[Reading]:
    """A rare name may be written as "and a" or "her", which would mean someone else."""
    people = dict.fromkeys(name.spoken for name in understander.scope.names if name.list == "person")
    plain = (each.match for each in readings if each.match.best.cost <= NEARLY and not each.dictated)
    found = []
    for match in list({match.best.sentence: match for match in plain}.values())[:_RENAMED]:
        if not people.keys() & {value for value in match.command.slots.values() if isinstance(value, str)}:
            sentence = (
                match.best.sentence if _SOMEONE.search(match.best.sentence) else f"she {match.best.sentence}"
            )
            before, after = _SOMEONE.split(sentence, maxsplit=1)
            for person in people:
                named = reading(f"{before}{person}{after}", understander)
                if not (exact := [each for each in named if not each.match.best.cost and each.names]):
                    break
                found += exact
    return found


def may_have_lost_a_name(suspect: Reading, others: list[Reading]) -> bool:
    """It names nobody, though it could, and has a pronoun or padding that took up some sound."""
    padded = len(spoken_words(suspect.text)) > len(spoken_words(suspect.match.best.sentence))
    own = suspect.match.command
    return bool(padded or _SOMEONE.search(suspect.text)) and any(
        each.names > suspect.names
        and each.match.command.intent == own.intent
        and each.match.command.slots.keys() > own.slots.keys()
        for each in others
    )


def names_sound_the_same(heard: Heard, understander: Understander) -> bool:
    """Sure in writing but not by ear, like Ann and Anne."""
    values = [value for command in heard.commands for value in command.slots.values()]
    return any(
        understander.matcher.has_a_twin(each)
        for value in values
        for each in (value if isinstance(value, list) else [value])
    )
