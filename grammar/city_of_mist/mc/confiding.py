"""Reading the MC any part of the case, hidden or not, in private."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.city_of_mist.mc import finding
from engine.city_of_mist.mc.state import Entry, Screen
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.city_of_mist.mc import behind, words
from grammar.data import read
from grammar.english import counted, listed, sentence
from grammar.english.sounds import stems
from grammar.english.tokens import keys
from grammar.lines import Line
from grammar.scope import Name

_PARTS = Path(__file__).with_name("parts.yaml")
_MOVES = {"custom_move", "soft_move", "hard_move"}
_DEFENCES = {"spectrum", "immunity", "filter", "countdown"}
_OF_DANGERS = {*_MOVES, *_DEFENCES, "outcome", "size", "status"}
_OF_LOCATIONS = {"clue", "person", "lead", "depth"}
ABOUT_THE_CASE = frozenset(
    {"list_dangers", "list_locations", "list_found_clues", "ask_countdowns"}
    | {"ask_danger", "ask_location", "ask_leads", "ask_case", "ask_hidden", "suggest_mc_move"}
)
_EVERYTHING = frozenset({"whole", "entire", "everything", "all", "every"})


def confide(
    game: Game, text: str, meant: tuple[Command | None, bool], named: Sequence[Name], lately: Sequence[Name]
) -> list[Line]:
    """Nothing, if the question is not about the case."""
    screen, (command, listed_sentence) = game.screen, meant
    intent, slots = (command.intent, command.slots) if command else ("", {})
    owners = _entries(screen, [*(name.value for name in named), *slots.values()])
    # A title may hold any of the words that ask for a part.
    said = stems(text) - stems(" ".join(each.title for each in owners))
    kinds = {kind for kind, asking in read(_PARTS).items() if said & stems(asking)}
    # "His" may have been taken for a character, but no character has what only a Danger has.
    personal = any(name.list == "character" for name in named) or ("name" in slots and not kinds & _DEFENCES)
    if not (owners or intent in ABOUT_THE_CASE) and (listed_sentence or personal):
        return []
    if "who" in keys(text) and any(each.sort == "location" for each in owners):
        kinds.add("person")
    if intent == "suggest_mc_move":
        kinds = {f"{slots['kind']}_move"} if "kind" in slots else {"soft_move", "hard_move"}
        faced = owners or [each for each in _faced(screen, lately) if each.revealed]
        return list(_read([each for each in faced if any(one.kind in kinds for one in each.details)], kinds))
    if "move" in said and not kinds & _MOVES:
        kinds |= _MOVES
    everything = not _EVERYTHING.isdisjoint(keys(text))
    if owners:
        return list(_read(owners, kinds - {"title"}))
    if kinds:
        return _wherever(screen, kinds, lately, everything)
    if intent == "ask_danger":
        return list(_read(_faced(screen, lately), kinds)) or _names(screen, ["danger"])
    if intent == "ask_case" or "case" in said:
        rest = list(_read(screen.entries, kinds)) if everything else _names(screen, ["danger", "location"])
        return [*_read([screen] * bool(screen.details), kinds), *rest]
    if intent == "ask_hidden":
        return list(_read([screen, *screen.entries], kinds, hidden=True)) or [Line("Nothing is hidden.")]
    if "here" in keys(text) and screen.entered:
        return list(_read(screen.entered, kinds))
    sorts = [sort for sort in ("danger", "location") if sort in said or intent == f"list_{sort}s"]
    return _names(screen, sorts)


def _wherever(screen: Screen, kinds: set[str], lately: Sequence[Name], everything: bool) -> list[Line]:
    """With no name given: the Danger at hand, the place where the crew is, or else wherever there is any."""
    near: list[Entry] = [
        *(_faced(screen, lately) if kinds & _OF_DANGERS else ()),
        *(screen.entered if kinds & {*_OF_LOCATIONS, "description"} else ()),
    ]
    owners: list[Entry | Screen] = [screen, *screen.entries]
    having = [owner for owner in owners if any(each.kind in kinds for each in behind.items(owner))]
    return list(_read(near if near and not everything else having, kinds)) or [Line("The case has none.")]


def _entries(screen: Screen, values: Sequence[object]) -> list[Entry]:
    found = (finding.called(screen.entries, value) for value in values if isinstance(value, str))
    return list({each.handle: each for each in found if each}.values())


def _faced(screen: Screen, lately: Sequence[Name]) -> list[Entry]:
    spoken_of = _entries(screen, [name.value for name in lately if name.list == "danger"])
    return spoken_of[:1] or [*(screen.faced or screen.dangers)]


def _read(owners: Sequence[Entry | Screen], kinds: set[str], hidden: bool = False) -> Iterator[Line]:
    """With no `kinds`, every kind."""
    for owner in owners:
        found = [each for each in behind.items(owner) if each.kind in (kinds or {each.kind})]
        found = [each for each in found if each.reveal or not hidden]
        if found or not hidden or (isinstance(owner, Entry) and not owner.revealed):
            yield Line(sentence(_title(owner) if isinstance(owner, Entry) else "the case"))
            yield from (Line(sentence(each.text)) for each in found)
            yield Line("It has none." * (not found and bool(kinds)))


def _names(screen: Screen, sorts: Sequence[str]) -> list[Line]:
    lines = []
    for sort in sorts:
        titles = [_title(each) for each in screen.entries if each.sort == sort]
        count = counted(len(titles), "Danger" if sort == "danger" else sort)
        lines.append(Line(sentence(f"{count}: {listed(titles)}" if titles else count)))
    return lines


def _title(entry: Entry) -> str:
    return entry.title if entry.revealed else f"{entry.title} (hidden as {words.named(entry.handle)})"
