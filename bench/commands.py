"""Command accuracy and decode time on real speech in noise, beside default faster-whisper base.

Run as `python -m bench.commands SPEECH_FOLDER`. See docs/benchmarks.md.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from bench.noise import mix
from bench.peer import load_peer
from grammar.matching import Grammar, Matcher
from grammar.scope import Scope
from lantern.hearing.ear import hear_recording
from lantern.hearing.heard import Heard
from voice.errors import VoiceError
from voice.recognition import load_recognizers
from voice.recording import RATE, read_whole


@dataclass(frozen=True)
class Result:
    right: bool
    heard: Heard
    seconds: float


def measure(hear: Callable[[Path], Heard], path: Path, slots: dict[str, str]) -> Result:
    start = time.perf_counter()
    heard = hear(path)
    seconds = time.perf_counter() - start
    found = heard.command.slots if heard.command else {}
    # As in the published benchmark, a command counts when every labelled slot is right.
    return Result(all(found.get(name) == value.strip() for name, value in slots.items()), heard, seconds)


def summary(name: str, results: list[Result]) -> str:
    counts = {
        "right": sum(result.right for result in results),
        "right with no question": sum(result.right and result.heard.sure for result in results),
        "wrong with no question": sum(not result.right and result.heard.sure for result in results),
    }
    rates = [f"{count} {label} ({count / len(results):.1%})" for label, count in counts.items()]
    return f"{name}: of {len(results)}, {', '.join(rates)}; median {_median(results):.2f} s"


def _median(results: list[Result]) -> float:
    return statistics.median(result.seconds for result in results)


def _typed(text: str, matcher: Matcher) -> Heard:
    match = matcher.understand(text)
    return Heard(text, match.command, match.sure) if match else Heard(text, None, False)


def run(options: argparse.Namespace, scratch: Path) -> None:
    labels = json.loads((options.speech / "commands.json").read_text(encoding="utf-8"))
    noise = read_whole(options.speech / "kitchen-noise.flac")
    matcher = Grammar.load(options.speech / "commands.yaml").matcher(Scope())
    recognizers = load_recognizers(options.recognizer)
    peer = load_peer(scratch) if options.peer_every else None
    chance = np.random.default_rng(options.seed)
    path = scratch / "mixed.wav"
    ours: list[Result] = []
    pairs: list[tuple[Result, Result]] = []

    def hear(file: Path) -> Heard:
        return hear_recording(recognizers, lambda: matcher, None, file)

    for number, name in enumerate(sorted(labels)[: options.limit]):
        speech = read_whole(options.speech / "commands" / name)
        soundfile.write(path, mix(speech, noise, options.snr, chance), RATE)
        result = measure(hear, path, labels[name])
        ours.append(result)
        if options.misses and not result.right:
            print(f"{name}: heard {result.heard.text!r} for {labels[name]}", flush=True)
        if peer and number % options.peer_every == 0:
            pairs.append((result, measure(lambda file: _typed(peer(file), matcher), path, labels[name])))
    print(f"Kitchen noise at {options.snr:g} dB, seed {options.seed}")
    print(summary(f"Lantern with {recognizers.description}", ours))
    if pairs:
        same, theirs = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        print(summary(f"Lantern on one recording in {options.peer_every}", same))
        print(summary("Default faster-whisper base on the same", theirs))
        print(f"Lantern takes {_median(same) / _median(theirs):.2f} of the peer's time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder of recordings")
    parser.add_argument("--snr", type=float, default=12, help="speech over noise, in decibels")
    parser.add_argument("--limit", type=int, help="use only the first recordings")
    parser.add_argument("--recognizer", choices=("auto", "vosk", "whisper"), default="auto")
    parser.add_argument(
        "--peer-every", type=int, default=10, help="run the peer on one in this many; 0 for none"
    )
    parser.add_argument("--seed", type=int, default=0, help="chooses the stretches of noise")
    parser.add_argument("--misses", action="store_true", help="print each miss")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            run(options, Path(scratch))
        except (OSError, VoiceError) as error:
            parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
