"""A case as the MC writes it in a file."""

from collections.abc import Iterator
from copy import deepcopy
from typing import get_args

from msgspec import Struct, field

from engine.city_of_mist.mc import finding, writing
from engine.city_of_mist.mc.events import CaseOpened
from engine.city_of_mist.mc.state import Detail, DetailKind
from engine.city_of_mist.moves import statuses
from engine.city_of_mist.state import Game
from engine.outcomes import Refusal
from engine.step import Step


class FiledMove(Struct, forbid_unknown_fields=True):
    text: str
    name: str = ""


class FiledCountdown(Struct, forbid_unknown_fields=True):
    name: str
    maximum: int
    outcome: str = ""


class FiledDanger(Struct, forbid_unknown_fields=True):
    name: str
    description: str = ""
    secret: str = ""
    size: int = 0
    # A maximum, or a dash for an immunity.
    spectrums: dict[str, int | str] = field(default_factory=dict)
    immunities: list[str] = field(default_factory=list)
    countdowns: list[FiledCountdown] = field(default_factory=list)
    filters: dict[str, int] = field(default_factory=dict)
    statuses: dict[str, int] = field(default_factory=dict)
    custom_moves: list[FiledMove | str] = field(default_factory=list)
    soft_moves: list[str] = field(default_factory=list)
    hard_moves: list[str] = field(default_factory=list)


class FiledLocation(Struct, forbid_unknown_fields=True):
    name: str
    depth: int = 1
    description: str = ""
    secret: str = ""
    people: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    leads_to: list[str] = field(default_factory=list)


class CaseFile(Struct, forbid_unknown_fields=True):
    name: str = ""
    truth: str = ""
    hooks: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    locations: list[FiledLocation] = field(default_factory=list)
    dangers: list[FiledDanger] = field(default_factory=list)


def take_case(step: Step[Game], case: CaseFile) -> None:
    """The same case may be read again, changed or not: what was revealed or suffered stays so."""
    screen = step.game.screen
    if case == CaseFile():
        raise Refusal("empty_case")
    for names in ([each.name for each in case.dangers], [each.name for each in case.locations]):
        if len(set(map(finding.bare, names))) < len(names):
            raise Refusal("entry_name_taken")
    before = deepcopy(screen)
    own = _details(title=[case.name], truth=[case.truth], hook=case.hooks, secret=case.secrets)
    screen.details = _merged(screen.details, list(own))
    for danger in case.dangers:
        _take_danger(step.game, danger)
    for location in case.locations:
        _take_location(step.game, location)
    for number, location in enumerate(case.locations, 1):
        if not all(finding.called(screen.locations, lead) for lead in location.leads_to):
            raise Refusal("lead_to_nowhere", number=number)
    writing.check_room(screen)
    screen.latest = before.latest
    if screen != before:
        clues = sum(len(location.clues) for location in case.locations)
        step.tell(CaseOpened(len(case.dangers), len(case.locations), clues))


def _take_danger(game: Game, filed: FiledDanger) -> None:
    known = finding.called(game.screen.dangers, filed.name)
    danger = known or writing.new_danger(game, filed.name)
    if not danger.revealed:
        danger.size = writing.bounded(filed.size, 0, writing.LARGEST, "size")
    for key, maximum in filed.spectrums.items():
        writing.set_spectrum(danger, _spaced(key), _maximum(maximum))
    for label in filed.immunities:
        writing.set_spectrum(danger, label, 0)
    for countdown in filed.countdowns:
        writing.set_spectrum(danger, countdown.name, countdown.maximum, countdown=True)
    for key, tiers in filed.filters.items():
        writing.set_filter(danger, "" if key == "all" else _spaced(key), tiers)
    for key, tier in () if known else filed.statuses.items():
        statuses.stack(
            danger.statuses, _spaced(key), writing.bounded(tier, 1, statuses.HIGHEST, "danger_tier")
        )
    moves = [FiledMove(move) if isinstance(move, str) else move for move in filed.custom_moves]
    details = [
        *_details(description=[filed.description], secret=[filed.secret]),
        *_details(soft_move=filed.soft_moves, hard_move=filed.hard_moves),
        *(Detail("custom_move", move.text, move.name, filed=True) for move in moves),
        *(
            Detail("outcome", each.outcome, each.name, filed=True)
            for each in filed.countdowns
            if each.outcome
        ),
    ]
    danger.details = _merged(danger.details, details)


def _take_location(game: Game, filed: FiledLocation) -> None:
    location = finding.called(game.screen.locations, filed.name) or writing.new_location(game, filed.name)
    location.depth = writing.bounded(filed.depth, 0, writing.DEEPEST, "depth")
    details = [
        *_details(description=[filed.description], secret=[filed.secret]),
        *_details(person=filed.people, clue=filed.clues, lead=filed.leads_to),
    ]
    location.details = _merged(location.details, details)


def _details(**texts: list[str]) -> Iterator[Detail]:
    for kind in get_args(DetailKind):
        yield from (Detail(kind, text, filed=True) for text in texts.get(kind, ()) if text)


def _merged(old: list[Detail], filed: list[Detail]) -> list[Detail]:
    """The file's order comes first, so that its second clue is clue two."""

    def same(one: Detail, other: Detail) -> bool:
        return (one.kind, one.text, one.label) == (other.kind, other.text, other.label)

    renewed = [next((each for each in old if same(each, new)), new) for new in filed]
    return renewed + [each for each in old if (each.revealed or not each.filed) and each not in renewed]


def _spaced(key: str) -> str:
    return key.replace("_", " ")


def _maximum(written: int | str) -> int:
    """Anything else is made too large, to be refused with the range."""
    if str(written).casefold() in ("-", "immune"):
        return 0
    return int(written) if str(written) in map(str, range(10)) else statuses.HIGHEST + 1
