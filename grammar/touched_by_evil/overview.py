"""Questions about all the Touched Ones at once, and about Shadows from earlier in the story."""

from engine.command import Command
from engine.outcomes import Refusal
from engine.touched_by_evil.state import Game, TouchedOne
from engine.touched_by_evil.unease import BREAKING_POINT
from grammar.english import counted, listed, number, ordinal, sentence
from grammar.language import Scene, by_intent
from grammar.lines import PAGE, Line, Lines
from grammar.touched_by_evil import past, questions

# A Shadow is neglected once this many Moments have ended since it came, its own included.
A_WHILE = 3
NEGLECTED = 3


def ask_everyone(scene: Scene[Game], command: Command) -> Lines:
    sheets, start = _sheets(scene.game), command.slots.get("start", 0)
    more = command.with_slots(start=start + PAGE) if sheets[start + PAGE :] else None
    return [Line(" ".join(map(_condition, sheets[start : start + PAGE])), more=more)]


def _condition(touched: TouchedOne) -> str:
    held = touched.neurosis
    card = f", {held.card.capitalize()} line {number(held.line)}" if held else ""
    scars = listed(f"{loved.name} is {loved.scar}" for loved in touched.loved_ones if loved.scar)
    return f"{touched.name}: Unease {number(touched.unease)}{card}" + (f"; {scars}." if scars else ".")


def ask_closest(scene: Scene[Game], _: Command) -> Lines:
    sheets = _sheets(scene.game)
    sheets = [touched for touched in sheets if not touched.key] or sheets
    unease, line = max((touched.unease, touched.neurosis_line) for touched in sheets)
    names = [each.name for each in sheets if (each.unease, each.neurosis_line) == (unease, line)]
    if not (unease or line):
        return [Line("Nobody has any Unease.")]
    left = BREAKING_POINT - unease
    brings = f"{number(left)} more {'brings' if left == 1 else 'bring'} {questions.price(line)}"
    return [Line(f"{listed(names)}: Unease {number(unease)}. {sentence(brings)}")]


def ask_numbered_shadow(scene: Scene[Game], command: Command) -> Lines:
    shadows, place = _shadows(scene.game), command.slots.get("place", 1)
    if not 1 <= place <= len(shadows):
        return [Line(f"The list has {counted(len(shadows), 'Shadow')}.")]
    which = f"Shadow {ordinal(place)}" if " " in ordinal(place) else f"The {ordinal(place)} Shadow"
    return [Line(sentence(f"{which}: {shadows[place - 1]}"))]


def ask_neglected_shadows(scene: Scene[Game], _: Command) -> Lines:
    _shadows(scene.game)
    away = [(shadow, moments) for shadow, moments in past.absences(scene).items() if moments >= A_WHILE]
    if not away:
        return [Line("Every Shadow has come up lately.")]
    (oldest, moments), *others = away[:NEGLECTED]
    rest = listed(shadow for shadow, _ in others)
    longest = sentence(f"Longest away: {oldest}, {counted(moments, 'Moment')} ago")
    return [Line(longest), Line(rest and sentence(f"Then {rest}"))]


def _sheets(game: Game) -> list[TouchedOne]:
    if not game.touched_ones:
        raise Refusal("no_touched_one")
    return game.touched_ones


def _shadows(game: Game) -> list[str]:
    if not game.shadows:
        raise Refusal("no_shadows")
    return game.shadows


ANSWERS = by_intent(ask_everyone, ask_closest, ask_numbered_shadow, ask_neglected_shadows)
