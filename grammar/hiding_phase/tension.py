"""Prompts for the Authority, which close in as the Board fills, and bring back what the table has made."""

from collections.abc import Iterator

from engine.hiding_phase.state import Game
from grammar.english import number
from grammar.language import Scene
from grammar.lines import Line

# The pool for each number of Marked Boxes.
POOLS = ("distant", "distant", "searching", "near", "near", "upon", "upon")
# The pool that speaks of the table's own people, places and Mysteries, and how often it is tried first.
OWN = {"distant": "own_far", "searching": "own_far", "near": "own_close", "upon": "own_close"}
OWN_SHARE = 0.5
LONGEST_MYSTERY = 15


def prompt(scene: Scene[Game], roomy: bool = True) -> str:
    """A Mystery is read whole, so it comes back only where the reply has room."""
    game, prompter = scene.game, scene.prompter
    pool, far = POOLS[len(game.marked)], len(game.marked) < 3
    mysteries = [text for text in game.mysteries if roomy and len(text.split()) <= LONGEST_MYSTERY]
    own = {
        "person": [extra.name for extra in game.extras if not extra.place],
        "place": [extra.name for extra in game.extras if extra.place],
        "captive": [child for child in game.captives if child != game.holder],
        "mystery": [text.rstrip(".?! ") for text in mysteries],
        "thunder": ["Thunder"] * bool(game.thunder and far),
    }
    fields = {field: prompter.random.choice(texts) for field, texts in own.items() if texts}
    pools = (OWN[pool], pool) if fields and prompter.random.random() < OWN_SHARE else (pool, OWN[pool])
    return next(filter(None, (prompter.pick(each, name=game.holder, **fields) for each in pools)), "")


def warning(game: Game) -> Iterator[Line]:
    if not game.free:
        nowhere = "Nowhere is left to hide"
        explained = f"{nowhere}: only a Heroic Feat can save a throw."
        yield Line(explained, turning_point=True, once="a full Board", again=f"{nowhere}.")
    elif len(game.free) == 1:
        yield Line(f"Only box {number(game.free[0])} is safe.", turning_point=True)
