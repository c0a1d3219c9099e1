"""Whose voice a command is in, at tables of five who have each taught Lantern with two sentences."""

import statistics
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from bench.game import meetings
from bench.noise import kitchen, level, mix, pad, reverberate
from bench.options import BenchError, Options
from bench.scripts import script
from bench.synthesis import speakers, spoken, voices
from bench.table import WAKE, Table
from grammar.audience import Source
from voice.recording import RATE, Samples, read_whole
from voice.speakers import Speech, Voiceprint, could_be, identify, is_installed, warm_up

_TABLE, _TABLES, _ROUNDS = 5, 60, 3
_SNR = 15
# In seconds.
_INTRODUCTION, _SENTENCE, _COMMAND, _ANSWER = 1.5, 4.0, (1.5, 3.0), 0.5
_BEFORE, _AFTER = 0.35, 0.15
_TEACHING = (
    f"{WAKE.title()}, this is Ann.",
    "The old lighthouse keeper walked down to the harbour every morning.",
)
_IN_THE_FIRST_PERSON = (
    "what are my statuses",
    "I take bruised two",
    "I investigate, power one",
    "could you read me my card",
    "I want to sneak round the back, power two",
)
_ANSWERS = ("Yes.", "No.")
# As many as `game` gives each sentence, so that the two share their synthesized speech.
_VOICES_A_SENTENCE = 4
_SYNTHESIZED_COMMANDS, _OUTSIDERS = 12, 60
_FRAME, _SILENT = 320, 10**-2.5


@dataclass(frozen=True)
class _Setting:
    title: str
    real: bool
    taught_in: str
    used_in: str


_SETTINGS = (
    _Setting("real, in a kitchen", True, "kitchen", "kitchen"),
    _Setting("real, taught clean and used in a kitchen", True, "clean", "kitchen"),
    _Setting("real, taught in a kitchen and used over talk", True, "kitchen", "talk"),
    _Setting("synthesized, clean", False, "clean", "clean"),
    _Setting("synthesized, in a kitchen", False, "kitchen", "kitchen"),
)


@dataclass(frozen=True)
class _Player:
    """One way in which a speaker might have taught Lantern, and the other things that they say."""

    introduction: list[Voiceprint]
    sentence: Voiceprint | None
    lessons: list[Voiceprint]
    commands: list[Voiceprint | None]
    answers: list[Voiceprint | None]


_Table = list[tuple[str, _Player]]


def measure(options: Options, pool: Executor) -> Iterator[str]:
    if not is_installed():
        raise BenchError("The model that tells voices apart is missing; run lantern setup.")
    folders = {path.parent.name for path in options.recordings("speakers/*/*.flac")}
    for setting in _SETTINGS:
        names = options.choose(folders, str) if setting.real else voices(options.half)[: options.limit]
        if len(names) < _TABLE:
            raise BenchError(f"A table needs {_TABLE} speakers; raise --limit, or add recordings.")
        players = dict(zip(names, pool.map(partial(_rounds, options, setting), names), strict=True))
        tables = _seat(players, options.chance("tables"))
        yield f"speakers, {setting.title}: {len(names)} voices at {len(tables)} tables"
        yield from _report(tables)
        if setting is _SETTINGS[0]:
            yield from _report_outsiders(options, pool, tables)
            yield _report_time(options, tables[0])


def _seat(players: dict[str, list[_Player]], chance: np.random.Generator) -> list[_Table]:
    return [
        [
            (name, players[name][chance.integers(len(players[name]))])
            for name in map(str, chance.choice(list(players), _TABLE, replace=False))
        ]
        for _ in range(_TABLES)
    ]


def _report(tables: Sequence[_Table]) -> Iterator[str]:
    for kind in ("commands", "answers"):
        named = [
            (name, _name(each, table))
            for table in tables
            for name, player in table
            for each in getattr(player, kind)
        ]
        yield (
            f"  {kind}: named {_share([given is not None for _, given in named])}, "
            f"wrongly {_share([given not in (None, name) for name, given in named])}"
        )
    # Each player in turn is the one who matters, and the rest of the table are the others.
    turns = [(table[seat], table[:seat] + table[seat + 1 :]) for table in tables for seat in range(_TABLE)]
    alone = [_name(each, [own]) is not None for own, _ in turns for each in own[1].commands]
    yield f"  the only one taught: named {_share(alone)}"
    for count in (1, _TABLE - 1):
        mistaken = [
            _name(each, rest[:count]) is not None for (_, own), rest in turns for each in own.commands
        ]
        yield f"  untaught, with {count} taught: given a name {_share(mistaken)}"
    same = [_is_refused(own, own) for (_, own), _ in turns]
    other = [_is_refused(each, own) for (_, own), rest in turns for _, each in rest]
    yield f"  second sentence refused: the player's own {_share(same)}, another's {_share(other)}"


def _report_outsiders(options: Options, pool: Executor, tables: Sequence[_Table]) -> Iterator[str]:
    paths = options.choose(options.recordings("commands/*.flac"), lambda path: path.stem)[:_OUTSIDERS]
    prints = list(pool.map(partial(_outsider, options), paths))
    for count in (1, _TABLE - 1):
        mistaken = [_name(each, table[:count]) is not None for table in tables for each in prints]
        yield f"  coffee orders, with {count} taught: given a name {_share(mistaken)}"


def _report_time(options: Options, table: _Table) -> str:
    """All that is added to the wait, in the game with the most to understand."""
    warm_up()
    game, times = Table("city-of-mist"), []
    session = game.conversation.session
    seats = session.language.seats(session.game)
    session.company.voices.change({seat: own.lessons for seat, (_, own) in zip(seats, table, strict=True)})
    for number, (speech, words) in enumerate(
        product(_recordings(options, table[1][0]), _IN_THE_FIRST_PERSON)
    ):
        longest = np.resize(speech, round(_COMMAND[1] * RATE))
        sound = _heard(longest, "kitchen", options, options.chance(f"time {number}"))
        game.type("where are we")
        heard = replace(game.conversation.read(words, WAKE, Source.ROOM), speech=Speech(sound))
        start = time.perf_counter()
        game.conversation.attributed(heard)
        times.append(1000 * (time.perf_counter() - start))
    slow = np.percentile(times, 95)
    return f"  added to the wait: median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms"


def _name(voiceprint: Voiceprint | None, taught: _Table) -> str | None:
    known = {name: player.lessons for name, player in taught}
    return None if voiceprint is None else identify(voiceprint, known)


def _is_refused(speaker: _Player, introduced: _Player) -> bool:
    return speaker.sentence is not None and not could_be(speaker.sentence, introduced.introduction)


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.1%})"


def _rounds(options: Options, setting: _Setting, name: str) -> list[_Player]:
    chance = options.chance(f"speakers {name}")

    def player(teaching: Sequence[Samples], commands: list[Samples], answers: list[Samples]) -> _Player:
        first, second = (Speech(_heard(each, setting.taught_in, options, chance)) for each in teaching)
        commands = [_first(each, chance.uniform(*_COMMAND)) for each in commands]
        long, short = (
            [Speech(_heard(each, setting.used_in, options, chance)).voiceprint for each in said]
            for said in (commands, answers)
        )
        return _Player(first.lessons, second.voiceprint, first.lessons + second.lessons, long, short)

    if not setting.real:
        parts = (_TEACHING, _commands(options, name), _ANSWERS)
        return [player(*([read_whole(spoken(text, name)) for text in texts] for texts in parts))]
    recordings, rounds = _recordings(options, name), []
    for longer in range(_ROUNDS):
        shorter = longer + _ROUNDS
        teaching = _first(recordings[shorter], _INTRODUCTION), _first(recordings[longer], _SENTENCE)
        rest = [each for number, each in enumerate(recordings) if number not in (longer, shorter)]
        rounds.append(player(teaching, rest, [_first(each, _ANSWER) for each in rest]))
    return rounds


def _commands(options: Options, voice: str) -> list[str]:
    said = [case.say for game in Options.games for case in script(game).commands]
    own = [each for each in said if voice in speakers(options, each, _VOICES_A_SENTENCE)]
    return [f"{WAKE.title()}, {each}." for each in own[:_SYNTHESIZED_COMMANDS]]


def _outsider(options: Options, path: Path) -> Voiceprint | None:
    chance = options.chance(f"speakers {path.stem}")
    speech = _first(_trimmed(path), chance.uniform(*_COMMAND))
    return Speech(_heard(speech, "kitchen", options, chance)).voiceprint


def _recordings(options: Options, name: str) -> list[Samples]:
    """The longest first."""
    paths = options.recordings(f"speakers/{name}/*.flac")
    if len(paths) < 2 * _ROUNDS:
        raise BenchError(f"The speaker {name} has too few recordings; each needs {2 * _ROUNDS}.")
    return sorted(map(_trimmed, paths), key=len, reverse=True)


def _trimmed(path: Path) -> Samples:
    samples = read_whole(path)
    powers = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).var(axis=1)
    loud = np.flatnonzero(powers > _SILENT * powers.max())
    return samples[loud[0] * _FRAME : (loud[-1] + 1) * _FRAME]


def _first(speech: Samples, seconds: float) -> Samples:
    return speech[: round(seconds * RATE)]


def _heard(speech: Samples, place: str, options: Options, chance: np.random.Generator) -> Samples:
    """With as much quiet at its ends as the ear leaves."""
    padded = pad(speech, _BEFORE, _AFTER)
    if place == "clean":
        return level(padded)
    noise = kitchen(options) if place == "kitchen" else meetings(options)
    return mix(reverberate(padded, chance)[: len(padded)], noise, _SNR, chance)
