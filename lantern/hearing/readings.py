"""Propose, then verify: transcripts and a search of the grammar suggest sentences for the sound to judge."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from grammar.english import kinds, number
from lantern.hearing.capitals import as_typed
from lantern.hearing.choice import NEARLY, Reading, choose
from lantern.hearing.spelling import respell, spoken_words
from lantern.hearing.wake import Address
from lantern.understanding.decision import Decision
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.recognition.protocol import UNKNOWN, Evidence

_PROPOSALS, _USUAL = 3, 14
_CLOSING = re.compile(rf"\b({'|'.join(kinds.NUMBER_HOMOPHONES)})\b(?=\W*$)", re.I)
_RENAMED = 3
_SOMEONE = re.compile(r"\b(?:her|him|me|she|he|I am|I)\b(?: (?:an?|the)\b)?", re.I)
_SENTENCE_END = re.compile(r"(?<=\w{2}[.?!])\s+|(?<=\d[.?!])\s+")


def read(evidence: Evidence, address: Address, understander: Understander) -> tuple[Heard, bool]:
    """What the words addressed to Lantern mean, and whether that is too plain to need a second opinion."""
    rests = [_with_its_number(rest, understander) for rest in address.rests if rest and UNKNOWN not in rest]
    if not rests or _only_hesitates(rests[0], understander):
        return Heard(""), True
    heard, settled = _best(evidence, address.lead, rests, understander)
    if heard.command and understander.matcher.takes_dictation(heard.command):
        heard = _take_down(evidence, address.lead, rests[0], heard, understander)
        heard, settled = as_typed(evidence, address.lead, heard, understander), False
    if heard.sure and _names_sound_the_same(heard, understander):
        heard = heard.doubting("names_sound_alike")
    if not address.rests[0]:
        # Without hints nothing followed the wake phrase, so the hints may have made the rest up.
        heard = replace(heard, text=heard.text if heard.command else "").doubting("only_with_hints")
    return heard, settled


def _best(evidence: Evidence, lead: str, rests: list[str], understander: Understander) -> tuple[Heard, bool]:
    """From the cheapest way to the dearest, stopping at the first that settles it."""
    readings = [reading for rest in rests for reading in _as_heard(rest, understander)]
    if _agreed(rests, readings):
        return Heard(readings[0].text, readings[0].match), True
    # A whole command with nothing to fill in has no near neighbours for a search to find.
    if any(
        not each.match.best.cost and not understander.matcher.could_go_on(each.match.command)
        for each in readings
    ):
        heard, settled = choose(evidence, lead, rests, readings)
        listed = heard.command if heard.decision.best.cost <= NEARLY else None
        if settled and listed and not understander.matcher.could_go_on(listed):
            return heard, True
    written = [each.match.command for each in readings if not each.match.best.cost]
    readings += searched(evidence, lead, understander)
    for rest in rests:
        readings += repaired(
            (each.sentence for each in understander.matcher.repairs(rest, _PROPOSALS)),
            rest,
            not lead,
            understander,
        )
    named = _with_a_name(readings, understander)
    heard, settled = choose(evidence, lead, rests, readings + named)
    if heard.command not in written and _may_have_lost_a_name(heard, named):
        return heard.doubting("name_lost"), False
    return heard, settled


def _with_its_number(text: str, understander: Understander) -> str:
    """A closing number is often written as a small word, which the matcher would pass over."""
    if (
        numbered := _CLOSING.sub(lambda found: number(kinds.NUMBER_HOMOPHONES[found[1].lower()]), text)
    ) == text:
        return text
    written, meant = understander.understand(text), understander.understand(numbered)
    return numbered if meant and meant.sure and written and meant.best.cost < written.best.cost else text


def _only_hesitates(text: str, understander: Understander) -> bool:
    """ "Hey Lantern, okay…" is a command on its way, unless Lantern has asked for a yes."""
    words = (
        kinds.STALLING if understander.scope.question else kinds.STALLING | {"okay", "ok", "alright", "right"}
    )
    return bool(text) and words.issuperset(spoken_words(text))


def searched(evidence: Evidence, lead: str, understander: Understander) -> list[Reading]:
    return [
        reading
        for text in evidence.search(lead, understander.matcher.ahead)
        for reading in _as_heard(text, understander)
    ]


def repaired(
    sentences: Iterable[str], transcript: str, opens: bool, understander: Understander
) -> list[Reading]:
    """If the sound bears a repaired sentence out, it is as sure as if it had been typed."""
    texts = (respell(sentence, transcript, opens) for sentence in sentences)
    return [reading for text in texts for reading in _reading(text, understander)]


def _reading(text: str, understander: Understander, tail: str = "") -> Iterator[Reading]:
    text = _with_its_number(text, understander)
    if match := understander.understand(text):
        usual = spoken_words(text) in map(spoken_words, understander.matcher.typical(_USUAL))
        yield Reading(
            match,
            text,
            understander.matcher.takes_dictation(match.command),
            understander.effect(match.commands),
            tail,
            usual,
            _names(match, understander),
        )


def _names(match: Decision, understander: Understander) -> int:
    known = {name.value for name in understander.scope.names}
    lists = (value if isinstance(value, list) else [value] for value in match.command.slots.values())
    return len({value for values in lists for value in values if isinstance(value, str)} & known)


def _with_a_name(readings: list[Reading], understander: Understander) -> list[Reading]:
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
                named = _reading(f"{before}{person}{after}", understander)
                if not (exact := [each for each in named if not each.match.best.cost and each.names]):
                    break
                found += exact
    return found


def _may_have_lost_a_name(heard: Heard, named: list[Reading]) -> bool:
    """The command names nobody, though it could, and has a pronoun or padding that took up some sound."""
    if heard.command is None or not (_SOMEONE.search(heard.text) or _is_padded(heard)):
        return False
    intent, slots = heard.command.intent, heard.command.slots.keys()
    return any(
        each.match.command.intent == intent and each.match.command.slots.keys() > slots for each in named
    )


def _is_padded(heard: Heard) -> bool:
    return len(spoken_words(heard.text)) > len(spoken_words(heard.meant))


def _as_heard(text: str, understander: Understander) -> list[Reading]:
    """The words as a whole, or else their first sentence, if that is a command and the talk just goes on."""
    whole = list(_reading(text, understander))
    first, *others = _SENTENCE_END.split(text, maxsplit=1)
    if not others or kinds.TAKING_BACK.intersection(spoken_words(others[0])[:3]):
        return whole
    # A leading "Okay." or "Yes." is more often a way into the command than the whole of it.
    alone = [
        reading
        for reading in _reading(first, understander, others[0])
        if reading.match.sure and reading.match.command.intent not in ("yes", "no")
    ]
    if whole and alone and whole[0].match.command != alone[0].match.command:
        # A full stop may fall inside a command: "Add a shadow. Red shoes." or "Roll two d six. Plus three."
        dictation_ended = (
            alone[0].dictated
            and len(others[0].split()) > 2
            and not understander.matcher.takes_prose(alone[0].match.command)
        )
        return alone if dictation_ended else whole
    return alone or whole


def _agreed(rests: list[str], readings: list[Reading]) -> bool:
    """With hints and without, the transcripts are exactly one command, which leaves nothing to judge."""
    return len(readings) == len(rests) and all(
        reading.match.sure
        and not reading.match.best.cost
        and reading.match.command == readings[0].match.command
        for reading in readings
    )


def _names_sound_the_same(heard: Heard, understander: Understander) -> bool:
    """Sure in writing but not by ear, like Ann and Anne."""
    values = [value for command in heard.commands for value in command.slots.values()]
    return any(
        understander.matcher.has_a_twin(each)
        for value in values
        for each in (value if isinstance(value, list) else [value])
    )


def _take_down(
    evidence: Evidence, lead: str, unhinted: str, heard: Heard, understander: Understander
) -> Heard:
    """Dictated words come from a transcript made without hints, which would bend them to the game's words."""
    assert heard.command
    intent, slots = heard.command.intent, heard.command.slots

    def transcripts() -> Iterable[str]:
        yield unhinted
        # The words before the dictation were misheard without hints, so supply them.
        values = [value for value in slots.values() if isinstance(value, str)]
        starts = [start for value in values if (start := heard.text.casefold().rfind(value.casefold())) > 0]
        if starts:
            opening = f"{lead} {heard.text[: max(starts)]}".strip()
            yield evidence.transcript(opening).removeprefix(lead).strip()

    for text in transcripts():
        for reading in _as_heard(text, understander):
            if reading.match.sure and reading.dictated and reading.match.command.intent == intent:
                return Heard(reading.text, reading.match).doubting(*heard.decision.doubts)
    return heard
