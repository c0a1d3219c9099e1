"""Free phrasings, typed. Each row is a game, a meaning and a sentence.

The first sentence of a meaning is its plain wording: it gives the right command, and is not counted.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import product
from pathlib import Path

from bench.options import Options
from bench.table import WAKE, Table
from engine.command import Command
from lantern.understanding.typed import understand

HELD_OUT = Path(__file__).with_suffix(".tsv")
NO_COMMAND = "none"
_CODES = {"touched-by-evil": "tbe", "city-of-mist": "mist", "hiding-phase": "hiding"}


def outcomes(path: Path, game: str) -> Iterator[tuple[str, str, str]]:
    """The meaning, the sentence and what became of it, for each row of the game."""
    understander = Table(game).conversation.understander
    right: dict[str, Command | None] = {NO_COMMAND: None}
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    for _, meaning, sentence in (row for row in rows if row[0] == _CODES[game] and len(row) == 3):
        heard = understand(understander, sentence, WAKE)
        if meaning not in right:
            right[meaning] = heard.command
        elif heard.command is None:
            yield meaning, sentence, "nothing"
        else:
            outcome = "right" if heard.command == right[meaning] else "wrong"
            yield meaning, sentence, outcome if heard.sure else f"asked {outcome}"


def measure(options: Options, _: Executor) -> Iterator[str]:
    cases = options.speech.resolve().parent / "cases" / "phrasings.tsv"
    for game, (kind, path) in product(options.games, {"held out": HELD_OUT, "tuned on": cases}.items()):
        label, found = f"phrasings, {game}, {kind}", list(outcomes(path, game)) if path.exists() else []
        for meaning, sentence, outcome in found if options.misses else ():
            if outcome != ("nothing" if meaning == NO_COMMAND else "right"):
                yield f"{meaning}: {sentence}: {outcome}"
        commands = Counter(outcome for meaning, _, outcome in found if meaning != NO_COMMAND)
        others = Counter(outcome for meaning, _, outcome in found if meaning == NO_COMMAND)
        if commands:
            yield (
                f"{label}: of {commands.total()} commands, "
                f"right or rightly asked about {_share(commands, 'right', 'asked right')}, "
                f"with no question {_share(commands, 'right')}, "
                f"wrong without asking {_share(commands, 'wrong')}"
            )
        if others:
            yield (
                f"{label}: of {others.total()} that are no command, "
                f"acted on {_share(others, 'wrong')}, asked about {_share(others, 'asked wrong')}"
            )


def _share(counts: Counter[str], *names: str) -> str:
    count = sum(counts[name] for name in names)
    return f"{count} ({count / counts.total():.1%})"
