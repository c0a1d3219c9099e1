"""The MC's terms, said the same way everywhere."""

from engine.city_of_mist.sheets import Status
from grammar.english import counted, number

_KINDS = {
    "title": "case name",
    "outcome": "countdown outcome",
    "filter": "status filter",
    "truth": "the truth",
}


def is_handle(known_as: str) -> bool:
    sort, _, place = known_as.partition(" ")
    return sort in ("danger", "location") and place.isdecimal()


def named(known_as: str) -> str:
    """A title as it stands, or a handle such as "Danger two"."""
    sort, _, place = known_as.partition(" ")
    return f"{sort.capitalize()} {number(int(place))}" if is_handle(known_as) else known_as


def kind(name: str) -> str:
    return _KINDS.get(name, name.replace("_", " "))


def tier(label: str, value: int, pips: int = 0) -> str:
    return f"{label or 'tier'} {number(value)}" + (f" with {counted(pips, 'pip')}" if pips else "")


def status(held: Status) -> str:
    return tier(held.name, held.tier, held.pips)


def spectrum(label: str, maximum: int, countdown: bool) -> str:
    if not maximum:
        return f"immune to {label}"
    return f"{'countdown' if countdown else 'spectrum'} {label}, maximum {number(maximum)}"


def sieve(label: str, tiers: int) -> str:
    return f"takes {counted(tiers, 'tier')} less from {label or 'every status'}"


def detail(name: str, label: str, text: str) -> str:
    """An outcome's label only points to its countdown, which may still be hidden."""
    return f"{kind(name)}{f' {label}' * (bool(label) and name != 'outcome')}: {text}"


def size(factor: int) -> str:
    return f"a collective of size {number(factor)}" if factor else "an individual"
