"""What can be asked about growth, and its share of the export."""

from collections.abc import Iterator, Sequence

from engine.city_of_mist.cards import Card, cards, find_card
from engine.city_of_mist.growth.attention import owed_to
from engine.city_of_mist.growth.evening import stage
from engine.city_of_mist.growth.montage import still_to_choose
from engine.city_of_mist.growth.nemeses import all_nemeses
from engine.city_of_mist.sheets import TRACK, Character, Kind, Nemesis, Theme
from engine.city_of_mist.state import DOWNTIME, Game
from engine.command import Command
from grammar.city_of_mist.growth import guidance
from grammar.city_of_mist.growth.words import ACTIVITIES, DECAY, TRANSFORMED, who
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene, by_intent
from grammar.lines import Line, Lines, page

KINDS: tuple[Kind, ...] = ("mythos", "logos")


def ask_tracks(scene: Scene[Game], command: Command) -> Lines:
    game, slots, track = scene.game, command.slots, command.slots.get("track")
    if "theme" in slots:
        theme = find_card(game, slots).theme
        marks = [f"{name} {number(value)} of {number(TRACK)}" for name, value in _tracks(theme, track)]
        other = f"it takes {DECAY[theme.kind]} instead, and has {number(theme.decay)}"
        return [Line(sentence(f"{theme.name}: {listed(marks) or other}"))]
    owner = "" if slots.get("crew") else game.character(slots.get("name")).name
    themes = [card.theme for card in cards(game) if card.owner == owner]
    marks = [
        f"{number(value)} {name} on {theme.name}"
        for theme in themes
        for name, value in _tracks(theme, track)
        if value
    ]
    nothing = f"no {track.title() if track else 'Attention, Fade or Crack'} marked"
    return [Line(sentence(f"{who(owner)} has {listed(marks) or nothing}"))]


def ask_improvements(scene: Scene[Game], command: Command) -> Lines:
    game, slots = scene.game, command.slots
    among = [find_card(game, slots)] if "theme" in slots else _cards(game, command)
    taken = [f"{text} on {card.theme.name}" for card in among for text in card.theme.improvements]
    due = [card.theme.name for card in among if owed_to(game, card)]
    if "start" not in slots:
        yield Line(f"Still to choose for {listed(due)}." if due else "No improvement is waiting.")
    yield from page(counted(len(taken), "theme improvement"), taken, command)


def ask_nascent(scene: Scene[Game], command: Command) -> Lines:
    found = [
        f"{who(card.owner)}'s theme {card.theme.name}"
        for card in _cards(scene.game, command)
        if card.theme.nascent
    ]
    return page(counted(len(found), "nascent theme"), found, command)


def ask_build_up(scene: Scene[Game], command: Command) -> Lines:
    character = scene.game.character(command.slots.get("name"))
    return [Line(f"{character.name} has {number(character.build_up)} of five Build-Up.")]


def ask_evolutions(scene: Scene[Game], command: Command) -> Lines:
    character = scene.game.character(command.slots.get("name"))
    had = counted(len(character.evolutions), "Moment of Evolution", "Moments of Evolution")
    yield from page(f"{character.name} has had {had}", character.evolutions, command)
    if due := scene.game.season.evolutions_owed.get(character.name):
        yield Line(sentence(f"{number(due)} still to choose"))


def ask_nemeses(scene: Scene[Game], command: Command) -> Lines:
    game, slots = scene.game, command.slots
    meant = "" if slots.get("crew") else slots.get("name")
    found = [_nemesis(game, owner, each) for owner, each in all_nemeses(game) if meant in (None, owner)]
    return page(counted(len(found), "Nemesis", "Nemeses"), found, command)


def ask_transformed(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    if "name" not in command.slots:
        changed = [
            f"{each.name} is {TRANSFORMED[each.transformed]}" for each in game.characters if each.transformed
        ]
        return [Line(sentence(listed(changed) or "nobody is an Avatar or a Sleeper"))]
    character = game.character(command.slots["name"])
    state = TRANSFORMED[character.transformed] if character.transformed else "neither Avatar nor Sleeper"
    themes = listed(counted(character.rating(kind), f"{kind.title()} theme") for kind in KINDS)
    return [Line(f"{character.name} is {state}, with {themes}.")]


def ask_flashbacks(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    used = game.season.on(game.evening).flashbacks
    if name := command.slots.get("name"):
        return [Line(f"{name} {'has used' if name in used else 'still has'} this session's Flashback.")]
    left = [character.name for character in game.characters if character.name not in used]
    if not left:
        return [Line("Everyone has used this session's Flashback.")]
    return [Line(f"{listed(left)} still {'has' if len(left) == 1 else 'have'} a Flashback this session.")]


def ask_voiceover(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    if name := game.season.on(game.evening).voiceover:
        yield Line(f"{name} gave this session's Voiceover Monologue.")
    else:
        yield Line("Nobody has given this session's Voiceover Monologue.")
        yield Line(f"{last} gave the last one." if (last := game.season.tonight.voiceover) else "")


def ask_montage(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    chosen = game.season.on(game.evening).activities
    spent = listed(f"{name} {ACTIVITIES[activity][1]}" for name, activity in chosen.items())
    if stage(game) == DOWNTIME:
        yield Line(spent and f"{spent}.")
        yield Line(f"Waiting for {listed(still_to_choose(game)) or 'nobody'}.")
    else:
        yield Line("No Montage is under way." + (spent and f" In the last, {spent}."))


def ask_session(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    rolled = "have rolled" if game.season.on(game.evening).credits else "have not rolled yet"
    return [Line(f"Session {number(game.evening)}. The credits {rolled}.")]


def ask_goal(scene: Scene[Game], command: Command) -> Lines:
    goal = scene.game.season.goal
    return [Line(sentence(f"The crew's goal: {goal}" if goal else "The crew has named no goal"))]


def ask_growth_due(scene: Scene[Game], command: Command) -> Lines:
    due = guidance.due(scene.game)
    return page(f"{counted(len(due), 'thing') if due else 'nothing'} to choose", due, command)


ANSWERS = by_intent(
    ask_tracks,
    ask_improvements,
    ask_nascent,
    ask_build_up,
    ask_evolutions,
    ask_nemeses,
    ask_transformed,
    ask_flashbacks,
    ask_voiceover,
    ask_montage,
    ask_session,
    ask_goal,
    ask_growth_due,
)


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    lines = [f"The crew's goal: {game.season.goal}"] if game.season.goal else []
    lines += [line for character in game.characters for line in _growth(character)]
    lines += [f"Nemesis: {_nemesis(game, owner, nemesis)}" for owner, nemesis in all_nemeses(game)]
    lines += [f"Still to choose: {due}" for due in guidance.due(game)]
    if lines:
        yield "Growth", lines


def _growth(character: Character) -> Iterator[str]:
    if character.transformed:
        yield f"{character.name} is {TRANSFORMED[character.transformed]}"
    if character.build_up:
        yield f"{character.name}'s Build-Up: {character.build_up}"
    if character.evolutions:
        yield f"{character.name}'s Moments of Evolution: {listed(character.evolutions)}"


def _tracks(theme: Theme, track: str | None) -> list[tuple[str, int]]:
    both = (("Attention", theme.attention), (DECAY[theme.kind], theme.decay))
    return [(name, value) for name, value in both if track in (None, name.lower())]


def _cards(game: Game, command: Command) -> list[Card]:
    return [card for card in cards(game) if command.slots.get("name", card.owner) == card.owner]


def _nemesis(game: Game, owner: str, nemesis: Nemesis) -> str:
    what = nemesis.text or f"the one left by {nemesis.theme}"
    return f"{who(owner)}'s is {what}" + (", from next session" if nemesis.evening > game.evening else "")
