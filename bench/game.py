"""Synthesized game commands after the wake phrase, in a room where somebody else is talking."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import cache, partial

import numpy as np

from bench.noise import level, mix, pad, reverberate
from bench.options import Options
from bench.scripts import Case, script
from bench.synthesis import spoken, voices
from bench.table import WAKE, Table
from bench.trials import Trial, judge, record, summary
from voice.recording import Samples, read_whole

_OTHER_TALKER = 15


def measure(options: Options, pool: Executor) -> Iterator[str]:
    for game in options.games:
        yield from _measure(game, options, pool)


def _measure(game: str, options: Options, pool: Executor) -> Iterator[str]:
    # The halves part the sentences, not the voices, so that the second half holds unseen wordings.
    chosen = options.choose(script(game).commands, lambda case: case.say)
    runs = {voice: pool.map(partial(_try, game, options, voice), chosen) for voice in voices()}
    trials: list[Trial] = []
    for voice, run in runs.items():
        trials += run
        yield summary(f"{game}, synthesized voice {voice}", trials[-len(chosen) :])
    dictated = [case.is_dictated for case in chosen] * len(runs)
    for kind, title in ((True, "with dictation"), (False, "without dictation")):
        if part := [trial for trial, each in zip(trials, dictated, strict=True) if each == kind]:
            yield summary(f"{game}, {title}", part)
    yield summary(f"{game}, {len(runs)} synthesized voices", trials)


def _try(game: str, options: Options, voice: str, case: Case) -> Trial:
    name = f"game {voice} {case.say}"
    chance = options.chance(name)
    speech = reverberate(read_whole(spoken(f"{WAKE.title()}, {case.say}.", voice)), chance)
    sound = mix(pad(speech, 1.5, 1.5), _meetings(options), _OTHER_TALKER, chance)
    heard = list(Table(game).hear(sound, options.recognizer))
    return record(options, name, judge(heard, case.is_right), f"{case.intent} {case.slots}", heard, sound)


@cache
def _meetings(options: Options) -> Samples:
    return np.concatenate([level(read_whole(path)) for path in options.recordings("meeting/*.flac")])
