"""Finding what the MC's words mean on the screen: a spectrum in another form, a clue by a word of it."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

from engine.city_of_mist.mc.finding import alternatives, called
from engine.city_of_mist.mc.state import Entry, Screen, bare
from grammar.data import read
from grammar.dictation import without
from grammar.english.kinds import SMALL_WORDS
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


def location(screen: Screen, said: str) -> dict[str, str]:
    """The one whose whole name is in the words: a known one if there is any, and else the longest."""
    names = ((each, stems(bare(each.title))) for each in screen.locations)
    fitting = [
        (each.revealed, len(name), each.known_as) for each, name in names if name and name <= stems(said)
    ]
    return {"location": max(fitting)[-1]} if fitting else {}


def detail(screen: Screen, slots: dict[str, Any]) -> dict[str, Any]:
    """The slots that pick the one detail with these words, or else say how many fit. The nearest wins."""
    named = [called(entries, slots[sort]) for sort, entries in _sorts(screen) if sort in slots]
    in_play = [
        each for each in screen.entries if each.revealed or screen.latest.get(each.sort) == each.number
    ]
    circles: list[Sequence[Entry | Screen]] = [screen.entered, [*in_play, screen], screen.entries]
    # "Reveal the janitor" does not say that he is no clue.
    kinds = [slots["kind"], *["person"] * (slots["kind"] == "clue")]
    words = stems(without(slots["text"], SMALL_WORDS))
    # As in "the ledger clue".
    words = words - stems(slots["kind"]) or words
    for owners, kind in product([[*filter(None, named)]] if any(named) else circles, kinds):
        fitting = [
            (each.revealed, {"kind": kind, "number": number} | _owned_by(owner))
            for owner in owners
            for number, each in enumerate((each for each in owner.details if each.kind == kind), 1)
            if words and words <= stems(f"{each.label} {each.text}")
        ]
        if found := [each for told, each in fitting if not told] or [each for _, each in fitting]:
            return found[0] if len(found) == 1 else {"fits": len(found)}
    return {"fits": 0}


def _owned_by(owner: Entry | Screen) -> dict[str, Any]:
    return {owner.sort: owner.known_as} if isinstance(owner, Entry) else {"of_the_case": True}


def _sorts(screen: Screen) -> list[tuple[str, list[Entry]]]:
    return [("danger", [*screen.dangers]), ("location", [*screen.locations])]
