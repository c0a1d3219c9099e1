"""Talk that is not addressed to Lantern, played to a game under way."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from bench.chatter import Piece, perform, plan
from bench.options import Options
from bench.table import Table, recognizers
from bench.trials import show_miss
from voice.recording import RATE

# How much of the sound before a false wake is shown and kept.
_CONTEXT_SECONDS = 10


@dataclass
class _Tally:
    seconds: float = 0
    processor: float = 0
    wakes: int = 0
    changes: int = 0


def measure(options: Options, pool: Executor) -> Iterator[str]:
    stretches = plan(options)
    total = _Tally()
    for tally in pool.map(partial(_play, options), range(len(stretches)), stretches):
        total.seconds += tally.seconds
        total.processor += tally.processor
        total.wakes += tally.wakes
        total.changes += tally.changes
        print(f"So far, {_report(total)}", file=sys.stderr, flush=True)
    pieces = [piece for stretch in stretches for piece in stretch]
    distinct = sum(piece.seconds for piece in pieces if not piece.repeated) / 3600
    synthesized = sum(piece.seconds for piece in pieces if piece.voice) / 3600
    yield f"talk: {_report(total)}; {distinct:.2f} hours distinct, {synthesized:.2f} hours synthesized"


def _report(tally: _Tally) -> str:
    hours = tally.seconds / 3600
    return (
        f"in {hours:.2f} hours, false wakes {tally.wakes} ({tally.wakes / hours:.1f} an hour), "
        f"changes to the game {tally.changes}, processor {tally.processor / tally.seconds:.1%} of one core"
    )


def _play(options: Options, number: int, pieces: list[Piece]) -> _Tally:
    sound = perform(pieces, options, options.chance(f"talk {number}"))
    table, tally = Table(options.games[number % len(options.games)]), _Tally()
    # Loading is not listening.
    recognizers(options.recognizer)
    before, woken_until = table.snapshot(), 0.0
    start = time.process_time()
    for heard in table.hear(sound, options.recognizer):
        now, after = table.seconds, table.snapshot()
        # The sentence after a wake phrase that came alone belongs to the same wake.
        tally.wakes += heard.woke and (not heard.text or now > woken_until)
        woken_until = 0 if heard.text else now + _CONTEXT_SECONDS
        tally.changes += after != before
        since = max(0, now - _CONTEXT_SECONDS)
        what = f"{'no change' if after == before else 'changed the game'}; said {_said(pieces, since, now)}"
        clip = sound[round(since * RATE) : round(now * RATE)]
        show_miss(options, f"talk {number} at {now:.1f} s", what, [heard], clip)
        before = after
    tally.seconds, tally.processor = table.seconds, time.process_time() - start
    return tally


def _said(pieces: list[Piece], since: float, until: float) -> str:
    said, start = [], 0.0
    for piece in pieces:
        if start < until and start + piece.seconds - piece.gap > since:
            said.append(f"{piece.source!r} ({piece.voice or 'real'})")
        start += piece.seconds
    return ", ".join(said)
