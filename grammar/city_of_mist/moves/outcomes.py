"""A move as it is told aloud: the result, what it brings, then the dice and how the Power was reached."""

from collections.abc import Iterator

from engine.city_of_mist.moves import core, events, hits, statuses
from engine.city_of_mist.sheets import HIGHEST_TIER
from engine.city_of_mist.state import Game
from grammar.city_of_mist.moves import effects, words
from grammar.english import faces, listed, number
from grammar.language import Scene
from grammar.lines import Line

_COMPLICATION = "The MC adds a complication."
_SACRIFICE = "The MC settles the sacrifice."
# What a weak and a strong hit bring, beyond the Clues, Juice and statuses that are counted.
EFFECTS = {
    "change_the_game": ("", ""),
    "convince": (
        "They give a little ground, or take a tier {tier} status.",
        "They go along with you, or take a tier {tier} status.",
    ),
    "face_danger": ("The status comes one tier lower.", "No status gets through."),
    "go_toe_to_toe": (
        "Choose one: reach your goal, give a tier {tier} status, or block theirs.",
        "Choose {picks}: reach your goal, give a tier {tier} status, or block theirs.",
    ),
    "hit_with_all_youve_got": (
        "Give a tier {tier} status, and choose one extra.",
        "Give a tier {tier} status, and choose {picks} extras.",
    ),
    "investigate": (_COMPLICATION, ""),
    "sneak_around": ("It works, but the MC picks a slip.", "Nobody notices."),
    "take_the_risk": ("It gets messy: the MC offers a hard choice.", "You pull it off."),
    "look_beyond_the_mist": (_COMPLICATION, ""),
    "stop_holding_back": (_SACRIFICE, _SACRIFICE),
}
# What the MC may pick on a weak hit.
_PITFALLS = {
    "investigate": "It may be danger, a blurred answer, or a question in return.",
    "sneak_around": "It may be a witness, a trace, or something left behind.",
}


def result(event: events.MoveRolled) -> Iterator[Line]:
    outcome = words.OUTCOMES[event.outcome]
    yield Line(f"{event.name}, {words.move(event.move)}: {number(event.score)}, {outcome}.", dice=True)


def working(event: events.MoveRolled, scene: Scene[Game]) -> Iterator[Line]:
    faced = any(isinstance(each, events.DangerFaced) for each in scene.events)
    if event.outcome != "miss" and event.move in EFFECTS and not faced:
        tier, picks = min(core.benefit(event.power), HIGHEST_TIER), hits.picks(event.move, event.outcome)
        yield Line(
            EFFECTS[event.move][event.outcome != "weak"].format(tier=number(tier), picks=number(picks))
        )
        if event.move == "hit_with_all_youve_got":
            yield Line(f"The extras: {effects.offered(event.move)}.", once="extras")
        if event.outcome == "weak" and event.move in _PITFALLS:
            yield Line(_PITFALLS[event.move], "normal", once=f"pitfalls of {event.move}")
    if event.outcome == "dynamite":
        yield Line("The MC adds something extraordinary.")
    thrown = (
        f"Dice {faces(event.dice)}{' in all' * (len(event.dice) == 1)}."
        if event.dice
        else "No dice: it counts as seven."
    )
    yield Line(f"{thrown} {_power(event)}.", dice=True)
    if lesser := [_factor(each) for each in event.factors if not each.counts]:
        left = listed(lesser, "or")
        yield Line(
            f"Only the highest status counts, so not {left}.", once="highest status", again=f"Not {left}."
        )
    yield from _unnamed_statuses(event, scene)
    if event.first and event.move in EFFECTS:
        yield Line(
            "The moves' effects come from outside the game's reference sheet.", once="outside the sheet"
        )
    if event.repeated:
        yield Line("A linked or repeated move needs fresh tags.", "normal", once="fresh tags")


def _power(event: events.MoveRolled) -> str:
    power = f"Power {number(event.power)}"
    if event.stated:
        hands = [_factor(each) for each in event.factors if each.kind == "help"]
        included = f", taken to include {listed(hands)}" if hands else ""
        return f"{power}, as stated{included}" if event.factors else power
    if event.move in core.RATED:
        return f"{core.RATED[event.move].capitalize()} {number(event.power)}"
    counting = [each for each in event.factors if each.counts]
    helping = listed(_factor(each) for each in counting if each.amount > 0)
    impeding = listed(_factor(each) for each in counting if each.amount < 0)
    sides = filter(None, (helping, impeding and f"against {impeding}"))
    return f"{power}: {', '.join(sides)}" if counting else power


def _factor(factor: events.Factor) -> str:
    size = abs(factor.amount)
    match factor.kind:
        case "status":
            return words.tiered(factor.tag, size)
        case "burn":
            return f"{number(size)} for burning {factor.tag}"
        case "help":
            return f"{factor.tag}'s {'Help' if factor.amount > 0 else 'Hurt'} {number(size)}"
        case "bonus":
            return f"{number(size)} more"
    return f"{factor.name}'s weakness {factor.tag}" if factor.name else factor.tag


def _unnamed_statuses(event: events.MoveRolled, scene: Scene[Game]) -> Iterator[Line]:
    """Only the table knows which statuses bear on a move, and a player with closed eyes may forget one."""
    named = {each.tag for each in event.factors}
    named |= {each.status for each in scene.events if isinstance(each, events.StatusTaken)}
    present = [each for each in scene.game.characters if each.name == event.name]
    left = [status for each in present for status in each.statuses if status.name not in named]
    if out := [words.status(each) for each in left if each.tier >= statuses.OUT]:
        yield Line(f"With {listed(out)}, the MC decides whether {event.name} can act at all.")
    elif left and event.factors and not event.stated:
        yield Line(f"Not counted: {listed(map(words.status, left))}.")
