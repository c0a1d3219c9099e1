"""Questions about what is counted: statuses, tags, Clues, Juice, the spotlight and the odds."""

from collections.abc import Iterator, Sequence

from engine.city_of_mist.moves import core, rolls, statuses, tags
from engine.city_of_mist.moves.events import Resource
from engine.city_of_mist.sheets import Bearer, Character, StoryTag
from engine.city_of_mist.state import PLAY, Game
from engine.command import Command
from engine.dice import within
from grammar.city_of_mist.moves import effects, minors, words
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene, by_intent
from grammar.lines import PAGE, Line, page

Told = Iterator[Line]


def ask_statuses(scene: Scene[Game], command: Command) -> Told:
    game, name = scene.game, command.slots.get("name")
    if command.slots.get("everyone"):
        yield from _everyone(game, command)
        return
    bearer = game.bearer(name and minors.meant(game, name))
    held = list(map(words.status, bearer.statuses))
    yield from page(f"{bearer.name} has {counted(len(held), 'status', 'statuses')}", held, command)


def _everyone(game: Game, command: Command) -> Told:
    bearers: list[Bearer] = [*game.characters, *game.minors]
    facts = [has(each) for each in bearers if each.statuses]
    if fine := [each.name for each in game.characters if not each.statuses]:
        place = len(game.characters) - len(fine)
        facts.insert(place, f"{listed(fine)} {'have' if fine[1:] else 'has'} no statuses.")
    start = command.slots.get("start", 0)
    more = command.with_slots(start=start + PAGE) if facts[start + PAGE :] else None
    yield Line(" ".join(facts[start : start + PAGE]) or "There is no crew yet.", more=more)


def has(bearer: Bearer) -> str:
    return sentence(f"{bearer.name} has {listed(map(words.status, bearer.statuses))}") * bool(bearer.statuses)


def ask_banked(scene: Scene[Game], command: Command) -> Told:
    slots = command.slots
    asked: list[Resource] = [slots["resource"]] if "resource" in slots else ["clues", "juice"]
    for each in scene.game.characters if slots.get("everyone") else [scene.game.character(slots.get("name"))]:
        yield Line(f"{each.name} has {listed(words.banked(kind, getattr(each, kind)) for kind in asked)}.")


def ask_burnt_tags(scene: Scene[Game], command: Command) -> Told:
    name = command.slots.get("name")
    burnt = [
        held for held in tags.everywhere(scene.game) if held.burnt and (not name or held.owner in (name, ""))
    ]
    said = [words.owned(held.owner or "the crew", held.name) for held in burnt]
    yield from page(counted(len(said), "burnt tag"), said, command)


def ask_ready_tags(scene: Scene[Game], command: Command) -> Told:
    name = scene.game.character(command.slots.get("name")).name
    own = [held for held in tags.everywhere(scene.game) if held.owner in (name, "")]
    ready = [
        f"crispy {held.name}" if held.crispy else held.name for held in own if held.tag and not held.burnt
    ]
    yield from page(f"{name} can use {counted(len(ready), 'tag')}", ready, command)


def ask_tag(scene: Scene[Game], command: Command) -> Told:
    for held in tags.called(scene.game, command.slots["tag"]):
        if isinstance(held.tag, StoryTag):
            kind = f"{held.owner or held.tag.danger or 'the scene'}'s {held.tag.duration} story tag"
        else:
            sort = "weakness" if held.tag is None else "crispy power" if held.crispy else "power"
            kind = f"{held.owner or 'the crew'}'s {sort} tag"
        state = "" if held.tag is None else ", and it is burnt" if held.burnt else ", ready to use"
        yield Line(sentence(f"{held.name} is {kind}{state}"))


def ask_story_tags(scene: Scene[Game], command: Command) -> Told:
    said = _story_tags(scene.game, command.slots.get("name"))
    yield from page(counted(len(said), "story tag"), said, command)


def ask_spotlight(scene: Scene[Game], _: Command) -> Told:
    yield Line(f"{scene.game.character().name} has the spotlight.")


def ask_move_odds(_: Scene[Game], command: Command) -> Told:
    power = within(command.slots.get("power", 0), -core.MOST_POWER, core.MOST_POWER, "power")
    odds = rolls.odds(power, command.slots.get("dynamite", False))
    shares = [
        f"{said} {round(100 * odds[kind])} percent" for kind, said in words.OUTCOMES.items() if kind in odds
    ]
    yield Line(f"At Power {number(power)}: {listed(shares)}.")


def ask_core_moves(_: Scene[Game], command: Command) -> Told:
    yield from page(
        "Eight core moves", [said for key, said in words.MOVES.items() if key not in core.RATED], command
    )


def ask_rating(scene: Scene[Game], command: Command) -> Told:
    each = scene.game.character(command.slots.get("name"))
    yield Line(
        f"{each.name} has Mythos {number(each.rating('mythos'))} and Logos {number(each.rating('logos'))}."
    )


ANSWERS = by_intent(
    ask_statuses,
    ask_banked,
    ask_burnt_tags,
    ask_ready_tags,
    ask_tag,
    ask_story_tags,
    ask_spotlight,
    ask_move_odds,
    ask_core_moves,
    ask_rating,
    effects.ask_effects,
)


def where(game: Game) -> str:
    if game.phase not in PLAY or not game.characters:
        return ""
    character = game.character()
    holding = f", with {listed(_holdings(character))}" if _holdings(character) else ""
    return f"{character.name} has the spotlight{holding}."


def recap(game: Game) -> list[str]:
    worst = sorted(game.characters, key=lambda each: -max((held.tier for held in each.statuses), default=0))
    return [f"{each.name} has {listed(_holdings(each))}." for each in worst if _holdings(each)]


def suggestions(game: Game) -> Iterator[str]:
    """What the last step has left open comes first."""
    if game.phase not in PLAY or not game.characters:
        return
    yield from effects.suggestions(game)
    struck = [each.name for each in game.characters if statuses.open_blow(game, each)]
    yield from (f"{name} faces danger power one" for name in struck[:1])
    if (inquiry := game.action.inquiry) and inquiry.question and not inquiry.answer:
        yield "the answer is, and the words"
    character = game.character()
    if character.clues:
        yield "spend a Clue"
    name, deed = character.name, "goes toe to toe" if game.screen.faced else "investigates"
    ready = [
        held.name for held in tags.everywhere(game) if held.owner == name and held.tag and not held.burnt
    ]
    yield f"{name} {deed} with {ready[0]}" if ready else f"{name} {deed} power two"
    if game.screen.faced:
        yield from (f"give {name} bruised two", "how is everybody")
        return
    known = [
        *(each.title for each in game.screen.locations if each.revealed),
        *(each.name for each in game.extras),
    ]
    yield f"what did we say about {known[-1]}" if known else f"give {name} bruised two"
    yield "set the scene"


def why_not(game: Game, intent: str) -> str:
    unready = {
        "choose_effects": effects.NONE_OPEN,
        "note_clue": 'No Clue has been spent. Say "spend a Clue" first.',
    }
    return unready.get(intent, "")


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    if said := _story_tags(game, None):
        yield "Story tags", said
    if said := [has(each) for each in game.minors if each.statuses]:
        yield "Statuses of minor characters", said


def _holdings(character: Character) -> list[str]:
    banked = [
        words.banked(kind, getattr(character, kind))
        for kind in ("clues", "juice")
        if getattr(character, kind)
    ]
    return [*map(words.status, character.statuses), *banked]


def _story_tags(game: Game, name: str | None) -> list[str]:
    return [
        f"{words.owned(held.owner or held.tag.danger, held.name)}, "
        + ("burnt" if held.burnt else held.tag.duration)
        for held in tags.everywhere(game)
        if isinstance(held.tag, StoryTag) and (not name or held.owner in (name, ""))
    ]
