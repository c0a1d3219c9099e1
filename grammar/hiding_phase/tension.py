"""Prompts for the Authority, which close in as the Board fills."""

from collections.abc import Iterator

from engine.hiding_phase.state import Game
from grammar.english import number
from grammar.language import Scene
from grammar.lines import Line

# The pool for each number of Marked Boxes.
POOLS = ("distant", "distant", "searching", "near", "near", "upon", "upon")


def prompt(scene: Scene[Game]) -> str:
    return scene.prompter.pick(POOLS[len(scene.game.marked)], name=scene.game.holder)


def warning(game: Game) -> Iterator[Line]:
    if not game.free:
        yield Line("Nowhere is left to hide: only a Heroic Feat can save a throw.", turning_point=True)
    elif len(game.free) == 1:
        yield Line(f"Only box {number(game.free[0])} is safe.", turning_point=True)
