"""Decode time for a command, beside default faster-whisper base, with nothing else running."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from bench import peer
from bench.options import Options
from bench.orders import hear_order, on_disk, orders
from voice.recording import Samples, read_whole

_SNR = 12


def measure(options: Options, _pool: Executor) -> Iterator[str]:
    sounds = [order.sound(options, _SNR) for order in orders(options)[:: options.peer_every]]
    title = f"speed, median of {len(sounds)} at {_SNR} dB"
    ours = _median(partial(hear_order, options), sounds)
    yield f"{title}: Lantern {ours:.3f} s"
    if options.peers:
        peer.prepare()
        theirs = _median(lambda path: peer.whisper(read_whole(path)), sounds)
        yield f"{title}: default faster-whisper base {theirs:.3f} s; ratio {ours / theirs:.2f}"


def _median(decode: Callable[[Path], object], sounds: Sequence[Samples]) -> float:
    seconds = []
    for sound in [sounds[-1], *sounds]:
        with on_disk(sound) as path:
            start = time.perf_counter()
            decode(path)
            seconds.append(time.perf_counter() - start)
    # The first was the warm-up.
    return statistics.median(seconds[1:])
