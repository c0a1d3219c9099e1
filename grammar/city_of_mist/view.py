"""The sheets, the scene and what is revealed of the case, for the table display."""

from collections.abc import Iterator, Sequence

from engine.city_of_mist.growth.nemeses import all_nemeses
from engine.city_of_mist.mc.state import Danger, Detail, Screen, Spectrum
from engine.city_of_mist.sheets import HIGHEST_TIER, TRACK, Character, Status, StoryTag, Tag, Theme
from engine.city_of_mist.state import PLAY, Game
from grammar.city_of_mist.growth.words import DECAY
from grammar.city_of_mist.mc import words as mc_words
from grammar.city_of_mist.mc.sheet import known_details
from grammar.city_of_mist.moves import words
from grammar.english import counted
from grammar.scope import Name
from grammar.view import Chip, Fact, Panel, View, newest

_CORE_MOVES = list(words.MOVES.values())[:8]
# How long a list may be: a television cannot scroll, and a player's own device can.
_ON_A_TELEVISION, _AT_A_SEAT = 4, 40


def view(game: Game, character: str = "") -> View:
    most, screen = _AT_A_SEAT if character else _ON_A_TELEVISION, game.screen
    playing = game.phase in PLAY and bool(game.characters)
    sheets = [_sheet(game, each, playing and each is game.character(), most) for each in game.characters]
    shared = {
        "The crew": list(map(_theme, game.shared_themes)),
        "The scene": [
            *_story_tags(game.story_tags, most),
            *[
                Fact(each.name, ", ".join(map(words.status, each.statuses)))
                for each in game.minors
                if each.statuses
            ][-most:],
        ],
    }
    panels = [
        *sheets,
        *(Panel(title, facts) for title, facts in shared.items() if facts),
        *(_danger(danger, most) for danger in screen.faced[-most:]),
        *_case(screen, most),
    ]
    if not playing:
        return View(panels, ["quick start", "teach us"])
    buttons = list(_buttons(game, game.character(character or None)))
    return View(panels, buttons, moves=_CORE_MOVES, choices=list(_choices(game)))


def _sheet(game: Game, character: Character, in_spotlight: bool, most: int) -> Panel:
    name, player = character.name, character.player
    lent = [f"{hand.amount:+} from {hand.name}" for hand in game.action.hands if hand.crewmate == name]
    lists = {"Help": _points(character.help), "Hurt": _points(character.hurt), "Next move": lent}
    facts = [
        Fact("Holds", f"Clues {character.clues}, Juice {character.juice}"),
        *(Fact(label, ", ".join(parts)) for label, parts in lists.items() if parts),
        *_statuses(character.statuses, most),
        *map(_theme, (*character.themes, *character.extra_themes)),
        *_story_tags(character.story_tags, most),
    ]
    title = f"{name} ({player})" if player not in ("", name) else name
    return Panel(title, facts, badge="In the spotlight" * in_spotlight, owner=name)


def _points(by_crewmate: dict[str, int]) -> list[str]:
    return [f"{name} {points}" for name, points in by_crewmate.items() if points]


def _theme(theme: Theme) -> Fact:
    tracks = {"Attention": theme.attention, DECAY[theme.kind]: theme.decay}
    marked = ", ".join(f"{name} {marks} of {TRACK}" for name, marks in tracks.items() if marks)
    # The rules count a weakness against the move wherever it is named.
    weaknesses = (Chip(tag, tag, weakness=True) for tag in theme.weakness_tags)
    chips = [*map(_chip, theme.power_tags), *weaknesses]
    return Fact(f"{theme.name} ({theme.kind.capitalize()})", marked, chips=chips)


def _chip(tag: Tag | StoryTag) -> Chip:
    return Chip(tag.name, tag.name, burnt=tag.burnt)


def _story_tags(tags: Sequence[StoryTag], most: int) -> Iterator[Fact]:
    for label, temporary in (("Story tags", False), ("Temporary tags", True)):
        if chips := [_chip(tag) for tag in tags if (tag.duration == "temporary") == temporary]:
            older = len(chips) - most
            yield Fact(label, f"and {older} older" * (older > 0), chips=chips[-most:])


def _statuses(statuses: Sequence[Status], most: int) -> Iterator[Fact]:
    for status in statuses[-most:]:
        pips = counted(status.pips, "pip") if status.pips else ""
        parts = (f"Tier {status.tier}", pips, "" if status.duration == "ongoing" else status.duration)
        yield Fact(status.name, ", ".join(filter(None, parts)), (status.tier, HIGHEST_TIER))
    if older := statuses[:-most]:
        yield Fact("Statuses", f"and {len(older)} older")


def _danger(danger: Danger, most: int) -> Panel:
    facts = [
        *([Fact("Size", str(danger.size))] if danger.size else []),
        *_statuses(danger.known_statuses(), most),
        *(_spectrum(each) for each in danger.spectrums if each.revealed),
        *(Fact("Filter", mc_words.sieve(each.label, each.tiers)) for each in danger.filters if each.revealed),
    ]
    # Its custom moves are rules in force, so they are the last to be left out.
    details = sorted(danger.details, key=lambda detail: detail.kind == "custom_move")
    return Panel(danger.title, facts, newest(_told(details), most // 2), badge="Danger")


def _spectrum(spectrum: Spectrum) -> Fact:
    if not spectrum.maximum:
        return Fact(spectrum.label, "Immune")
    filled, boxes = min(spectrum.tier, spectrum.maximum), spectrum.maximum
    label = f"{spectrum.label} ({'countdown' if spectrum.countdown else 'spectrum'})"
    return Fact(label, f"{filled} of {boxes}", (filled, boxes))


def _case(screen: Screen, most: int) -> Iterator[Panel]:
    # The game keeps no order of revealing, so the place where the crew is stands for the newest.
    places = sorted(screen.locations, key=lambda place: (place.number == screen.here, place.depth))
    shown, faced = [place for place in places if place.revealed], screen.faced
    lists = {
        "Here": [place.title for place in screen.present],
        "Locations": [place.title for place in shown if place not in screen.present],
        "Other Dangers": [danger.title for danger in faced[:-most]],
        "Overcome": [danger.title for danger in screen.dangers if danger.revealed and danger.overcome],
    }
    facts = [Fact(label, ", ".join(newest(names, most))) for label, names in lists.items() if names]
    # A detail may be revealed before the Danger that it belongs to.
    entries = [*(danger for danger in screen.dangers if danger not in faced[-most:]), *places]
    details = [*screen.details, *(detail for entry in entries for detail in entry.details)]
    names = [detail.text for detail in details if detail.revealed and detail.kind == "title"]
    told = _told([detail for detail in details if detail.kind != "title"])
    if facts or told or names:
        yield Panel(": ".join(["The case", *names[-1:]]), facts, newest(told, most))


def _told(details: Sequence[Detail]) -> list[str]:
    return [line[0].upper() + line[1:] for line in known_details(details)]


def _choices(game: Game) -> Iterator[Name]:
    lists = {
        "nemesis": [nemesis.text or nemesis.theme for _, nemesis in all_nemeses(game)],
        "evolution": [text for character in game.characters for text in character.evolutions],
    }
    return (Name(among, text, text) for among, texts in lists.items() for text in texts)


def _buttons(game: Game, character: Character) -> Iterator[str]:
    yield from _CORE_MOVES
    if character.clues:
        yield "spend a Clue"
    if character.juice:
        yield "spend one Juice"
    if len(game.characters) > 1 and character is game.character():
        yield "pass the spotlight"
