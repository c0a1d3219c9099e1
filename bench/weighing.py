"""Fits the weights of evidence, and writes them into their record. docs/grammars.md gives the method."""

import argparse
import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path

from bench import language
from bench.fitting import Choice, fit
from bench.held_out import FOLDS, HeldOut, Trial
from bench.options import Options
from grammar.data import read
from lantern.games import GAMES
from lantern.understanding.weights import RECORD

# How hard each weight is drawn to its prior, counted in sentences.
_PULL = 12.0
# One line of real talk in so many joins each fold. This sets how much talk Lantern expects.
_TALK = 4
# Set by the promise that a listed sentence means what is listed.
_FIXED = ("word_for_word", "as_written", "outranked")


def _choices(job: tuple[str, int, Path]) -> list[Choice]:
    """The last fold does without MiniLM."""
    game, fold, folder = job
    held, half = HeldOut(game, fold < FOLDS - 1, fold), Options(folder, half="tune")
    real: Iterator[Trial] = (
        held.trial(sentence, intents)
        for sentence, intents in (
            *language.talk(half, folder)[fold::_TALK],
            *language.wordings(half, folder)[fold::FOLDS],
        )
    )
    return [_choice(trial) for trial in (*held.trials(), *real)]


def _choice(trial: Trial) -> Choice:
    candidates = [each for _, each in trial.understander.understand(trial.text).ranked]
    right = [trial.is_right(each.commands) for each in candidates]
    return [dict(each.evidence) for each in candidates], right, not any(right)


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.weighing", description=__doc__)
    parser.add_argument(
        "folder", type=Path, metavar="LANGUAGE_FOLDER", help="the folder of real people's words"
    )
    jobs = product(GAMES, range(FOLDS), [parser.parse_args().folder])
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        choices = [each for found in pool.map(_choices, jobs) for each in found]
    priors = {name: entry["prior"] for name, entry in read(RECORD)["evidence"].items()}
    text = RECORD.read_text(encoding="utf-8")
    pulls = {name: 1e9 if name in _FIXED else _PULL for name in priors}
    free = [each for each in choices if not any(row.get("word_for_word") for row in each[0])]
    for name, weight in fit(free, priors, pulls).items():
        text = re.sub(rf"(?ms)(^  {name}:\n.*?fitted: )\S+", rf"\g<1>{weight:.2f}", text, count=1)
    RECORD.write_text(text, encoding="utf-8")
    print(f"Fitted {len(priors)} weights to {len(choices):,} sentences.")


if __name__ == "__main__":
    main()
