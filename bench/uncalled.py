"""What counts with no wake phrase just after a reply: follow-ups must, and scraps of real talk must not."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

from bench.game import meetings
from bench.noise import kitchen, level, mix, pad, reverberate
from bench.options import Options
from bench.synthesis import spoken, voices
from bench.table import Table, acts
from bench.trials import Trial, judge, record, show_miss, summary
from lantern.understanding.heard import Heard
from voice.recording import RATE, Samples, read_whole

_FOLLOW_UPS = {"More.": "more", "Repeat.": "repeat", "Undo.": "undo", "Say that again.": "repeat"}
_SCRAPS, _SNR = 300, 20
_SCRAP_SECONDS = 0.25, 0.9


def measure(options: Options, pool: Executor) -> Iterator[str]:
    said = [(text, voice) for text in _FOLLOW_UPS for voice in voices(options.half)][: options.limit]
    yield summary("uncalled follow-ups, synthesized", pool.map(partial(_follow_up, options), said))
    scraps = options.choose(range(_SCRAPS), str)
    acted = sum(pool.map(partial(_scrap, options), scraps))
    yield f"uncalled scraps of real talk: of {len(scraps)}, taken for a follow-up {acted}"


def _follow_up(options: Options, said: tuple[str, str]) -> Trial:
    name = f"uncalled {' by '.join(said)}"
    heard, sound = _after_a_reply(options, name, reverberate(read_whole(spoken(*said)), options.chance(name)))
    verdict = judge(heard, lambda command: command.intent == _FOLLOW_UPS[said[0]])
    return record(options, name, verdict, said[0], heard, sound)


def _scrap(options: Options, number: int) -> bool:
    name, talk = f"uncalled scrap {number}", meetings(options)
    chance = options.chance(name)
    start = chance.integers(len(talk) - RATE)
    heard, sound = _after_a_reply(
        options, name, level(talk[start : start + round(chance.uniform(*_SCRAP_SECONDS) * RATE)])
    )
    if acted := any(map(acts, heard)):
        show_miss(options, name, "acted", heard, sound)
    return acted


def _after_a_reply(options: Options, name: str, speech: Samples) -> tuple[list[Heard], Samples]:
    table = Table()
    table.type("raise unease")
    sound = mix(pad(speech, 0.7, 1.5), kitchen(options), _SNR, options.chance(name))
    return list(table.hear(sound, options.recognizer, replied=True)), sound
