"""Suggestions for the MC's own moves. They name a kind of move, and leave the fiction to the MC."""

from collections.abc import Iterator
from dataclasses import replace

from engine.city_of_mist.moves.events import MoveRolled
from engine.city_of_mist.state import Game
from engine.command import Command
from grammar.city_of_mist.prompting import prompt
from grammar.english import counted, sentence
from grammar.language import Scene
from grammar.lines import Line, Lines, page

MOVES = {
    "soft": ("add a complication", "warn them before you strike", "play a weakness tag as a flaw"),
    "hard": (
        *("add a big complication", "deny them what they want", "let something horrible happen"),
        *("turn their move against them", "give a status", "reduce or remove a status", "burn a tag"),
        "force a choice",
    ),
}


def on_a_miss(scene: Scene[Game]) -> Iterator[Line]:
    """Marked terse because normal mode would drop it for length, but terse mode itself goes without."""
    misses = [each for each in scene.events if isinstance(each, MoveRolled) and each.outcome == "miss"]
    if misses and scene.mode != "terse":
        yield from _ideas(scene, ("hard",), misses[-1].name)
        # A miss calls for a hard move, so once is enough to show that a soft one would do.
        yield from (replace(line, once="soft move") for line in _ideas(scene, ("soft",), misses[-1].name))


def suggest_mc_move(scene: Scene[Game], command: Command) -> Lines:
    game, kind = scene.game, command.slots.get("kind")
    name = game.character().name if game.characters else None
    return list(_ideas(scene, (kind,) if kind else ("soft", "hard"), name)) or [
        Line("The move is yours, MC.")
    ]


def list_mc_moves(scene: Scene[Game], command: Command) -> Lines:
    kinds = [command.slots["kind"]] if "kind" in command.slots else list(MOVES)
    if len(kinds) == 1:
        return page(counted(len(MOVES[kinds[0]]), f"{kinds[0]} move"), MOVES[kinds[0]], command)
    (soft,) = list_mc_moves(scene, command.with_slots(kind="soft"))
    return [Line(soft.text, more=command.with_slots(kind="hard"))]


def _ideas(scene: Scene[Game], kinds: tuple[str, ...], name: str | None) -> Iterator[Line]:
    prompter = scene.prompter
    for kind in kinds:
        # A Danger's own moves are offered only once the table has heard them.
        theirs = [
            detail.text
            for danger in scene.game.screen.faced
            for detail in danger.details
            if detail.revealed and detail.kind == f"{kind}_move"
        ]
        idea = prompt(scene, f"mc_{kind}", name)
        options = prompter.veil.sift([idea, *theirs] if idea else [*MOVES[kind], *theirs])
        if options:
            yield Line(sentence(f"{kind} move idea: {prompter.random.choice(options)}"))
