"""Real wake phrases in kitchen noise. Each folder is named for its phrase."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from bench.noise import kitchen, mix, pad
from bench.options import Options
from bench.table import Table
from bench.trials import Trial, Verdict, record, share
from voice.recording import read_whole

_SNR = 10


def measure(options: Options, pool: Executor) -> Iterator[str]:
    paths = options.choose(options.recordings("wake/*/*.flac"), _name)
    trials = list(pool.map(partial(_try, options), paths))
    for phrase in sorted({_phrase(path) for path in paths}):
        own = [trial for path, trial in zip(paths, trials, strict=True) if _phrase(path) == phrase]
        yield f'wake, "{phrase}": of {len(own)}, missed {share(own, Verdict.IGNORED)}'
    yield f"wake at {_SNR} dB: of {len(trials)}, missed {share(trials, Verdict.IGNORED)}"


def _try(options: Options, path: Path) -> Trial:
    name, phrase = _name(path), _phrase(path)
    sound = mix(pad(read_whole(path), 0.5, 1), kitchen(options), _SNR, options.chance(name))
    heard = list(Table().hear(sound, options.recognizer, phrase))
    verdict = Verdict.RIGHT if any(each.woke for each in heard) else Verdict.IGNORED
    return record(options, name, verdict, repr(phrase), heard, sound)


def _name(path: Path) -> str:
    return f"wake {path.parent.name} {path.stem}"


def _phrase(path: Path) -> str:
    return path.parent.name.replace("-", " ")
