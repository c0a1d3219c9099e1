"""Speech recognizers, and the choice between them."""

from pathlib import Path

from models.store import find
from voice.errors import VoiceError
from voice.recognition.ensemble import Recognizers
from voice.recognition.protocol import Recognizer

__all__ = ["Recognizers", "load_recognizers"]

# In order of trust: the first one that is installed verifies.
_MODELS = {"whisper": "whisper-base", "vosk": "vosk-small-en-us"}


def load_recognizers(choice: str = "auto") -> Recognizers:
    """`choice` is "whisper", "vosk", or "auto" for every one that is installed."""
    if choice not in ("auto", *_MODELS):
        raise VoiceError(f"There is no recognizer called {choice!r}; choose auto, vosk or whisper.")
    folders = {name: find(model) for name, model in _MODELS.items() if choice in ("auto", name)}
    loaded = [_load(name, folder) for name, folder in folders.items() if folder]
    if not loaded:
        kind = "speech recognition" if choice == "auto" else choice.title()
        raise VoiceError(f"No {kind} model is installed; run `lantern setup` to fetch it.")
    return Recognizers(*loaded)


def _load(name: str, folder: Path) -> Recognizer:
    # Imported late, so that a library that is not used costs no time and cannot fail.
    try:
        if name == "whisper":
            from voice.recognition.whisper import Whisper

            return Whisper(folder, find("whisper-small"))
        from voice.recognition.vosk import Vosk

        return Vosk(folder)
    except (ImportError, OSError) as error:
        raise VoiceError(
            f"{name.title()} cannot run on this computer ({error}); choose the other with --recognizer."
        ) from error
