"""Real lone digits, with no wake phrase, as the answer to "What does it show?"."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from bench.noise import level, pad
from bench.options import BenchError, Options
from bench.table import Table
from bench.trials import Trial, Verdict, judge, record, share
from engine.command import Command
from voice.recording import read_whole

_ASKED_AGAIN = (Verdict.RIGHT_ASKED, Verdict.WRONG_ASKED, Verdict.NOT_UNDERSTOOD)


def measure(options: Options, pool: Executor) -> Iterator[str]:
    paths = options.choose(options.recordings("digits/[1-6]_*.flac"), lambda path: path.stem)
    trials = list(pool.map(partial(_try, options), paths))
    yield (
        f"digits: of {len(trials)}, right {share(trials, Verdict.RIGHT)}, "
        f"asked again {share(trials, *_ASKED_AGAIN)}, ignored {share(trials, Verdict.IGNORED)}, "
        f"wrong {share(trials, Verdict.WRONG)}; "
        f"right or asked again {share(trials, Verdict.RIGHT, *_ASKED_AGAIN)}"
    )


def _try(options: Options, path: Path) -> Trial:
    table, face = Table(), int(path.name[0])
    table.type("we roll our own dice")
    if not (question := table.type("end the moment")).listening:
        raise BenchError(f"The game said {question.say!r} and asked for no die; mend bench/digits.py.")
    sound = pad(level(read_whole(path)), 0.7, 1.5)
    heard = list(table.hear(sound, options.recognizer, replied=True))
    verdict = judge(heard, lambda command: command == Command("answer", {"value": [face]}))
    return record(options, f"digits {path.stem}", verdict, str(face), heard, sound)
