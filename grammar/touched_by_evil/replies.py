"""Events as they are told aloud: the result first, the dice second, the mood last."""

from collections.abc import Iterator
from functools import singledispatch

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Event
from engine.touched_by_evil import dark_moments, events, setup
from engine.touched_by_evil.state import EPILOGUE, Game
from engine.touched_by_evil.unease import BREAKING_POINT, LAST_LINE
from grammar.english import faces, listed, number, sentence
from grammar.english.sounds import alike
from grammar.language import Scene
from grammar.lines import Line
from grammar.touched_by_evil import chronicle, mood, questions, words

Told = Iterator[Line]
FORCING = "Anyone may force it, once a Moment."
QUALITY = {1: "barely", 6: "brilliantly"}


@singledispatch
def tell(event: Event, scene: Scene[Game]) -> Told:
    """Most events need no more than their line in the chronicle."""
    yield Line(sentence(chronicle.record(event)))


def follow_up(scene: Scene[Game]) -> Told:
    """The one offer that a step leaves open, if any."""
    game = scene.game
    for event in reversed(scene.events):
        match event:
            case events.RevelationBegan():
                yield Line("What is the detail?", dark=True, ask=Ask("text", Command("add_shadow")))
            case events.NeurosisDeepened(text="") if event.card in words.NEUROSIS_QUESTIONS:
                describe = Command("describe_neurosis", {"name": event.name})
                yield Line(words.NEUROSIS_QUESTIONS[event.card], ask=Ask("text", describe))
            case (
                events.ActionRolled(won=True)
                | events.WinBought()
                | events.FailureAccepted(key="direct_action")
            ):
                if not event.key or game.phase != "moment" or game.touched_one(event.name).key:
                    continue
                turn = Command("turn_epilogue_key", {"name": event.name, "key": event.key, "confirmed": True})
                text = f"Turn the Key of {words.EPILOGUE_KEYS[event.key]}, and end {event.name}'s story?"
                yield Line(text, ask=Ask(YES_NO, turn))
            case (
                events.PlayerJoined()
                | events.TouchedOneNamed()
                | events.ProfessionGiven()
                | events.LovedOnesNamed()
            ):
                if game.phase not in setup.PHASES and game.troupe and (gap := setup.sheet_question(game)):
                    yield Line(questions.sheet(game, gap), ask=gap)
            case _:
                continue
        return


def _warn_of_likeness(names: tuple[str, ...], game: Game) -> Told:
    for name in names:
        if twin := next((other for other in game.people() if other != name and alike(name, other)), None):
            yield Line(f"{name} and {twin} sound alike; a nickname would help.")
            return


@tell.register
def _players_seated(event: events.PlayersSeated, scene: Scene[Game]) -> Told:
    yield Line(sentence(chronicle.record(event)))
    yield from _warn_of_likeness(event.names, scene.game)


@tell.register
def _touched_one_named(event: events.TouchedOneNamed, scene: Scene[Game]) -> Told:
    yield Line(sentence(chronicle.record(event)))
    yield from _warn_of_likeness((event.name,), scene.game)


@tell.register
def _loved_ones_named(event: events.LovedOnesNamed, scene: Scene[Game]) -> Told:
    yield Line(sentence(chronicle.record(event)))
    yield from _warn_of_likeness(event.names, scene.game)


@tell.register
def _player_joined(event: events.PlayerJoined, scene: Scene[Game]) -> Told:
    game = scene.game
    yield Line(f"{event.player} joins, seated after {game.players[game.seat_of(event.player) - 1].name}.")
    yield from _warn_of_likeness((event.player,), game)


@tell.register
def _chapter_began(event: events.ChapterBegan, scene: Scene[Game]) -> Told:
    rolled = f", on a {number(event.roll)}" if event.roll else ""
    yield Line(f"{words.chapter(event.chapter)}.", turning_point=True, tale=True, dice=bool(event.roll))
    yield Line(
        f"Station {event.station}{rolled}: Shadows of {words.theme(event.station, scene.prompter.veil)}."
    )
    yield Line(words.separation(event.chapter))
    yield Line(words.key(event.chapter))
    # Whatever follows in the same breath brings its own prompt.
    alone = event is scene.events[-1]
    if alone and event.chapter == EPILOGUE:
        yield Line(
            "Describe the Evil only by its human parts, what it is unlike, or senses other than sight.",
            "normal",
        )
    yield Line(
        mood.prompt(scene, f"chapter_{event.chapter}"), "normal" if alone else "atmospheric", tale=True
    )
    if alone:
        yield Line("Finish this Moment.", "normal")


@tell.register
def _moment_ended(event: events.MomentEnded, scene: Scene[Game]) -> Told:
    yield Line("Moment ended.")


@tell.register
def _moment_began(event: events.MomentBegan, scene: Scene[Game]) -> Told:
    game = scene.game
    whose = f"{event.player}'s Moment" + (f", as {event.name}" if game.troupe else "")
    yield Line(f"{whose}; it needs a new Shadow." if event.opens_chapter else f"{whose}.")
    if not game.shadows and event.opens_chapter:
        yield Line(f"Where is {event.name}, when, and with whom?", "normal")
    elif event.opens_chapter:
        yield Line(mood.prompt(scene, game.stations[-1]), "normal")
    else:
        yield Line(mood.framing(scene), "normal")
    yield Line(mood.prompt(scene, "senses"), "atmospheric")


@tell.register
def _shadow_added(event: events.ShadowAdded, scene: Scene[Game]) -> Told:
    yield Line(sentence(f"New Shadow: {event.text}"))
    if scene.game.phase == "revelation":
        yield Line('Say "end the moment" to go on.', "normal")
    yield Line(mood.prompt(scene, "new_shadow"), "atmospheric")


@tell.register
def _shadow_returned(event: events.ShadowReturned, scene: Scene[Game]) -> Told:
    yield Line(sentence(f"{event.text} again") if event.text else "An old Shadow returns.")
    yield Line("This Moment has its Shadow.", "normal")


@tell.register
def _menace_rolled(event: events.MenaceRolled, scene: Scene[Game]) -> Told:
    rolled = f"Rolled {number(event.roll)}."
    if event.steps_behind == 0:
        yield Line(f"The Menace reaches you. {rolled}", dice=True)
        return
    yield Line(
        f"The Menace {'moves:' if event.moved else 'stays'} {words.steps(event.steps_behind)}. {rolled}",
        dice=True,
    )
    if event.moved or (event.steps_behind == 1 and event.face == 6):
        yield Line(mood.prompt(scene, "menace"), "atmospheric")


@tell.register
def _dark_moment_began(event: events.DarkMomentBegan, scene: Scene[Game]) -> Told:
    game = scene.game
    assert game.victim
    loved = dark_moments.loved_one(game, game.victim)
    yield Line("A Dark Moment.", dark=True, tale=True, turning_point=True)
    yield Line(
        f"{event.victim} is the Victim, and plays {event.loved_one}, whom {event.name} loves.", dark=True
    )
    yield Line(mood.look_back(scene), dark=True)
    if event.opens_chapter:
        yield Line("It needs a new Shadow.", dark=True)
    pools = (f"dark_{game.chapter}", *([f"dark_{loved.scar}"] if loved.scar else []))
    if scene.mode != "terse":
        # The heart of the game, so a long reply loses other lines first.
        yield Line(mood.prompt(scene, *pools, loved=loved.name), dark=True, tale=True)
    yield Line(f"No dice; end when a Shadow reaches {event.loved_one}.", "normal", dark=True)


@tell.register
def _revelation_began(event: events.RevelationBegan, scene: Scene[Game]) -> Told:
    text = "A Dark Moment, with no Loved One left unbroken. Reveal one detail of the Evil, as a Shadow."
    yield Line(text, dark=True, turning_point=True)
    yield Line(
        "Tell only what looks human, what it is unlike, or how it smells, moves, sounds or feels.",
        "normal",
        dark=True,
    )


@tell.register
def _dark_moment_ended(event: events.DarkMomentEnded, scene: Scene[Game]) -> Told:
    yield Line("The Dark Moment ends.")


@tell.register
def _scarred(event: events.Scarred, scene: Scene[Game]) -> Told:
    yield Line(f"{event.loved_one} is now {event.scar}.", dark=True)
    if scene.prompter.veil.allows(words.SCARS[event.scar]):
        yield Line(sentence(words.SCARS[event.scar]), "atmospheric", dark=True)


@tell.register
def _action_rolled(event: events.ActionRolled, scene: Scene[Game]) -> Told:
    if not event.pool:
        yield Line(f"{event.name} has no dice, and fails.")
        return
    who = event.name + (f", helped by {listed(event.helpers)}," if event.helpers else "")
    best = max(event.pool)
    result = f"wins {QUALITY.get(best, '')}".strip() if event.won else "fails"
    tie = ", a tie" if best == max(event.opposition) else ""
    yield Line(f"{who} {result}: {number(best)} against {number(max(event.opposition))}{tie}.", dice=True)
    if len(event.pool) > 1:
        yield Line(f"Rolled {faces(event.pool)}.", "normal")
    if not event.won:
        yield Line("Be clear on the stakes.", "normal")


@tell.register
def _win_bought(event: events.WinBought, scene: Scene[Game]) -> Told:
    yield Line(f"{event.name} wins {QUALITY.get(max(event.quality, 1), 'after all')}.")


@tell.register
def _failure_accepted(event: events.FailureAccepted, scene: Scene[Game]) -> Told:
    yield Line(f"{event.name}'s failure stands.")
    if len(scene.events) == 1:
        yield Line("Play out the cost.", "normal")


@tell.register
def _contest_rolled(event: events.ContestRolled, scene: Scene[Game]) -> Told:
    scores = ", ".join(
        f"{name} {number(best)}" for name, best in zip(event.names, event.highest, strict=True)
    )
    yield Line(
        f"{event.winner} wins: {scores}." if event.winner else f"A tie, so all fail: {scores}.", dice=True
    )


@tell.register
def _unease_rose(event: events.UneaseRose, scene: Scene[Game]) -> Told:
    reset = ", back to zero" * (event.unease == BREAKING_POINT)
    yield Line(f"{event.name}: Unease {number(event.unease)}{reset}.")
    if event.unease == BREAKING_POINT - 1:
        yield Line(f"One more brings {questions.price(event.neurosis_line)}.", "normal")


@tell.register
def _neurosis_deepened(event: events.NeurosisDeepened, scene: Scene[Game]) -> Told:
    said = " ".join(words.neurosis(event.card, event.line, event.text, scene.prompter.veil))
    yield Line(f"{event.name}'s Neurosis: {said}")
    if event.line == 1 and event.card not in words.NEUROSIS_QUESTIONS:
        yield Line(FORCING, "normal")
    if event.line == LAST_LINE:
        yield Line("That is the last line.", "normal")


@tell.register
def _neurosis_described(event: events.NeurosisDescribed, scene: Scene[Game]) -> Told:
    yield Line(sentence(chronicle.record(event)))
    yield Line(FORCING, "normal")


@tell.register
def _neurosis_forced(event: events.NeurosisForced, scene: Scene[Game]) -> Told:
    said = " ".join(words.neurosis(event.card, event.line, event.text, scene.prompter.veil))
    yield Line(f"{event.name} cannot resist. {said}")
    yield Line("Agree how it shows.", "normal")


@tell.register
def _no_easy_way_out(event: events.NoEasyWayOut, scene: Scene[Game]) -> Told:
    yield Line(f"No Easy Way Out for {event.name}.", turning_point=True)
    yield Line("Fade to black; somehow, that fate is averted.", "atmospheric")


@tell.register
def _epilogue_key_turned(event: events.EpilogueKeyTurned, scene: Scene[Game]) -> Told:
    if event.key == "no_easy_way_out":
        yield Line(f"It counts as {event.name}'s Key.", turning_point=True)
        yield Line('If it was direct action, say "that counted as direct action".', "normal")
    else:
        yield Line(f"{event.name} turns the Key of {words.EPILOGUE_KEYS[event.key]}.", turning_point=True)
        yield Line("Fade to black.", "normal")


@tell.register
def _evil_ended(event: events.EvilEnded, scene: Scene[Game]) -> Told:
    title, meaning = words.ENDINGS[event.ending]
    bonus = f", plus {number(event.bonus)} for direct action" if event.bonus else ""
    yield Line(f"{title}. Rolled {number(event.roll)}{bonus}.", dark=True, dice=True, turning_point=True)
    yield Line(meaning, dark=True, tale=True, pause=2)
    yield Line(mood.prompt(scene, event.ending), "atmospheric", dark=True)


@tell.register
def _fate_met(event: events.FateMet, scene: Scene[Game]) -> Told:
    title, meaning = words.FATES[event.fate]
    rolled = f", on a {number(event.roll)}" if event.roll else ""
    yield Line(f"{event.name}'s fate: {title}{rolled}.", dice=bool(event.roll), turning_point=True)
    if scene.prompter.veil.allows(meaning):
        yield Line(meaning, "normal")


@tell.register
def _story_ended(event: events.StoryEnded, scene: Scene[Game]) -> Told:
    yield Line("Tell the ending together.")
    yield Line(mood.prompt(scene, "last_word"), "normal")
    yield Line("Thank you for playing.", "normal")
