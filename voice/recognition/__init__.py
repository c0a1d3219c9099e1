"""Speech recognizers, and the choice between them."""

from collections import deque

from models.catalogue import CATALOGUE
from models.store import find, is_cut_short, is_present
from voice.errors import VoiceError
from voice.recognition.ensemble import Recognizers
from voice.recognition.protocol import Recognizer

__all__ = ["Recognizers", "load_recognizers"]

# In order of trust: the first one that is installed verifies.
_MODELS = {"whisper": "whisper-base", "vosk": "vosk-small-en-us"}
_LARGER = "whisper-small"


def load_recognizers(choice: str = "auto") -> Recognizers:
    """`choice` is "whisper", "vosk", or "auto" for every one that works."""
    if choice not in ("auto", *_MODELS):
        raise VoiceError(f"There is no recognizer called {choice!r}; choose auto, vosk or whisper.")
    faults: deque[str] = deque()
    loaded = []
    for name, model in _MODELS.items():
        if choice in ("auto", name) and is_present(model):
            try:
                loaded.append(_load(name, faults))
            except VoiceError as error:
                faults.append(str(error))
    if not loaded:
        kind = "speech recognition" if choice == "auto" else choice.title()
        raise VoiceError(
            faults[0] if faults else f"No {kind} model is installed; run lantern setup to fetch it."
        )
    recognizers = Recognizers(*loaded)
    recognizers.faults = faults
    return recognizers


def _load(name: str, faults: deque[str]) -> Recognizer:
    folder = find(_MODELS[name])
    if folder is None:
        raise VoiceError(CATALOGUE[_MODELS[name]].damage)
    # Imported late, so that a library that is not used costs no time and cannot fail.
    try:
        if name == "whisper":
            from voice.recognition.whisper import Whisper

            damage = CATALOGUE[_LARGER].damage
            whisper = Whisper(folder, find(_LARGER), lambda: faults.append(damage))
            if is_cut_short(_LARGER):
                faults.append(damage)
            return whisper
        from voice.recognition.vosk import Vosk

        return Vosk(folder)
    except (ImportError, OSError) as error:
        raise VoiceError(
            f"{name.title()} cannot run on this computer ({error}); choose the other with --recognizer."
        ) from error
