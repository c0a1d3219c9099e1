"""Naming several of one Danger: First Thug, Second Thug."""

import re
from collections.abc import Iterator

from engine.city_of_mist.mc.state import Danger, Screen
from grammar.english import number
from grammar.english.sounds import stems

_PLACES = (
    *("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"),
    *("Eleventh", "Twelfth", "Thirteenth", "Fourteenth", "Fifteenth", "Sixteenth", "Seventeenth"),
    *("Eighteenth", "Nineteenth", "Twentieth"),
)
# The first ending that fits.
_SINGULARS = (
    (r"(?<!hu)men$", "man"),
    (r"(?<=l)ves$|(?<=thie)ves$", "f"),
    (r"(zomb|book|rook|cabb|junk|pix)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(?<=ss|ch|sh|.x)es$", ""),
    (r"(?<![su])s$", ""),
)


def singular(name: str) -> str:
    head, joint, rest = re.split(r"(?i)( (?:of|in|with|from) |$)", name, maxsplit=1)
    ending, new = next((each for each in _SINGULARS if re.search(each[0], head, re.I)), ("$", ""))
    return re.sub(ending, new, head, count=1, flags=re.I) + joint + rest


def kind(title: str) -> str:
    """What one of several is called, without its place or an article."""
    return re.sub(rf"^(?:{'|'.join(_PLACES)}|[Tt]he|[Aa]n?) ", "", title)


def titles(screen: Screen, name: str, count: int) -> list[str]:
    """The count goes on from those that there are."""
    taken = {each.title.casefold() for each in screen.dangers}
    unnumbered = any(kind(each.title) == name and not _place(each) for each in screen.dangers)
    free = (f"{place} {name}" for place in _PLACES[unnumbered:])
    return [title for title in free if title.casefold() not in taken][:count]


def other_names(danger: Danger) -> Iterator[str]:
    if place := _place(danger):
        yield f"{kind(danger.title)} {number(place)}"


def kin(screen: Screen, said: str) -> list[Danger]:
    """Those that words like "thugs" stand for."""
    meant = stems(singular(kind(said)))
    return [each for each in screen.dangers if stems(singular(kind(each.title))) == meant]


def hidden(screen: Screen, said: str) -> list[int]:
    """The numbers of such of them as are several, and not yet revealed."""
    return [each.number for each in kin(screen, said) if _place(each) and not each.revealed]


def agreeing(title: str, collective: bool, one: str, many: str) -> str:
    """The verb for a Danger: the Rats are, but the Mob is, and so is Hades."""
    return many if collective and singular(title) != title else one


def _place(danger: Danger) -> int:
    first, _, rest = danger.title.partition(" ")
    return _PLACES.index(first) + 1 if rest and first in _PLACES else 0
