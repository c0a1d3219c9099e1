"""Being the sheet: every fact that a sighted player could glance at, one at a time."""

from collections.abc import Iterator
from pathlib import Path

from engine.command import Command
from engine.outcomes import Refusal
from engine.touched_by_evil import actions, dark_moments, menace, setup
from engine.touched_by_evil.state import DEGREES_OF_SEPARATION, Game, LovedOne, TouchedOne
from engine.touched_by_evil.unease import BREAKING_POINT
from grammar.book import Book
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene, by_intent
from grammar.lines import Line, Lines, page
from grammar.touched_by_evil import chronicle, mood, past, questions, words

Told = Iterator[Line]


def loved_one(loved: LovedOne) -> str:
    return f"{loved.name} is {loved.scar or 'unscarred'}"


def with_relation(loved: LovedOne) -> str:
    return f"{loved.name} ({loved.relation})" if loved.relation else loved.name


def bond(touched: TouchedOne, loved: LovedOne) -> str:
    return words.bond(touched.name, loved.name, loved.relation, loved.reason)


def introduce(touched: TouchedOne) -> str:
    return f"{touched.name}, {touched.profession}" if touched.profession else touched.name


def turn(game: Game) -> str:
    if game.victim:
        loved = dark_moments.loved_one(game, game.victim)
        return f"A Dark Moment: {game.players[game.victim.seat].name} plays {loved.name}."
    if game.phase == "revelation":
        return "A Dark Moment: the Evil shows one detail."
    if game.ending:
        return "The story is over."
    touched = game.played_by(game.active)
    return f"{game.active_player}'s Moment" + (f", as {touched.name}." if game.troupe and touched else ".")


def ask_menace(scene: Scene[Game], _: Command) -> Told:
    game = scene.game
    yield Line(f"The Menace is {words.steps(game.steps_behind)}. Its face shows {number(game.menace.face)}.")
    moving = sum(menace.moves(roll, game.menace.face, game.chapter) for roll in range(1, 7))
    yield Line(sentence(f"{counted(moving, 'chance')} in six that it moves next"), "normal")


def ask_chapter(scene: Scene[Game], _: Command) -> Told:
    yield Line(f"{words.chapter(scene.game.chapter)}, at Station {scene.game.stations[-1]}.")


def ask_station(scene: Scene[Game], command: Command) -> Told:
    station = command.slots.get("station", scene.game.stations[-1])
    yield Line(f"Station {station}: Shadows of {words.theme(station, scene.prompter.veil)}.")


def ask_stations(scene: Scene[Game], _: Command) -> Told:
    for station in scene.game.stations:
        yield Line(f"{station}: {words.theme(station, scene.prompter.veil)}.")


def ask_key(scene: Scene[Game], _: Command) -> Told:
    yield Line(words.key(scene.game.chapter))


def ask_separation(scene: Scene[Game], _: Command) -> Told:
    yield Line(words.separation(scene.game.chapter))
    if not DEGREES_OF_SEPARATION[scene.game.chapter]:
        yield Line(f"You may still make things {words.WAYS}.", "normal")


def ask_describe(scene: Scene[Game], command: Command) -> Told:
    degrees = DEGREES_OF_SEPARATION[scene.game.chapter]
    if not scene.prompter.veil.allows(command.slots.get("text", "")):
        yield Line("That may touch an excluded topic. By the book, everyone must be happy with it.")
    elif degrees:
        needed = f"{counted(degrees, 'Degree')} of Separation"
        yield Line(f"By the book: if it is shocking or weird, only with {needed}: {words.WAYS}.")
    else:
        yield Line("By the book: yes, if everyone is happy with it. This Chapter needs no separation.")


def ask_shadows(scene: Scene[Game], command: Command) -> Lines:
    shadows = scene.game.shadows
    return page(counted(len(shadows), "Shadow") + " yet" * (not shadows), shadows, command)


def ask_newest_shadow(scene: Scene[Game], _: Command) -> Told:
    if not scene.game.shadows:
        raise Refusal("no_shadows")
    yield Line(sentence(f"The newest Shadow: {scene.game.shadows[-1]}"))


def ask_moment(scene: Scene[Game], _: Command) -> Told:
    moment = scene.game.moment
    if moment.new_shadows:
        yield Line("This Moment has its one new Shadow. Old ones may still return.")
    elif moment.opens_chapter:
        yield Line("This Moment opens the Chapter, and still needs a new Shadow.")
    elif moment.touched:
        yield Line("An old Shadow has touched this Moment. You may still add one new.")
    else:
        yield Line("No Shadow has touched this Moment yet. It needs one, old or new.")


def ask_whose_turn(scene: Scene[Game], _: Command) -> Told:
    yield Line(turn(_begun(scene.game)))


def ask_next_turn(scene: Scene[Game], _: Command) -> Told:
    seat = _begun(scene.game).next_seat()
    yield Line("No turns are left." if seat is None else f"{scene.game.players[seat].name} is next.")


def ask_players(scene: Scene[Game], command: Command) -> Lines:
    players = [player.name + " (away)" * player.away for player in scene.game.players]
    return page(counted(len(players), "player"), players, command)


def ask_touched_ones(scene: Scene[Game], command: Command) -> Lines:
    touched = [introduce(one) for one in scene.game.touched_ones]
    return page(counted(len(touched), "Touched One"), touched, command)


def ask_sheet(scene: Scene[Game], command: Command) -> Told:
    touched = _touched(scene, command)
    neurosis = touched.neurosis
    card = f"{neurosis.card.capitalize()}, line {number(neurosis.line)}" if neurosis else "No Neurosis"
    yield Line(f"{introduce(touched)}. Unease {number(touched.unease)}. {card}.")
    yield from _loved_ones(touched)


def ask_unease(scene: Scene[Game], command: Command) -> Told:
    touched = _touched(scene, command)
    yield Line(f"{touched.name}: Unease {number(touched.unease)}.")
    left = BREAKING_POINT - touched.unease
    brings = "brings" if left == 1 else "bring"
    yield Line(sentence(f"{number(left)} more {brings} {questions.price(touched.neurosis_line)}"), "normal")


def ask_neurosis(scene: Scene[Game], command: Command) -> Told:
    """Lines that have not been reached stay secret unless the whole card is asked for."""
    touched = _touched(scene, command)
    if not (neurosis := touched.neurosis):
        raise Refusal("no_neurosis", name=touched.name)
    veil = scene.prompter.veil
    if command.slots.get("next"):
        ahead = [sentence(line) for line in words.NEUROSES[neurosis.card][neurosis.line :]]
        text = next(iter(veil.sift(ahead[:1])), "left out.") if ahead else "none. No Easy Way Out comes next."
        yield Line(f"{touched.name}'s next line: {text}")
        return
    if command.slots.get("whole"):
        yield Line(f"{touched.name} is on line {number(neurosis.line)} of {neurosis.card.capitalize()}.")
        for index, line in enumerate(words.NEUROSES[neurosis.card], 1):
            yield Line(f"Line {number(index)}: {line if veil.allows(line) else 'left out.'}")
        return
    yield Line(
        f"{touched.name}: {' '.join(words.neurosis(neurosis.card, neurosis.line, neurosis.detail, veil))}"
    )
    if scene.game.touched_ones.index(touched) in scene.game.moment.forced:
        yield Line("Already forced this Moment.")
    elif scene.game.phase == "moment":
        yield Line("Not yet forced this Moment.")


def ask_profession(scene: Scene[Game], command: Command) -> Told:
    touched = _touched(scene, command)
    yield Line(sentence(f"{touched.name}'s profession: {touched.profession or 'none given'}"))


def ask_loved_ones(scene: Scene[Game], command: Command) -> Told:
    touched = _touched(scene, command)
    yield Line(f"{touched.name} has {counted(len(touched.loved_ones), 'Loved One')}.")
    yield from _loved_ones(touched)


def ask_premise(scene: Scene[Game], command: Command) -> Told:
    part = command.slots["part"]
    if part == "call" and (own := list(_own_calls(scene.game, command.slots.get("name")))):
        yield from own
        return
    text = getattr(scene.game, part) or ("here, today" if part == "setting" else "none given")
    # Whoever asks for it before it is given wants to know what it is.
    if getattr(scene.game, part) is None and scene.game.phase in setup.PHASES:
        yield from Book([Path(__file__).with_name("book.yaml")]).look_up(
            Command("look_up", {"topic": "catalyst", "page": int(part == "call")})
        )
    else:
        yield Line(sentence(f"{chronicle.PARTS[part]}: {text}"))


def _own_calls(game: Game, name: str | None) -> Told:
    sheets = [game.touched_one(name)] if name else game.touched_ones
    called = [touched for touched in sheets if touched.call]
    yield from (Line(sentence(f"{touched.name}'s call: {touched.call}")) for touched in called)
    if called and game.call and (len(called) < len(sheets) or not game.troupe):
        yield Line(sentence(f"The shared call: {game.call}"))


def ask_odds(scene: Scene[Game], command: Command) -> Told:
    chapter = scene.game.chapter
    pool = actions.pool_size(command.slots)

    def percent(size: int) -> str:
        return f"{number(round(100 * actions.chance_to_win(size, chapter)))} percent"

    yield Line(sentence(f"{percent(pool)}, with {counted(pool, 'die', 'dice')} against {number(chapter)}"))
    yield Line("That follows the house ruling that ties fail.")
    if command.slots.get("peril"):
        yield Line(f"Failing means {questions.peril(scene.game)}.")
    if pool < actions.LARGEST_POOL:
        yield Line(f"One more die: {percent(pool + 1)}.", "normal")


def ask_fates(scene: Scene[Game], _: Command) -> Told:
    yield Line(f"Five fates: {listed((title for title, _ in words.FATES.values()), 'or')}.")


def ask_ending(scene: Scene[Game], _: Command) -> Told:
    game = scene.game
    if game.ending:
        yield Line(f"{words.ENDINGS[game.ending][0]}.")
    else:
        yield Line("The story is not over yet.")
        if playing := listed(touched.name for touched in game.touched_ones if not touched.key):
            yield Line(f"Still in it: {playing}.")
    for touched in game.touched_ones:
        if touched.fate:
            yield Line(f"{touched.name}'s fate: {words.FATES[touched.fate][0]}.")
        elif touched.key:
            yield Line(f"{touched.name} has turned the Key of {words.EPILOGUE_KEYS[touched.key]}.")


def ask_prompt(scene: Scene[Game], _: Command) -> Told:
    game = _begun(scene.game)
    if game.victim:
        loved = dark_moments.loved_one(game, game.victim).name
        prompt = mood.prompt(scene, f"dark_{game.chapter}", "senses_dark", loved=loved)
    elif game.ending:
        prompt = mood.prompt(scene, game.ending, "last_word")
    elif past.is_framed(scene):
        prompt = mood.prompt(scene, game.stations[-1]) or mood.by_distance(scene, "senses")
    else:
        first = game.phase == "revelation" or (game.moment.opens_chapter and not game.moment.new_shadows)
        station = "Kether" if game.phase == "revelation" else game.stations[-1]
        prompt = (first and mood.prompt(scene, station)) or mood.framing(scene) or mood.prompt(scene, station)
    yield Line(prompt or "Say where, when and who is there. Add a smell, a sound, or a feeling on the skin.")


def _loved_ones(touched: TouchedOne) -> Told:
    if any(loved.scar for loved in touched.loved_ones):
        yield Line(
            sentence(
                listed(f"{with_relation(each)} is {each.scar or 'unscarred'}" for each in touched.loved_ones)
            )
        )
    elif touched.loved_ones:
        yield Line(sentence(f"{listed(map(with_relation, touched.loved_ones))}: no scars"))


def _touched(scene: Scene[Game], command: Command) -> TouchedOne:
    return scene.game.touched_one(command.slots.get("name"))


def _begun(game: Game) -> Game:
    if game.phase in setup.PHASES:
        raise Refusal("not_begun")
    return game


ANSWERS = by_intent(
    ask_menace,
    ask_chapter,
    ask_station,
    ask_stations,
    ask_key,
    ask_separation,
    ask_describe,
    ask_shadows,
    ask_newest_shadow,
    ask_moment,
    ask_whose_turn,
    ask_next_turn,
    ask_players,
    ask_touched_ones,
    ask_sheet,
    ask_unease,
    ask_neurosis,
    ask_profession,
    ask_loved_ones,
    ask_premise,
    ask_odds,
    ask_fates,
    ask_ending,
    ask_prompt,
)
