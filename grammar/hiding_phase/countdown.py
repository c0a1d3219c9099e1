"""The Authority's countdown. It only speaks: whatever comes of waiting too long is the Authority's to say."""

from itertools import pairwise

from engine.command import Command
from engine.hiding_phase.state import Game
from engine.outcomes import Refusal
from grammar.english import counted, listed, number, sentence
from grammar.language import Scene
from grammar.lines import Line, Lines

USUAL, LONGEST = 10, 300
# The seconds left at which Lantern speaks. They are few, so that a Child can be heard between them.
CALLS = (240, 180, 120, 60, 30, 10, 5, 3, 2, 1)
# How long the first sentence takes to say.
ANNOUNCEMENT = 2


def count_down(scene: Scene[Game], command: Command) -> Lines:
    game, slots = scene.game, command.slots
    timed = "seconds" in slots or "minutes" in slots
    total = slots.get("seconds", 0) + 60 * slots.get("minutes", 0) if timed else USUAL
    if not 1 <= total <= LONGEST:
        raise Refusal("countdown_length")
    child = game.child(slots["child"]) if "child" in slots else ""
    # "Count down from ten" gets every number, and so does a time too short to announce.
    if timed and total <= (ANNOUNCEMENT + 2 if child else USUAL):
        first, calls = f"{child}: " * bool(child) + number(total), list(range(total - 1, 0, -1))
    else:
        first = f"{child}, you have {_length(total)}" if child else f"{_length(total)}, from now"
        calls = [left for left in CALLS if left <= total - max(ANNOUNCEMENT, left // 3)]
    counted_for = f"a countdown of {_length(total)}" + f" for {child}" * bool(child)
    for left, following in pairwise([total, *calls, 0]):
        if left == total:
            yield Line(sentence(first), lasts=left - following, again=f"That was {counted_for}.")
        else:
            yield Line(sentence(number(left) if left < USUAL else _length(left)), lasts=left - following)
    yield Line("Time is up." + " Over to you, Authority." * game.under_way, lasts=1)


def _length(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return listed(counted(count, unit) for count, unit in ((minutes, "minute"), (rest, "second")) if count)
