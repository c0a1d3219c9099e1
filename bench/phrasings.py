"""Free phrasings, typed. Each row is a game, a meaning and a sentence.

The first sentence of a meaning is its plain wording: it gives the right command, and is not counted.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import msgspec

from bench.options import Options
from engine.command import Command
from grammar.matching import Matcher
from lantern.conversation import answers
from lantern.conversation.sitting import Sitting
from lantern.games import GAMES
from lantern.hearing.typed import understand
from lantern.saves.saved_game import SavedGame

HELD_OUT = Path(__file__).with_suffix(".tsv")
NO_COMMAND = "none"
_CAST: dict[str, Any] = {
    "players": ["Ann", "Ben", "Cleo"],
    "catalyst": "The ferry never docked",
    "touched_ones": [{"name": "Rose", "profession": "nurse", "loved_ones": ["Tom", "Grace", "Walter"]}],
}


def first_moment() -> Matcher:
    language = GAMES["touched-by-evil"]
    start = language.rules.start(1, msgspec.convert(_CAST, language.rules.cast_type))
    return language.grammar.matcher(answers.scope(Sitting(SavedGame.create(None, language, start))))


def outcomes(path: Path, matcher: Matcher) -> Iterator[tuple[str, str, str]]:
    """The meaning, the sentence and what became of it, for each row of Touched by Evil."""
    right: dict[str, Command | None] = {NO_COMMAND: None}
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    for _, meaning, sentence in (row for row in rows if row[0] == "tbe" and len(row) == 3):
        heard = understand(matcher, sentence, "hey lantern")
        if meaning not in right:
            right[meaning] = heard.command
        elif heard.command is None:
            yield meaning, sentence, "nothing"
        else:
            outcome = "right" if heard.command == right[meaning] else "wrong"
            yield meaning, sentence, outcome if heard.sure else f"asked {outcome}"


def measure(options: Options, _: Executor) -> Iterator[str]:
    matcher, cases = first_moment(), options.speech.resolve().parent / "cases" / "phrasings.tsv"
    for label, path in (("phrasings, held out", HELD_OUT), ("phrasings, tuned on", cases)):
        if not path.exists():
            continue
        found = list(outcomes(path, matcher))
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
