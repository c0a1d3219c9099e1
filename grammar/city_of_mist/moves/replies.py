"""Events as they are told aloud."""

from collections.abc import Iterator

from engine.city_of_mist.moves import events, statuses
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.city_of_mist.state import Game
from engine.command import YES_NO, Ask, Command
from engine.outcomes import Event
from grammar.city_of_mist.moves import chronicle, dictation, effects, outcomes, words
from grammar.english import counted, number, sentence
from grammar.language import Scene
from grammar.lines import Line

Told = Iterator[Line]
LASTING = {
    "temporary": "It lasts for one use.",
    "ongoing": "It lasts until the story ends it.",
    "permanent": "It doesn't expire.",
}


def tell(event: Event, scene: Scene[Game]) -> Told:
    rolled = next((each for each in scene.events if isinstance(each, events.MoveRolled)), None)
    if isinstance(event, events.MoveRolled):
        yield from outcomes.result(event)
    elif isinstance(event, events.EffectsChosen):
        yield from effects.tell(event, scene)
    elif isinstance(event, events.ClueNoted):
        yield from _clue(event)
    else:
        yield from _status(event, scene, rolled is not None)
        yield from _tag(event, scene)
        yield from _bank(event, scene, rolled is not None)
    if rolled and event is _last_of_result(rolled, scene):
        yield from outcomes.working(rolled, scene)


def follow_up(scene: Scene[Game]) -> Told:
    """Whether a new status is of a kind with an old one is asked once, and remembered."""
    game = scene.game
    yield from effects.still_open(scene)
    for event in scene.events:
        if isinstance(event, events.StatusTaken) and event.tier == event.incoming:
            for other in game.bearer(event.name).statuses:
                opposed = {dictation.kind_of(event.status), dictation.kind_of(other.name)} == {
                    "harms",
                    "boons",
                }
                settled = opposed or statuses.stacks(game, event.status, other.name) is not None
                if other.name != event.status and not settled:
                    pair = Command("relate_statuses", {"status": event.status, "other_status": other.name})
                    ask = Ask(YES_NO, pair.with_slots(stacks=True), otherwise=pair.with_slots(stacks=False))
                    yield Line(f"Does it stack with {other.name}?", ask=ask)
                    return


def _last_of_result(rolled: events.MoveRolled, scene: Scene[Game]) -> Event:
    """The dice are told after what the move brought."""
    last: Event = rolled
    for event in scene.events[scene.events.index(rolled) + 1 :]:
        if not isinstance(event, events.BankChanged | events.DangerFaced | events.StatusTaken):
            break
        last = event
    return last


def _status(event: Event, scene: Scene[Game], in_move: bool) -> Told:
    match event:
        case events.StatusTaken():
            now = words.tiered(event.status, event.tier, event.pips)
            plain = (event.tier, event.pips) == (event.incoming, 0)
            yield Line(
                sentence(f"{event.name} takes {now}" if plain else f"It stacks: {event.name} now has {now}")
            )
            yield from _limit(event.name, event.tier)
            bought = any(isinstance(each, events.BankChanged) for each in scene.events)
            if not (in_move or bought or scene.game.extra(event.name)):
                yield Line(
                    f"{event.name} may Face Danger, if the MC allows.", "atmospheric", once="may face danger"
                )
        case events.StatusSet():
            yield Line(sentence(f"{event.name} now has {words.tiered(event.status, event.tier, event.pips)}"))
            yield from _limit(event.name, event.tier)
        case events.StatusReduced(tier=0):
            yield Line(sentence(f"{event.name}'s {event.status} is gone"))
        case events.StatusReduced():
            yield Line(sentence(f"{event.name} is down to {words.tiered(event.status, event.tier)}"))
        case events.DangerFaced(taken=0):
            yield Line(f"{event.name} avoids {words.tiered(event.status, event.incoming)}.")
        case events.DangerFaced() if event.taken < event.incoming:
            yield Line("One tier less.")
        case events.KinshipSettled():
            how = "stack" if event.stacks else "stay separate"
            yield Line(f"From now on, {event.status} and {event.other_status} {how}.")


def _limit(name: str, tier: int) -> Told:
    if tier == statuses.OUT:
        out = sentence(f"{name} is out, and can do nothing that it bears on")
        yield Line(out, once="tier five", again=sentence(f"{name} is out"))
    elif tier == HIGHEST_TIER:
        yield Line(f"That kills {name} or transforms them for good, as the MC chooses.")


def _tag(event: Event, scene: Scene[Game]) -> Told:
    match event:
        case events.DurationSet():
            yield Line(sentence(f"{words.owned(event.name, event.tag)} is {event.duration}"))
            yield Line(LASTING[event.duration], "normal", once=event.duration)
        case events.StoryTagAdded():
            yield Line(
                f"Story tag for {event.name or event.danger or 'the scene'}: {event.tag}, {event.duration}."
            )
            yield Line(LASTING[event.duration], "normal", once=event.duration)
        case events.StoryTagEnded():
            yield Line(sentence(f"{event.tag} is gone"))
        case events.TagBurnt() if events.StoryTagEnded(event.name, event.tag) not in scene.events:
            yield Line(sentence(f"{words.owned(event.name, event.tag)} is burnt"))
        case events.TagRecovered():
            yield Line(sentence(f"{words.owned(event.name, event.tag)} is ready again"))
        case events.DynamiteDeclared():
            yield Line(sentence(chronicle.record(event)))
        case events.SpotlightMoved():
            yield Line(f"{event.name} has the spotlight.")


def _clue(event: events.ClueNoted) -> Told:
    """What is new is said back, so that a mishearing is noticed."""
    if event.asked:
        yield Line(sentence(f"{event.name} asks: {event.question}"))
    if event.answer:
        yield Line(sentence(f"The answer: {event.answer}"))
    else:
        yield Line('To keep the reply, say "the answer is", and the words.', "normal", once="clue's answer")


def _bank(event: Event, scene: Scene[Game], in_move: bool) -> Told:
    match event:
        case events.BankChanged(how="gained"):
            gained = words.banked(event.resource, event.amount)
            total = f", making {number(event.left)}" if event.left != event.amount else ""
            yield Line(sentence(f"{gained}{total}" if in_move else f"{event.name} gains {gained}{total}"))
        case events.BankChanged(how="spent"):
            spent = words.banked(event.resource, event.amount)
            yield Line(
                f"{event.name} spends {spent}, with {number(event.left) if event.left else 'none'} left."
            )
            if event.resource == "clues" and not any(
                isinstance(each, events.ClueNoted) for each in scene.events
            ):
                yield Line(f"Ask {counted(event.amount, 'question')}.", "normal")
                yield Line(
                    'To keep it, say "the question is", or "the answer is".', "normal", once="clue's answer"
                )
        case events.BankShared():
            yield Line(f"{event.name} gives {event.crewmate} {words.banked(event.resource, event.amount)}.")
        case events.BankChanged():
            yield Line(f"{event.name} now has {words.banked(event.resource, event.left)}.")
        case events.HandLent():
            if not in_move:
                verb = "helps" if event.amount > 0 else "interferes"
                yield Line(
                    f"{event.name} {verb}: {words.signed(event.amount)} on {event.crewmate}'s next move."
                )
            if event.left is not None:
                points = counted(event.left, "Help point" if event.amount > 0 else "Hurt point")
                yield Line(f"{event.name} has {points} left for {event.crewmate}.")
            if not in_move:
                yield Line("A stated Power must include it.", "normal", once="help in a stated power")
