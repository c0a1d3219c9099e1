"""Measures how well Lantern hears, and keeps its games. docs/benchmarks.md gives the method."""

import argparse
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from bench import (
    commands,
    digits,
    game,
    kills,
    language,
    live,
    live_evening,
    long_game,
    names,
    natural,
    phrasings,
    recall,
    speakers,
    speed,
    talk,
    uncalled,
    wake,
    whole_games,
)
from bench.options import BenchError, Options
from lantern.errors import LanternError
from voice.errors import VoiceError

_MEASURES = {
    "speed": speed.measure,
    "commands": commands.measure,
    "wake": wake.measure,
    "digits": digits.measure,
    "game": game.measure,
    "natural": natural.measure,
    "names": names.measure,
    "speakers": speakers.measure,
    "uncalled": uncalled.measure,
    "talk": talk.measure,
    "phrasings": phrasings.measure,
    "wordings": language.measure_wordings,
    "chat": language.measure_chat,
    "distress": language.measure_distress,
    "understanding": language.measure_time,
    "recall": recall.measure,
    "search": recall.measure_time,
    "latency": live.latency,
    "interruption": live.interruption,
    "whole": whole_games.measure,
    "load": live.load,
    "evening": live_evening.measure,
    "kills": kills.measure,
    "long": long_game.measure,
}


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number above zero")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    # An option that is left out takes its default from Options.
    parser = argparse.ArgumentParser(
        "python -m bench", description=__doc__, argument_default=argparse.SUPPRESS
    )
    add = parser.add_argument
    add("speech", type=Path, metavar="SPEECH_FOLDER", help="the folder of recordings")
    add("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(_MEASURES)}; all by default")
    add("--recognizer", choices=("auto", "vosk", "whisper"))
    add("--games", nargs="+", choices=Options.games, help="the games to measure; all by default")
    add("--workers", type=_count, help=f"processes that measure accuracy; {Options.workers} by default")
    add("--limit", type=_count, help="use only so many recordings or sentences of each set")
    add("--half", choices=("tune", "test"), help="use one fixed half of each set")
    add("--misses", action="store_true", help="print each miss and question")
    add("--keep", type=Path, metavar="FOLDER", help="save the sound of each miss and question")
    add("--no-peers", dest="peers", action="store_false", help="measure Lantern alone")
    add("--peer-every", type=_count, metavar="N", help="the peers and speed take one recording in N")
    add("--snr", type=float, nargs="+", help="the noise levels of commands, in decibels")
    add("--minutes", type=float, help=f"the length of talk; {Options.minutes} by default")
    add("--seed", type=int, help="chooses the noise, the rooms and the gaps")
    add("--no-storyteller", dest="storyteller", action="store_false", help="latency leaves it unused")
    add("--story", action="store_true", help="latency plays through Chapters and Dark Moments")
    add("--idle", type=_count, metavar="SECONDS", help="latency waits so much longer before each command")
    return parser


def main() -> None:
    parser = _parser()
    given = vars(parser.parse_intermixed_args())
    chosen = given.pop("measures", None) or list(_MEASURES)
    if unknown := [name for name in chosen if name not in _MEASURES]:
        parser.error(f"there is no measure called {unknown[0]}; choose from {', '.join(_MEASURES)}")
    given["snr"] = tuple(given.get("snr", Options.snr))
    given["games"] = tuple(given.get("games", Options.games))
    options = Options(**given)
    if options.seed < 0 or options.minutes <= 0:
        parser.error("give a seed of zero or more, and minutes above zero")
    print(f"Recognizer {options.recognizer}, seed {options.seed}, half {options.half or 'both'}", flush=True)
    # Spawned, because a recognizer's threads do not survive a fork.
    pool = ProcessPoolExecutor(options.workers, get_context("spawn"))
    try:
        for name in chosen:
            for line in _MEASURES[name](options, pool):
                print(line, flush=True)
    except (BenchError, BrokenExecutor, LanternError, OSError, VoiceError) as error:
        parser.exit(1, f"{error}\n")
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
