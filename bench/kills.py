"""Killing `lantern play` at random instants, to see that whatever it announced was saved."""

import random
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bench.options import BenchError, Options
from bench.player import Player, command, environment, invented
from lantern.errors import LanternError
from lantern.saves import copies
from lantern.saves.saved_game import SavedGame
from lantern.story.export import export

_KILLS = 1000
AIMS = ("creation", "step", "undo", "erasure", "evening")


@dataclass(frozen=True)
class Kill:
    # It left a journal or a draft behind.
    mid_write: bool
    fault: str | None


def measure(options: Options, pool: Executor) -> Iterator[str]:
    plan = list(islice(zip(cycle(options.games), cycle(AIMS)), options.limit or _KILLS))
    seeds = [f"{options.seed} {number}" for number in range(len(plan))]
    kills = list(pool.map(kill, *zip(*plan, strict=True), seeds))
    for (game, aim), seed, each in zip(plan, seeds, kills, strict=True):
        if each.fault:
            yield f"kills, {game}, {aim}, seed {seed}: {each.fault}"
    for aim in dict.fromkeys(aim for _, aim in plan):
        yield _summary(
            f"kills aimed at {aim}", [k for k, (_, at) in zip(kills, plan, strict=True) if at == aim]
        )
    yield _summary("kills", kills)


def kill(game: str, aim: str, seed: str) -> Kill:
    chance = random.Random(seed)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "killed")
        with closing((twin := _Twin(game, Path(scratch, "twin"))).saved):
            target = twin.rehearse(aim, chance)
        announced = _play_and_kill(game, folder, twin, target, chance)
        mid_write = any(path.name.endswith(("-journal", ".new")) for path in folder.rglob("*"))
        try:
            return Kill(mid_write, _fault(game, folder, twin, announced))
        except LanternError as error:
            return Kill(mid_write, str(error))


class _Twin(Player):
    """Plays first, unharmed. Reply 0 is the greeting; each has the game after it, and the time it took."""

    def __init__(self, game: str, folder: Path) -> None:
        super().__init__(game, folder)
        self.lines: list[str] = []
        self.games = [_whole(self)]
        self.seconds = [0.0]
        self.copies = [0]
        # A word, and the reply that says it is erased.
        self.erased, self.erased_at = "", 0

    def rehearse(self, aim: str, chance: random.Random) -> int:
        """Returns the number of the reply to aim at."""
        self._note(f"take a note {invented(chance)}")
        for _ in range(chance.randrange(12)):
            self._note(self.next_line(chance))
        word = invented(chance)
        aimed = {
            "undo": [f"take a note {word}", chance.choice(("undo", "undo three steps"))],
            "evening": ["let's stop for tonight"],
            "erasure": [f"take a note {word} was here", "let's stop for tonight", f"erase {word}", "yes"],
        }
        for line in aimed.get(aim) or [self.next_line(chance)]:
            self._note(line)
        target = len(self.lines)
        if aim == "erasure":
            self.erased, self.erased_at = word, target
        for _ in range(3):
            self._note(self.next_line(chance))
        return 0 if aim == "creation" else target

    def _note(self, line: str) -> None:
        start = time.perf_counter()
        self.type(line)
        self.seconds.append(time.perf_counter() - start)
        self.lines.append(line)
        self.games.append(_whole(self))
        self.copies.append(len(copies.kept(self.save)))


def _play_and_kill(game: str, folder: Path, twin: _Twin, target: int, chance: random.Random) -> int:
    """Returns how many replies were printed."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command(game, folder), stdin=pipe, stdout=pipe, env=environment(folder)) as lantern:
        assert lantern.stdin and lantern.stdout
        try:
            lantern.stdin.write("".join(f"{line}\n" for line in twin.lines).encode())
            lantern.stdin.flush()
            printed = b"".join(lantern.stdout.readline() for _ in range(target))
            while not any(folder.glob("*game.lantern*")) and lantern.poll() is None:
                time.sleep(0.0005)
            # A game takes about as long to make as a step does.
            time.sleep(chance.uniform(0, 1.5 * (twin.seconds[target] or twin.seconds[-1])))
            if lantern.poll() is not None:
                raise BenchError("lantern play ended before it was killed; mend what it printed.")
        finally:
            lantern.kill()
        return (printed + lantern.stdout.read()).count(b"\n")


def _fault(game: str, folder: Path, twin: _Twin, announced: int) -> str | None:
    if announced and not (folder / "game.lantern").exists():
        return "the file is gone"
    resumed = Player(game, folder)
    with closing(resumed.saved) as saved:
        # One more reply may have been saved, and not yet printed.
        if _whole(resumed) not in twin.games[max(announced - 1, 0) : announced + 1]:
            return f"the game is not as it was after reply {announced - 1} or the next"
        # Each copy must be whole, and an evening that was announced must have one.
        kept = [_steps(copy) for copy in copies.kept(resumed.save)]
        if announced and len(kept) < twin.copies[announced - 1]:
            return "an evening has no copy"
        if (
            (word := twin.erased)
            and announced > twin.erased_at
            and any(word.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())
        ):
            return "erased words are left in a file"
        resumed.type("take a note we play on")
        return None if "we play on" in export(saved, markdown=False) else "the game takes no further step"


def _steps(copy: Path) -> int:
    with closing(SavedGame.open(copy)) as saved:
        return len(list(saved.rows()))


def _whole(player: Player) -> object:
    saved = player.saved
    return msgspec.json.encode((saved.head, saved.game, [row.events for row in saved.rows()]))


def _summary(title: str, kills: list[Kill]) -> str:
    whole, mid_write = sum(not each.fault for each in kills), sum(each.mid_write for each in kills)
    return f"{title}: {whole} of {len(kills)} lost nothing; {mid_write} fell in the middle of a write"
