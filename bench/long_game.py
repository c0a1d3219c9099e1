"""A step, a resume and the file, in a usual game and in one ten times as long."""

import random
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json

from bench.options import BenchError, Options
from bench.player import Player, command, environment
from lantern.display.showing import showing

_USUAL = 500
_TIMED_STEPS = 200
_LAUNCHES = 5


def measure(options: Options, _pool: Executor) -> Iterator[str]:
    for game in options.games:
        with TemporaryDirectory() as scratch:
            yield from _measure(game, Path(scratch), options)


def _measure(game: str, scratch: Path, options: Options) -> Iterator[str]:
    usual = options.limit or _USUAL
    folders = (scratch / "usual", scratch / "long")
    title = f"long, {game}, {usual} and {10 * usual} steps"
    chance = random.Random(options.seed)
    _play_to(usual, game, folders[0], chance)
    shutil.copytree(*folders)
    _play_to(10 * usual, game, folders[1], chance)
    yield _compare(f"{title}, file", [(each / "game.lantern").stat().st_size / 1e6 for each in folders], "MB")
    launches = [partial(_launch, game, folder) for folder in folders]
    yield _compare(f"{title}, resume", _medians(launches, min(_LAUNCHES, usual)), "ms")
    openings = [partial(_reopen, game, folder) for folder in folders]
    yield _compare(f"{title}, of which opening the game", _medians(openings, _LAUNCHES), "ms")
    players = [Player(game, folder) for folder in folders]
    steps = [partial(_step, player, random.Random(options.seed + 1)) for player in players]
    yield _compare(f"{title}, step", _medians(steps, min(_TIMED_STEPS, usual)), "ms")
    undos = [partial(_undo, player) for player in players]
    yield _compare(f"{title}, undo", _medians(undos, min(_TIMED_STEPS, usual)), "ms")
    for player in players:
        player.saved.close()


def _play_to(steps: int, game: str, folder: Path, chance: random.Random) -> None:
    player = Player(game, folder)
    while player.saved.head < steps:
        _step(player, chance)
    player.saved.close()


def _step(player: Player, chance: random.Random) -> float:
    """The time of the first line that makes a step: understood, saved, put as JSON and displayed."""
    for _ in range(1000):
        head, line = player.saved.head, player.next_line(chance)
        seconds = _timed(player, line)
        if player.saved.head > head:
            return seconds
    raise BenchError(f'The game takes no more steps, and says "{player.reply.say}"; mend that first.')


def _undo(player: Player) -> float:
    return _timed(player, "undo")


def _timed(player: Player, line: str) -> float:
    start = time.perf_counter()
    json.encode((player.type(line).state, showing(player.conversation)))
    return time.perf_counter() - start


def _reopen(game: str, folder: Path) -> float:
    start = time.perf_counter()
    Player(game, folder).saved.close()
    return time.perf_counter() - start


def _launch(game: str, folder: Path) -> float:
    pipe, start = subprocess.PIPE, time.perf_counter()
    with subprocess.Popen(command(game, folder), stdin=pipe, stdout=pipe, env=environment(folder)) as lantern:
        assert lantern.stdout
        if not lantern.stdout.readline():
            raise BenchError("lantern play did not resume the game; mend what it printed.")
        seconds = time.perf_counter() - start
        lantern.communicate()
    return seconds


def _medians(trials: Sequence[Callable[[], float]], times: int) -> list[float]:
    """In milliseconds. The trials take turns, so that a busy moment falls on both."""
    rounds = [[trial() for trial in trials] for _ in range(times)]
    return [1000 * statistics.median(seconds) for seconds in zip(*rounds, strict=True)]


def _compare(title: str, values: list[float], unit: str) -> str:
    usual, long = values
    return f"{title}: {usual:.2f} and {long:.2f} {unit}; ratio {long / usual:.2f}"
