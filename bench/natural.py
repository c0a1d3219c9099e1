"""Sentences from the playtests, typed and then spoken, in the games and the room of `game`."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

from bench.game import at_the_table
from bench.options import BenchError, Options
from bench.synthesis import speakers
from bench.table import WAKE, Table
from bench.trials import Trial, judge, record, summary
from engine.command import Command
from lantern.understanding.questions import ANSWERS

# Of each half.
_MOST = 120


def measure(options: Options, pool: Executor) -> Iterator[str]:
    typed, heard = zip(*pool.map(partial(_try, options), sentences(options)), strict=True)
    yield summary("natural sentences, typed", typed)
    yield summary("natural sentences, synthesized", heard)


def sentences(options: Options) -> list[tuple[str, str, str]]:
    """The game, what was said and what was meant, where that is a listed command which needs no question."""
    path = options.speech / ".." / "cases" / "playtest.tsv"
    if not path.exists():
        raise BenchError("There is no cases/playtest.tsv beside the speech folder; leave out natural.")
    tables = {game: Table(game).conversation.understander for game in options.games}
    found = {}
    for line in path.read_text("utf-8").splitlines()[1:]:
        game, _, said, meant, _ = line.split("\t")
        plain = tables[game].understand(meant) if game in tables else None
        if plain and plain.sure and not plain.best.cost and plain.command.intent not in ANSWERS:
            found[said] = game, said, meant
    chosen = options.choose(found.values(), lambda row: row[1])
    return [
        row
        for half in ("tune", "test")
        for row in [row for row in chosen if options.half_of(row[1]) == half][:_MOST]
    ]


def call(said: str) -> str:
    return f"{WAKE.title()}, {said}{'' if said.endswith(('.', '?', '!')) else '.'}"


def _try(options: Options, row: tuple[str, str, str]) -> tuple[Trial, Trial]:
    game, said, meant = row
    table, name = Table(game), f"natural {said}"
    understander = table.conversation.understander
    right = understander.effect(understander.understand(meant).commands[-1:])

    def is_right(command: Command) -> bool:
        return understander.effect((command,)) == right

    typed = Trial(name, judge([table.conversation.read(said, WAKE)], is_right))
    sound = at_the_table(call(said), speakers(options, said, 1)[0], options, options.chance(name))
    heard = list(table.hear(sound, options.recognizer))
    return typed, record(
        options, name, judge(heard, is_right), f"{meant!r} (typed: {typed.verdict.value})", heard, sound
    )
