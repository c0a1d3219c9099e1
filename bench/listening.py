"""Fits the weights of sound, and writes them into their record. docs/hearing.md gives the method."""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from bench import orders
from bench.fitting import Choice, fit
from bench.game import at_the_table
from bench.noise import kitchen, mix, pad, reverberate
from bench.options import Options
from bench.practice import ORDERS, Clip, clips
from bench.synthesis import spoken
from bench.table import Table, recognizers
from grammar.data import read
from lantern.hearing import choice
from lantern.hearing.answers import among, short_answers
from lantern.hearing.hints import hints_for
from lantern.hearing.readings import Reading, effect_of
from lantern.hearing.stages import Stages
from lantern.hearing.wake import find_address, second_address, whole
from lantern.hearing.weights import CALL, RECORD, WORDS
from lantern.understanding.understander import Understander
from voice.detection import FRAME_SECONDS, Cutter, SpeechDetector
from voice.recording import RATE, Samples, read_whole

# How hard each weight is drawn to zero, counted in sounds.
_PULL = 0.5
_MARGIN = 1.5
_SIDES = {"for": 1, "against": -1}

# For each choice: what it is about, and its stage.
Labelled = tuple[tuple[str, str], Choice]


def labelled(options: Options, clip: Clip) -> list[Labelled]:
    return list(_stages(options, clip))


def _stages(options: Options, clip: Clip) -> Iterator[Labelled]:
    """Every stage that the sound could reach, whatever the weights are."""
    if (samples := _utterance(_sound(options, clip))) is None:
        return
    understander, is_right = _truth(options, clip)
    evidence = recognizers("whisper").examine(samples, hints_for(understander.matcher, clip.wake))
    evidence = evidence.foreground() or evidence
    larger = evidence.larger_model()
    assert larger, "run lantern setup"
    if clip.opening:
        for writer in (evidence, larger):
            if text := writer.transcript():
                sentences, intents = short_answers(evidence, text, understander), understander.scope.answers
                found = among(
                    evidence, text, sentences, understander, intents, larger if writer is larger else None
                )
                yield from _words(found, is_right)
        return
    first = find_address(evidence, clip.wake, understander) if clip.wake else whole(evidence)
    if first is None:
        return
    second = partial(second_address, larger, first, clip.wake, understander)
    if clip.wake:
        # What the first model wrote in full is seldom put to the second, so those are left out there.
        for each in (
            [first]
            if clip.called and first.signs.get("written") and first.signs["understood"]
            else [first, second()]
        ):
            yield (CALL, each.stage), ([dict(each.signs)], [clip.called], not clip.called)
    stages = Stages(evidence, first, understander)
    if clip.called and not stages.is_empty:
        yield from _words(written := stages.written(), is_right)
        if not any(signs.get("plain") for signs in written.signs):
            yield from _words(stages.searched(), is_right)
            yield from _words(stages.second(larger, second()), is_right)


def _words(found: choice.Choice, is_right: Callable[[Reading], bool]) -> Iterator[Labelled]:
    if right := list(map(is_right, found.readings)):
        yield (WORDS, found.stage), ([dict(each) for each in found.signs], right, not any(right))


def _truth(options: Options, clip: Clip) -> tuple[Understander, Callable[[Reading], bool]]:
    """A reading is right if it does what the typed words would, and is no bolder about it."""
    if clip.game == ORDERS:
        order = next(each for each in orders.orders(options) if each.file == clip.words)
        return orders.understander(options), lambda reading: order.is_right(reading.match.command)
    table = Table(clip.game)
    for line in clip.opening:
        table.type(line)
    understander = table.conversation.understander
    typed = understander.understand(clip.words)
    effect = effect_of(typed, understander) if typed else None
    return understander, lambda reading: reading.effect == effect and (typed.sure or not reading.match.sure)


def _sound(options: Options, clip: Clip) -> Samples:
    name = clip.source.name if isinstance(clip.source, Path) else clip.source
    chance = options.chance(f"{name} {clip.snr}{clip.stretch or ''}")
    if isinstance(clip.source, Path):
        speech = read_whole(clip.source)
        if clip.stretch:
            speech = speech[slice(*(each * RATE for each in clip.stretch))]
    elif clip.snr is None:
        return at_the_table(*clip.source, options, chance)
    else:
        speech = reverberate(read_whole(spoken(*clip.source)), chance)
    assert clip.snr is not None
    return mix(pad(speech, _MARGIN, _MARGIN), kitchen(options), clip.snr, chance)


def _utterance(sound: Samples) -> Samples | None:
    """All the speech that reaches in between the margins, cut and joined as the ear would."""
    cutter, frames = Cutter(), enumerate(SpeechDetector().frames(sound), 1)
    cut = [*(cutter.push(*frame, count * FRAME_SECONDS) for count, frame in frames), cutter.cut(False)]
    end = len(sound) / RATE - _MARGIN
    parts = [each.samples for each in cut if each and each.end > _MARGIN + 0.2 and each.start < end - 0.2]
    return np.concatenate(parts) if parts else None


def _fit(choices: list[Choice], record: dict[str, dict[str, Any]]) -> dict[str, float]:
    """Signs overlap, so one may come out on the wrong side. The worst such is held at zero, until none is."""
    pulls = dict.fromkeys(record, _PULL)
    while True:
        weights = fit(choices, dict.fromkeys(record, 0.0), pulls)
        lean = {name: weights[name] * _SIDES.get(entry.get("tells", ""), 0) for name, entry in record.items()}
        if lean[worst := min(lean, key=lean.__getitem__)] > -0.005:
            return weights
        pulls[worst] = 1e9


def write_record(found: list[Labelled]) -> None:
    stages: dict[tuple[str, str], list[Choice]] = defaultdict(list)
    for stage, each in found:
        stages[stage].append(each)
    parts = re.split(r"(?m)^(?=\w+:$)", RECORD.read_text(encoding="utf-8"))
    for at, what in enumerate((CALL, WORDS), 1):
        names = read(RECORD)[what]
        columns = {
            stage: _fit(choices, names) for (about, stage), choices in sorted(stages.items()) if about == what
        }
        for name in names:
            row = ", ".join(f"{stage}: {weights[name]:z.2f}" for stage, weights in columns.items())
            parts[at] = re.sub(
                rf"(?ms)(^  {name}:\n.*?weights: )[^\n]+", rf"\g<1>{{{row}}}", parts[at], count=1
            )
    RECORD.write_text("".join(parts), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.listening", description=__doc__)
    parser.add_argument("speech", type=Path, metavar="SPEECH_FOLDER", help="the folder of recordings")
    options = Options(parser.parse_args().speech, half="tune")
    chosen = list(clips(options))
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        write_record([each for found in pool.map(partial(labelled, options), chosen) for each in found])
    print(f"Fitted the weights of sound to {len(chosen):,} sounds.")


if __name__ == "__main__":
    main()
