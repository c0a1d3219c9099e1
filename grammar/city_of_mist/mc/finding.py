"""Finding what the MC's words mean on the screen: a spectrum in another form, a clue by a word of it."""

from pathlib import Path
from typing import Any

from engine.city_of_mist.mc.finding import alternatives, called
from engine.city_of_mist.mc.state import Entry, Screen
from grammar.data import read
from grammar.english.sounds import stems

_HARMS = Path(__file__).with_name("harms.yaml")


def forms(screen: Screen, said: str) -> list[str]:
    """As "subdued" is a form of the "subdue" in "hurt or subdue"."""
    labels = [each.label for danger in screen.dangers for each in danger.spectrums]
    labels += [each.label for danger in screen.dangers for each in danger.filters]
    labels += [each.label for danger in screen.dangers for each in danger.likenesses]
    meant = [stems(each) for each in alternatives(said)]
    return sorted({word for label in labels for word in alternatives(label) if word and stems(word) in meant})


def immunity(screen: Screen, status: str) -> dict[str, str]:
    """An immunity that the status may fall under, as "burning" may under "fire"."""
    kin = set().union(*(family for family in map(stems, read(_HARMS)) if family & stems(status)))
    immunities = (each.label for danger in screen.dangers for each in danger.spectrums if not each.maximum)
    return next(({"immunity": label} for label in immunities if stems(label) & kin), {})


def detail(screen: Screen, slots: dict[str, Any]) -> dict[str, Any]:
    """The slots that pick the one detail with these words, or else say how many fit."""
    named = [called(entries, slots[sort]) for sort, entries in _sorts(screen) if sort in slots]
    in_play = [
        each for each in screen.entries if each.revealed or screen.latest.get(each.sort) == each.number
    ]
    owners: list[Entry | Screen] = [*filter(None, named)] or [*in_play, screen]
    fitting = [
        {"number": number} | ({owner.sort: owner.known_as} if isinstance(owner, Entry) else {})
        for owner in owners
        for number, each in enumerate((each for each in owner.details if each.kind == slots["kind"]), 1)
        if stems(slots["text"]) <= stems(f"{each.label} {each.text}")
    ]
    return fitting[0] if len(fitting) == 1 else {"fits": len(fitting)}


def _sorts(screen: Screen) -> list[tuple[str, list[Entry]]]:
    return [("danger", [*screen.dangers]), ("location", [*screen.locations])]
