"""The real coffee orders: their labels, their grammar, and each one mixed with noise."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile

from bench.noise import kitchen, mix
from bench.options import Options
from bench.table import recognizers
from engine.command import Command
from grammar.matching import Grammar
from grammar.scope import Scope
from lantern.turns.ear import hear_recording
from lantern.understanding.heard import Heard
from lantern.understanding.understander import Understander
from voice.recording import RATE, Samples, read_whole


@dataclass(frozen=True)
class Order:
    file: str
    slots: dict[str, str]

    def is_right(self, command: Command) -> bool:
        """As in the published benchmark, a command counts when every labelled slot is right."""
        return all(command.slots.get(name) == value.strip() for name, value in self.slots.items())

    def sound(self, options: Options, snr: float) -> Samples:
        speech = read_whole(options.speech / "commands" / self.file)
        return mix(speech, kitchen(options), snr, options.chance(f"{self.file} {snr:g}"))


def orders(options: Options) -> list[Order]:
    labels = json.loads((options.speech / "commands.json").read_text(encoding="utf-8"))
    return options.choose((Order(*label) for label in labels.items()), lambda order: order.file)


@cache
def understander(options: Options) -> Understander:
    return Understander(Grammar.load(options.speech / "commands.yaml").matcher(Scope()))


def hear_order(options: Options, path: Path) -> Heard:
    return hear_recording(recognizers(options.recognizer), lambda: understander(options), None, path)


@contextmanager
def on_disk(sound: Samples) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "order.wav"
        soundfile.write(path, sound, RATE)
        yield path
