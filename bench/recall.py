"""Things told to Lantern and asked for in other words.

`python -m bench.recall SPEECH` fits the search's weights.
"""

import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np

from bench.options import Options
from bench.quizzes import quizzes, tales
from bench.scripts import script
from bench.table import WAKE
from engine.command import Command
from grammar.matching.learned import examples
from grammar.table.asking import Question
from lantern.conversation.conversation import Conversation
from lantern.conversation.session import Session
from lantern.games import DEFAULT_GAME, GAMES
from lantern.saves.saved_game import SavedGame
from lantern.story.answering import NEAREST, NOTHING, PERHAPS
from lantern.story.search import OF_THE_RULES, WEIGHTS

_NOTES, _STEPS, _SHRINKING = 2000, 30, 0.05


def measure(options: Options, _: Executor) -> Iterator[str]:
    for quiz in quizzes(options):
        table, counts, absent = quiz.table, Counter[str](), Counter[str]()
        session = table.conversation.session
        for ask in quiz.asks:
            said = table.type(ask).say
            found = "at once" * quiz.is_answered(ask, said)
            if not found and session.more:
                found = 'after "more"' * quiz.is_answered(ask, table.type("more").say)
            kept = any(quiz.is_answered(ask, each.said) for each in session.story.entries(private_too=True))
            counts[found or ("missed" if kept else "never kept")] += 1
            yield from [f"{ask} {said} Told: {quiz.asks[ask][0]}"] * (options.misses and not found)
        for ask in quiz.absent:
            said = (reply := table.type(ask)).say
            read = reply.intent == "recall" and not said.startswith(NOTHING[:-1])
            absent[
                "hedged" if said.startswith((PERHAPS, NEAREST)) else "read out" if read else "nothing"
            ] += 1
            yield from [f"{ask} {said}"] * (options.misses and read)
        yield f"recall, {quiz.game}, {quiz.kind}: told {_shares(counts)}; never told {_shares(absent)}"


def measure_time(options: Options, _: Executor) -> Iterator[str]:
    """From the understood question to the reply, in a game that has just been resumed."""
    language, chance = GAMES[DEFAULT_GAME], random.Random(options.seed)
    lines = (line for line in examples.read(language.teaching.paths) if line.label in ("story", "talk"))
    notes = chance.sample(
        sorted({line.text.replace("{who}", "Rose") for line in lines}), options.limit or _NOTES
    )
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "game.lantern"
        cast = msgspec.convert(script(DEFAULT_GAME).cast, language.rules.cast_type)
        session = Session(SavedGame.create(path, language, language.rules.start(1, cast)))
        for note in notes:
            with session.saved.transaction():
                session.play(Command("take_note", {"text": note}))
        session.saved.close()
        conversation = Conversation(Session(SavedGame.take(path)), lambda _: session.saved)
        conversation.greet(new=False)
        language.teaching.load()
        taken = []
        for told in (told for tale in tales() if tale.game == DEFAULT_GAME for told in tale.told):
            heard = conversation.read(told.ask, WAKE)
            start = time.perf_counter()
            conversation.respond(heard)
            taken.append(1000 * (time.perf_counter() - start))
        conversation.session.saved.close()
    yield (
        f"search, {len(notes)} notes, {len(taken)} questions: the first {taken[0]:.0f} ms, "
        f"median {statistics.median(taken):.0f} ms, slowest {max(taken):.0f} ms"
    )


def fit(speech: Path) -> dict[str, float]:
    """The weights under which each question of the tune half is likeliest to find its entry, or none."""
    questions: list[tuple[np.ndarray, ...]] = []
    for quiz in quizzes(Options(speech, half="tune")):
        search = quiz.table.conversation.session.story.search(private_too=True)
        for ask in (ask for ask in (*quiz.asks, *quiz.absent) if Question.of(ask).words):
            signs = search.signs(Question.of(ask))
            own = (
                ask in quiz.asks and quiz.is_answered(ask, search.entries[at].said) for at in search.places
            )
            right, table = np.fromiter(own, float), np.stack([signs[name] for name in WEIGHTS], axis=1)
            given = np.sum([weight * signs[name] for name, weight in OF_THE_RULES.items()], axis=0)
            questions += [(table, given, right)] * (ask not in quiz.asks or bool(right.any()))
    weights = np.zeros(len(WEIGHTS))
    for _ in range(_STEPS):
        slope, curve = _SHRINKING * weights, _SHRINKING * np.eye(len(weights))
        for table, given, right in questions:
            odds = np.exp(table @ weights + given)
            shares = odds / (1 + odds.sum())
            slope += (shares - odds * right / ((odds @ right) or 1)) @ table
            curve += (table.T * shares) @ table - np.outer(shares @ table, shares @ table)
        step = np.linalg.solve(curve, slope)
        weights -= step / max(1, np.abs(step).max() / 3)
    return dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True))


def _shares(counts: Counter[str]) -> str:
    return f"{counts.total()}: " + ", ".join(f"{name} {count}" for name, count in counts.most_common())


if __name__ == "__main__":
    print(fit(Path(sys.argv[1])))
