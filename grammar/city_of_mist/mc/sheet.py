"""What the table knows of the case: answers, the recap and the sheets."""

from collections.abc import Iterator, Sequence

from engine.city_of_mist.mc import finding
from engine.city_of_mist.mc.state import Danger, Detail, Entry, Location
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.city_of_mist.mc import words
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene
from grammar.lines import PAGE, Line, Lines, page

UNKNOWN = "Nothing has been revealed about that."


def ask_mc(scene: Scene[Game], _: Command) -> Lines:
    mc = scene.game.mc
    return [Line(f"{mc} is the MC." if mc else 'I have not been told. Say their name, and "is the MC".')]


def list_dangers(scene: Scene[Game], command: Command) -> Lines:
    shown = [
        f"{each.title}{', overcome' * each.overcome}" for each in scene.game.screen.dangers if each.revealed
    ]
    return page(counted(len(shown), "known Danger"), shown, command)


def list_locations(scene: Scene[Game], command: Command) -> Lines:
    shown = [
        f"{each.title} at depth {number(each.depth)}"
        for each in _locations(scene.game)
        if command.slots.get("depth", each.depth) == each.depth
    ]
    return page(counted(len(shown), "known location"), shown, command)


def list_found_clues(scene: Scene[Game], command: Command) -> Lines:
    screen = scene.game.screen
    details = screen.all_details()
    if "location" in command.slots:
        location = finding.called(screen.locations, command.slots["location"])
        details = location.details if location and location.revealed else []
    clues = [each.text for each in details if each.revealed and each.kind == "clue"]
    return _read([f"{counted(len(clues), 'clue')} found", *clues], command)


def ask_danger(scene: Scene[Game], command: Command) -> Lines:
    shown = [each for each in scene.game.screen.dangers if each.revealed]
    if "danger" not in command.slots and len(shown) != 1:
        return list_dangers(scene, command)
    danger = finding.called(shown, command.slots["danger"]) if "danger" in command.slots else shown[0]
    if not danger:
        return [Line(UNKNOWN)]
    if command.slots.get("moves"):
        moves = known_details([each for each in danger.details if each.kind.endswith("_move")])
        none = f"No move of {danger.title} has been revealed. The MC can ask privately, or reveal one."
        return _read([danger.title, *moves], command) if moves else [Line(none)]
    tags = [tag.name for tag in scene.game.story_tags if tag.danger == danger.title]
    return _read([danger.title, *_danger_facts(danger), *[f"Tags: {listed(tags)}"] * bool(tags)], command)


def ask_leads(scene: Scene[Game], command: Command) -> Lines:
    """From the place that is named, or where the crew is, or else from anywhere."""
    shown = _locations(scene.game)
    starts = [each for each in shown if each.number == scene.game.screen.here] or shown
    if "location" in command.slots:
        starts = [*filter(None, [finding.called(shown, command.slots["location"])])]
    leads = [
        f"{start.title} leads to {end.title}"
        for start in starts
        for each in start.details
        if each.kind == "lead" and each.revealed and (end := finding.called(shown, each.text))
    ]
    none = 'No lead has been revealed there. The MC can say "reveal where this leads".'
    return _read(leads, command) if leads else [Line(none if starts else UNKNOWN)]


def ask_location(scene: Scene[Game], command: Command) -> Lines:
    location = finding.called(_locations(scene.game), command.slots["location"])
    return _read([location.title, *_location_facts(location)], command) if location else [Line(UNKNOWN)]


def ask_countdowns(scene: Scene[Game], command: Command) -> Lines:
    shown = [
        f"{each.label} at {number(min(each.tier, each.maximum))} of {number(each.maximum)}"
        for danger in scene.game.screen.dangers
        for each in danger.spectrums
        if each.countdown and each.revealed
    ]
    return page(counted(len(shown), "known countdown"), shown, command)


def ask_case(scene: Scene[Game], command: Command) -> Lines:
    facts = [*known_details(scene.game.screen.details), *filter(None, [_so_far(scene.game)])]
    hooks = [each.revealed for each in scene.game.screen.details if each.kind == "hook"]
    yield from _read(facts or ["Nothing of a case has been revealed"], command)
    if hooks and not any(hooks) and not facts[PAGE:]:
        yield Line('The MC can say "reveal the hook".', "normal")


def ask_hidden(scene: Scene[Game], command: Command) -> Lines:
    """Numbers alone, so that the MC can reveal a thing without saying it."""
    screen = scene.game.screen
    facts = [
        f"{words.named(each.known_as)}: {listed(hidden)}"
        for each in screen.entries
        if (hidden := _hidden(each))
    ]
    if own := sum(not each.revealed for each in screen.details):
        facts.append(f"the case itself: {counted(own, 'detail')}")
    return _read(["Still hidden", *facts] if facts else ["Nothing is hidden"], command)


def _hidden(entry: Entry) -> list[str]:
    kinds = [each.kind for each in entry.details if not each.revealed]
    others = len(kinds) - kinds.count("clue")
    if isinstance(entry, Danger):
        others += sum(not each.revealed for each in entry.spectrums)
        others += sum(not each.revealed for each in entry.filters)
    counts = [
        counted(count, what) for count, what in ((kinds.count("clue"), "clue"), (others, "detail")) if count
    ]
    return counts if entry.revealed else ["its name", *counts]


def _read(facts: Sequence[str], command: Command) -> Iterator[Line]:
    """Whole sentences, a page at a time."""
    start = command.slots.get("start", 0)
    more = command.with_slots(start=start + PAGE) if facts[start + PAGE :] else None
    yield Line(" ".join(map(sentence, facts[start : start + PAGE])), more=more)


def _locations(game: Game) -> list[Location]:
    return sorted((each for each in game.screen.locations if each.revealed), key=lambda each: each.depth)


def known_details(details: Sequence[Detail]) -> list[str]:
    """A lead only points to a location, which may still be hidden."""
    return [
        words.detail(each.kind, each.label, each.text)
        for each in details
        if each.revealed and each.kind != "lead"
    ]


def _danger_facts(danger: Danger) -> Iterator[str]:
    if danger.overcome:
        yield "overcome"
    if danger.size:
        yield words.size(danger.size) + f", with {counted(danger.fallen, 'member')} overcome" * bool(
            danger.fallen
        )
    yield listed(map(words.status, danger.known_statuses())) or "no statuses"
    for each in danger.spectrums:
        if each.revealed:
            reached = f", now at {number(each.tier)}" * bool(each.tier)
            yield words.spectrum(each.label, each.maximum, each.countdown) + reached
    yield from (words.sieve(each.label, each.tiers) for each in danger.filters if each.revealed)
    yield from known_details(danger.details)


def _location_facts(location: Location) -> list[str]:
    return [f"depth {number(location.depth)}", *known_details(location.details)]


def where(game: Game) -> str:
    here = [f"At {each.title}." for each in game.screen.present]
    facing = [each.title for each in game.screen.faced]
    return " ".join([*here, *([f"Facing {listed(facing[-PAGE:])}."] if facing else [])])


def _so_far(game: Game) -> str:
    clues = sum(each.revealed and each.kind == "clue" for each in game.screen.all_details())
    places = len(_locations(game))
    found = f"The case so far: {counted(places, 'location')} and {counted(clues, 'clue')} found."
    return " ".join(filter(None, (found * bool(places or clues), where(game))))


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    yield "The case", list(map(sentence, known_details(game.screen.details)))
    for location in _locations(game):
        yield f"Location: {location.title}", list(map(sentence, _location_facts(location)))
    for danger in game.screen.dangers:
        if danger.revealed:
            yield f"Danger: {danger.title}", list(map(sentence, _danger_facts(danger)))
