"""Events as they are told aloud: the result first, the dice second, the mood last."""

from collections.abc import Iterator
from functools import singledispatch

from engine.command import YES_NO, Ask, Command
from engine.outcomes import Event
from engine.touched_by_evil import events, setup
from engine.touched_by_evil.state import Game
from engine.touched_by_evil.unease import BREAKING_POINT, LAST_LINE
from grammar.english import faces, listed, number, sentence
from grammar.english.sounds import alike
from grammar.language import Scene
from grammar.lines import Line
from grammar.touched_by_evil import chronicle, mood, past, questions, truths, turning_points, words

Told = Iterator[Line]
FORCING = Line("Anyone may force it, once a Moment.", "normal", once="forcing")
QUALITY = {1: "barely", 6: "brilliantly"}


@singledispatch
def tell(event: Event, scene: Scene[Game]) -> Told:
    """Most events need no more than their line in the chronicle."""
    yield Line(sentence(chronicle.record(event)))


for teller in turning_points.TELLERS:
    tell.register(teller)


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
    described = _described(scene)
    apart = {each.loved_one for each in described if each.relation or not described[1:]}
    if plain := [name for name in event.names if name not in apart]:
        yield Line(sentence(f"{event.name} loves {listed(plain)}"))
    yield from _warn_of_likeness(event.names, scene.game)


@tell.register
def _loved_one_described(event: events.LovedOneDescribed, scene: Scene[Game]) -> Told:
    described = _described(scene)
    if not described[1:]:
        yield Line(sentence(chronicle.record(event)))
        return
    # Several reasons are too many to hear again.
    if event.relation:
        yield Line(sentence(words.bond(event.name, event.loved_one, event.relation, "")))
    if event is described[-1] and any(each.reason for each in described):
        yield Line("I'll remember the rest.")


def _described(scene: Scene[Game]) -> list[events.LovedOneDescribed]:
    return [each for each in scene.events if isinstance(each, events.LovedOneDescribed)]


@tell.register
def _player_joined(event: events.PlayerJoined, scene: Scene[Game]) -> Told:
    game = scene.game
    yield Line(f"{event.player} joins, seated after {game.players[game.seat_of(event.player) - 1].name}.")
    yield from _warn_of_likeness((event.player,), game)


@tell.register
def _moment_ended(event: events.MomentEnded, scene: Scene[Game]) -> Told:
    yield Line("Moment ended.")


@tell.register
def _moment_began(event: events.MomentBegan, scene: Scene[Game]) -> Told:
    game = scene.game
    whose = f"{event.player}'s Moment" + (f", as {event.name}" if game.troupe else "")
    yield Line(f"{whose}; it needs a new Shadow." if event.opens_chapter else f"{whose}.")
    if not game.shadows and event.opens_chapter and game.chapter == 1:
        yield Line(f"Where is {event.name}, when, and with whom?", "normal")
    elif event.opens_chapter:
        yield Line(mood.prompt(scene, game.stations[-1]), "normal")
    else:
        yield Line(mood.framing(scene), "normal")
    # The Menace's move has brought a question of its own, and three are too many.
    if not any(isinstance(each, events.MenaceRolled) and each.moved for each in scene.events):
        yield Line(mood.by_distance(scene, "senses"), "atmospheric")


@tell.register
def _shadow_added(event: events.ShadowAdded, scene: Scene[Game]) -> Told:
    yield Line(sentence(f"New Shadow: {event.text}"))
    if scene.game.phase == "revelation":
        yield Line('Say "end the moment" to go on.', "normal", once="going on")
    elif scene.game.phase == "moment":
        # The first Shadow comes with enough to learn.
        if scene.game.shadows[1:]:
            yield truths.ALL
        yield Line(mood.by_distance(scene, "new_shadow"), "atmospheric")


@tell.register
def _shadow_returned(event: events.ShadowReturned, scene: Scene[Game]) -> Told:
    yield Line(sentence(f"{event.text} again") if event.text else "An old Shadow returns.")
    yield Line("This Moment has its Shadow.", "normal", once="touched")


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
        yield Line(mood.by_distance(scene, "menace"), "atmospheric")


def _reminder(stakes: str) -> Told:
    if not stakes:
        yield Line("Mind the stakes.", "normal", once="stakes")


@tell.register
def _action_rolled(event: events.ActionRolled, scene: Scene[Game]) -> Told:
    stakes = past.stakes(scene, event)
    yield from _reminder(stakes)
    yield from _result(event) if event.pool else [Line(f"{event.name} has no dice, and fails.")]
    if stakes and not event.won:
        yield Line(sentence(f"At stake: {stakes}"))
    yield from [truths.VIOLENCE] if event.key == "direct_action" else truths.at_stake(scene.game, stakes)
    if len(event.pool) > 1:
        yield Line(f"Rolled {faces(event.pool)}.", "normal")


def _result(event: events.ActionRolled) -> Told:
    who = event.name + (f", helped by {listed(event.helpers)}," if event.helpers else "")
    best = max(event.pool)
    result = f"wins {QUALITY.get(best, '')}".strip() if event.won else "fails"
    tie = ", a tie" if best == max(event.opposition) else ""
    yield Line(f"{who} {result}: {number(best)} against {number(max(event.opposition))}{tie}.", dice=True)


@tell.register
def _win_bought(event: events.WinBought, scene: Scene[Game]) -> Told:
    yield Line(f"{event.name} wins {QUALITY.get(max(event.quality, 1), 'after all')}.")


@tell.register
def _failure_accepted(event: events.FailureAccepted, scene: Scene[Game]) -> Told:
    stakes = past.stakes(scene, event)
    if stakes or not turning_points.is_cut(scene):
        yield Line(sentence(f"{event.name}'s failure stands" + f": {stakes}" * bool(stakes)))
    if len(scene.events) == 1:
        yield Line("Play out the cost.", "normal", once="cost")


@tell.register
def _contest_rolled(event: events.ContestRolled, scene: Scene[Game]) -> Told:
    scores = ", ".join(
        f"{name} {number(best)}" for name, best in zip(event.names, event.highest, strict=True)
    )
    if not event.again:
        yield from _reminder(past.stakes(scene, event))
    if event.helpers:
        yield Line(f"{event.names[0]} has help from {listed(event.helpers)}.")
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
        yield FORCING
    if event.line == LAST_LINE:
        yield Line("That is the last line.", "normal")


@tell.register
def _neurosis_described(event: events.NeurosisDescribed, scene: Scene[Game]) -> Told:
    yield Line(sentence(chronicle.record(event)))
    yield FORCING


@tell.register
def _neurosis_forced(event: events.NeurosisForced, scene: Scene[Game]) -> Told:
    said = " ".join(words.neurosis(event.card, event.line, event.text, scene.prompter.veil))
    yield Line(f"{event.name} cannot resist. {said}")
    yield Line("Agree how it shows.", "normal", once="showing")
