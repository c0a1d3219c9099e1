"""Renders text with the best engine that works."""

import atexit
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from voice.errors import VoiceError
from voice.sounds import SOUND_RATE, Sound, silence
from voice.speech.engines import Engine, installed_engines
from voice.speech.text import pieces
from voice.speech.worker import EngineError, EngineHung

SENTENCE_GAP = 0.25
# Leaves room to double the volume.
_PEAK = 0.5
_NO_ENGINE = "No speech engine works, so Lantern cannot speak; install espeak-ng or the piper extra."


class Synthesizer:
    """A voice that is unknown, or whose engine has failed, stands for the best one left."""

    def __init__(self, engines: Sequence[Engine], warn: Callable[[str], None] = lambda _: None) -> None:
        self._engines = engines
        self.warn = warn
        self._failed: set[Engine] = set()
        self._closed = False

    def voices(self) -> list[str]:
        return [name for _, name in self._working()]

    def resolve(self, voice: str | None) -> str | None:
        """The voice that would speak if this one were asked for."""
        choice = self._choose(voice)
        return choice[1] if choice else None

    def load(self, voice: str | None) -> None:
        if choice := self._choose(voice):
            choice[0].load(choice[1])

    def render(self, piece: str, voice: str | None, speed: float) -> Sound:
        """Raises VoiceError when no engine is left."""
        while not self._closed and (choice := self._choose(voice)):
            engine, name = choice
            # A process that died is worth one more try; one that hung has cost enough silence.
            for _ in range(2):
                try:
                    return _render(engine, piece, name, speed)
                except Exception as error:  # Whatever it is, another engine may do better.
                    engine.close()
                    if self._closed or isinstance(error, EngineHung):
                        break
            self._failed.add(engine)
            if not self._closed and (other := self.resolve(voice)):
                self.warn(f"{engine.title} stopped working, so Lantern goes on with the voice {other}.")
        raise VoiceError(_NO_ENGINE)

    def close(self) -> None:
        self._closed = True
        for engine in self._engines:
            engine.close()

    def _working(self) -> Iterator[tuple[Engine, str]]:
        # Lazy, because listing the system's voices starts a process.
        return (
            (engine, name) for engine in self._engines if engine not in self._failed for name in engine.voices
        )

    def _choose(self, voice: str | None) -> tuple[Engine, str] | None:
        named = (choice for choice in self._working() if not voice or choice[1].lower() == voice.lower())
        return next(named, None) or next(self._working(), None)


def _render(engine: Engine, piece: str, voice: str, speed: float) -> Sound:
    with tempfile.TemporaryDirectory(prefix="lantern-", ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "speech.wav"
        engine.save(piece, voice, speed, path)
        frames, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return levelled(Sound(frames.mean(axis=1), rate), piece, speed)


def levelled(sound: Sound, piece: str, speed: float) -> Sound:
    """Every engine's sound at one loudness, with no silence at its ends. Raises EngineError for no speech."""
    samples, rate = sound
    peak = float(np.abs(samples).max(initial=0))
    # Nobody says a letter in a hundredth of a second. Other scripts may rightly give silence.
    letters = sum(char.isascii() and char.isalpha() for char in piece)
    if not np.isfinite(peak) or (letters and (not peak or len(samples) / rate < 0.01 * letters / speed)):
        raise EngineError
    if not peak:
        return silence(0.1)
    loud = np.flatnonzero(np.abs(samples) > 0.005 * peak)
    margin = rate // 50
    return Sound(samples[max(0, loud[0] - margin) : loud[-1] + margin] * (_PEAK / peak), rate)


def render(text: str, voice: str | None = None, lexicon: Mapping[str, str] | None = None) -> Sound:
    """Speech as (samples, rate), with no device. Raises VoiceError if no engine works."""
    parts = [silence(0)]
    for piece in pieces(text, lexicon or {}):
        parts += [_shared().render(piece, voice, 1.0).at(SOUND_RATE), silence(SENTENCE_GAP)]
    return Sound(np.concatenate([part.samples for part in parts]), SOUND_RATE)


@cache
def _shared() -> Synthesizer:
    synthesizer = Synthesizer(installed_engines())
    atexit.register(synthesizer.close)
    return synthesizer
