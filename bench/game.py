"""Synthesized game commands after the wake phrase, in a room where somebody else is talking."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import cache, partial

import numpy as np

from bench.noise import level, mix, pad, reverberate
from bench.options import Options
from bench.scripts import Case, script
from bench.synthesis import speakers, spoken
from bench.table import WAKE, Table
from bench.trials import Trial, judge, record, summary
from voice.recording import Samples, read_whole

_OTHER_TALKER = 15
_VOICES = 4


def measure(options: Options, pool: Executor) -> Iterator[str]:
    for game in options.games:
        yield from _measure(game, options, pool)


def _measure(game: str, options: Options, pool: Executor) -> Iterator[str]:
    chosen = options.choose(script(game).commands, lambda case: case.say)
    runs = [(voice, case) for case in chosen for voice in speakers(options, case.say, _VOICES)]
    trials = list(pool.map(partial(_try, game, options), *zip(*runs, strict=True)))
    for kind, title in ((True, "with dictation"), (False, "without dictation")):
        if part := [trial for trial, (_, case) in zip(trials, runs, strict=True) if case.is_dictated == kind]:
            yield summary(f"{game}, {title}", part)
    yield summary(f"{game}, synthesized", trials)


def _try(game: str, options: Options, voice: str, case: Case) -> Trial:
    name = f"game {voice} {case.say}"
    sound = at_the_table(f"{WAKE.title()}, {case.say}.", voice, options, options.chance(name))
    heard = list(Table(game).hear(sound, options.recognizer))
    return record(options, name, judge(heard, case.is_right), f"{case.intent} {case.slots}", heard, sound)


def at_the_table(text: str, voice: str, options: Options, chance: np.random.Generator) -> Samples:
    speech = reverberate(read_whole(spoken(text, voice)), chance)
    return mix(pad(speech, 1.5, 1.5), meetings(options), _OTHER_TALKER, chance)


@cache
def meetings(options: Options) -> Samples:
    return np.concatenate([level(read_whole(path)) for path in options.recordings("meeting/*.flac")])
