"""Real coffee orders in kitchen noise, beside PocketSphinx and default faster-whisper base."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

from bench import peer
from bench.options import Options
from bench.orders import Order, hear_order, on_disk, orders, understander
from bench.table import WAKE
from bench.trials import Trial, judge, record, summary
from lantern.understanding.typed import understand

_SPHINX, _WHISPER = "PocketSphinx with a strict grammar", "default faster-whisper base"


def measure(options: Options, pool: Executor) -> Iterator[str]:
    chosen = orders(options)
    levels = []
    for snr in options.snr:
        levels.append(list(pool.map(partial(_lantern, options, snr), chosen)))
        yield summary(f"commands at {snr:g} dB", levels[-1])
    mean = f"mean of {', '.join(f'{snr:g}' for snr in options.snr)} dB"
    if len(levels) > 1:
        yield summary(f"commands, {mean}", (trial for level in levels for trial in level))
    if not options.peers:
        return
    every = options.peer_every
    title = f"commands, one in {every}, {mean}"
    yield summary(f"{title}, Lantern", (trial for level in levels for trial in level[::every]))
    peer.prepare()
    for name in (_SPHINX, _WHISPER):
        runs = [pool.map(partial(_peer, options, name, snr), chosen[::every]) for snr in options.snr]
        yield summary(f"{title}, {name}", (trial for run in runs for trial in run))


def _lantern(options: Options, snr: float, order: Order) -> Trial:
    sound = order.sound(options, snr)
    with on_disk(sound) as path:
        heard = [hear_order(options, path)]
    name = f"commands {snr:g} dB {order.file}"
    return record(options, name, judge(heard, order.is_right), str(order.slots), heard, sound)


def _peer(options: Options, name: str, snr: float, order: Order) -> Trial:
    sound = order.sound(options, snr)
    if name == _SPHINX:
        text = peer.sphinx(sound, options.speech / "commands.yaml")
    else:
        text = peer.whisper(sound, threads=1)
    return Trial(order.file, judge([understand(understander(options), text, WAKE)], order.is_right))
