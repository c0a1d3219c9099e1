"""Speech as WAV files, for another device to play."""

import io
import threading
from collections.abc import Mapping

import soundfile

from voice.speech.engines import installed_engines
from voice.speech.synthesizer import Synthesizer
from voice.speech.text import pieces


class Recorder:
    """Any thread may use it. Its engine is its own, so the room's speech never waits, and starts at need."""

    def __init__(self) -> None:
        self.voice: str | None = None
        self.speed = 1.0
        self.lexicon: Mapping[str, str] = {}
        self._synthesizer: Synthesizer | None = None
        self._lock = threading.Lock()

    def parts(self, text: str) -> list[str]:
        return list(pieces(text, self.lexicon))

    def wav(self, part: str) -> bytes:
        """Raises VoiceError if no engine works."""
        with self._lock:
            self._synthesizer = self._synthesizer or Synthesizer(installed_engines())
            sound = self._synthesizer.render(part, self.voice, self.speed)
        file = io.BytesIO()
        soundfile.write(file, sound.samples, sound.rate, "PCM_16", format="WAV")
        return file.getvalue()

    def close(self) -> None:
        if self._synthesizer:
            self._synthesizer.close()
