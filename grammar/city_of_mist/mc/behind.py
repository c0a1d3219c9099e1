"""The whole case, hidden or not, item by item. Only the MC's seat and the MC's private ear may have it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.city_of_mist.mc.state import Danger, Entry, Location, Screen
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.city_of_mist.mc import words
from grammar.english import listed, number, sentence
from grammar.view import Fact, Panel, Press

# These come to be known with the thing itself.
_INBORN = ("size", "depth", "status")


@dataclass(frozen=True)
class Item:
    # A detail's kind, or one of a Danger's: spectrum, immunity, countdown, filter, size, status.
    kind: str
    text: str
    # What reveals it, while it is hidden.
    reveal: Command | None = None


def items(owner: Entry | Screen) -> Iterator[Item]:
    whose = {owner.sort: owner.known_as} if isinstance(owner, Entry) else {"of_the_case": True}
    if isinstance(owner, Danger):
        yield from _defences(owner)
    elif isinstance(owner, Location):
        yield Item("depth", f"depth {number(owner.depth)}")
    places = Counter[str]()
    for each in owner.details:
        places[each.kind] += 1
        reveal = Command("reveal_detail", {"kind": each.kind, "number": places[each.kind], **whose})
        # A lead is revealed by revealing its location.
        hidden = not each.revealed and each.kind != "lead"
        yield Item(each.kind, words.detail(each.kind, each.label, each.text), reveal if hidden else None)


def _defences(danger: Danger) -> Iterator[Item]:
    def reveal(kind: str, label: str) -> Command:
        return Command("reveal_defences", {"danger": danger.known_as, "kind": kind, "only": label})

    if danger.size:
        yield Item("size", words.size(danger.size))
    for each in danger.spectrums:
        reached = f", now at {number(min(each.tier, each.maximum))}" * bool(each.tier)
        text = words.spectrum(each.label, each.maximum, each.countdown) + reached
        yield Item(each.kind, text, None if each.revealed else reveal(each.kind, each.label))
    for sieve in danger.filters:
        text = words.sieve(sieve.label, sieve.tiers)
        yield Item("filter", text, None if sieve.revealed else reveal("filter", sieve.label))
    if statuses := danger.all_statuses():
        yield Item("status", f"statuses: {listed(map(words.status, statuses))}")
    if danger.overcome:
        yield Item("status", "overcome")


def panels(game: Game) -> list[Panel]:
    screen = game.screen
    own = [Panel("The case", _facts(screen, "the case"))] if screen.details else []
    return [*own, *map(_panel, screen.entries)]


def _panel(entry: Entry) -> Panel:
    handle = words.named(entry.handle)
    reveal = Command(f"reveal_{entry.sort}", {entry.sort: entry.handle})
    itself = [] if entry.revealed else [Fact("Hidden", "Its name", press=_press(handle, reveal))]
    return Panel(entry.title, [*itself, *_facts(entry, handle)], badge=handle)


def _facts(owner: Entry | Screen, handle: str) -> list[Fact]:
    facts, places = [], Counter[str]()
    for each in items(owner):
        places[each.kind] += 1
        what = f"{words.kind(each.kind)} {number(places[each.kind])} of {handle}"
        hidden = each.reveal or (isinstance(owner, Entry) and not owner.revealed and each.kind in _INBORN)
        facts.append(
            Fact(
                "Hidden" if hidden else "For you" if each.kind == "lead" else "Known",
                sentence(each.text),
                press=_press(what, each.reveal) if each.reveal else None,
            )
        )
    return facts


def _press(what: str, command: Command) -> Press:
    return Press("Reveal", f"reveal {what}", command)
