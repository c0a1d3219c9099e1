"""Hours of talk that is not addressed to Lantern, put together from sentences and recordings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
import soundfile
import soxr

from bench.noise import kitchen, level, mix, pad, reverberate
from bench.options import Options
from bench.synthesis import speakers, spoken
from voice.recording import RATE, Samples, read_whole

# A stretch is one worker's task, with one game and one level of noise.
_STRETCH_SECONDS = 180
# The orders are long and unlike any command, so each pass takes only one in so many.
_ORDERS_EVERY = 4
_VOICES = 2


@dataclass(frozen=True)
class Piece:
    # The sentence, or the recording's name.
    source: str
    # None for real speech.
    voice: str | None
    path: Path
    repeated: bool
    speed: float
    gap: float
    seconds: float


def plan(options: Options) -> list[list[Piece]]:
    stretches: list[list[Piece]] = []
    seconds = 0.0
    for piece in _pieces(options):
        if seconds >= len(stretches) * _STRETCH_SECONDS:
            stretches.append([])
        stretches[-1].append(piece)
        seconds += piece.seconds
        if seconds >= options.minutes * 60:
            break
    return stretches


def perform(pieces: list[Piece], options: Options, chance: np.random.Generator) -> Samples:
    parts = []
    for piece in pieces:
        samples = soxr.resample(read_whole(piece.path), RATE * piece.speed, RATE)
        if piece.voice or piece.repeated:
            samples = reverberate(samples, chance)
        parts.append(pad(level(samples), 0, piece.gap)[: round(piece.seconds * RATE)])
    return mix(np.concatenate(parts), kitchen(options), chance.uniform(15, 35), chance)


def _pieces(options: Options) -> Iterator[Piece]:
    seen = set()
    chance = options.chance("talk")
    for source, voice, path in _passes(options):
        repeated = source in seen
        seen.add(source)
        speed = chance.uniform(0.9, 1.1) if repeated else 1.0
        gap = chance.uniform(0.3, 2)
        yield Piece(source, voice, path, repeated, speed, gap, soundfile.info(path).duration / speed + gap)


def _passes(options: Options) -> Iterator[tuple[str, str | None, Path]]:
    """Without end, unless there is a limit: then one pass."""
    said = sentences(options)
    meetings = options.choose(options.recordings("meeting/*.flac"), lambda path: path.name)
    orders = options.choose(options.recordings("commands/*.flac"), lambda path: path.name)
    for number in range(1) if options.limit else count():
        for sentence in said:
            voice = speakers(options, sentence, _VOICES)[number % _VOICES]
            yield sentence, voice, spoken(sentence, voice)
        for path in (*meetings, *orders[number % _ORDERS_EVERY :: _ORDERS_EVERY]):
            yield f"{path.parent.name}/{path.name}", None, path


def sentences(options: Options) -> list[str]:
    """Near misses of the wake phrase first, so that a short run tests them."""
    files = (Path(__file__).with_name("near_misses.txt"), options.speech / ".." / "cases" / "table-talk.txt")
    lines = [line for file in files if file.exists() for line in file.read_text("utf-8").splitlines()]
    chosen = [line for line in lines if line.strip() and options.in_half(line)]
    return sorted(chosen, key=lambda line: not re.search(r"\bhey\b|lantern", line, re.I))[: options.limit]
