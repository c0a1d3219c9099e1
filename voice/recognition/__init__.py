"""Speech recognizers, and the choice between them."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from models.catalogue import CATALOGUE, LARGER, WHISPER
from models.store import find, is_cut_short, is_present
from voice.errors import VoiceError
from voice.recognition import pace
from voice.recognition.ensemble import Recognizers
from voice.recognition.protocol import Recognizer

if TYPE_CHECKING:
    from voice.recognition.vosk import Vosk

__all__ = ["Recognizers", "load_recognizers"]

_MODELS = {"whisper": WHISPER, "vosk": "vosk-small-en-us"}
_Loaded = TypeVar("_Loaded")


def load_recognizers(choice: str = "auto") -> Recognizers:
    """`choice` is "whisper", "vosk", or "auto" for every one that works."""
    if choice not in ("auto", *_MODELS):
        raise VoiceError(f"There is no recognizer called {choice!r}; choose auto, vosk or whisper.")
    faults: deque[str] = deque()
    whisper = _load("whisper", _whisper, faults) if choice != "vosk" else None
    vosk = _load("vosk", _vosk, faults) if choice != "whisper" else None
    if not (hearer := whisper or vosk):
        kind = "speech recognition" if choice == "auto" else choice.title()
        raise VoiceError(
            faults[0] if faults else f"No {kind} model is installed; run lantern setup to fetch it."
        )
    recognizers = Recognizers(hearer, vosk if whisper else None)
    recognizers.faults = faults
    return recognizers


def _load(name: str, load: Callable[[Path, deque[str]], _Loaded], faults: deque[str]) -> _Loaded | None:
    if not is_present(model := _MODELS[name]):
        return None
    try:
        if folder := find(model):
            return load(folder, faults)
        faults.append(CATALOGUE[model].damage)
    except VoiceError as error:
        faults.append(str(error))
    except (ImportError, OSError) as error:
        faults.append(
            f"{name.title()} cannot run on this computer ({error}); choose the other with --recognizer."
        )
    return None


# Each is imported late, so that a library that is not used costs no time and cannot fail.
def _whisper(folder: Path, faults: deque[str]) -> Recognizer:
    from voice.recognition.whisper import Whisper

    damage, larger = CATALOGUE[LARGER].damage, find(LARGER) if pace.recorded() is pace.Pace.QUICK else None
    whisper = Whisper(folder, larger, lambda: faults.append(damage))
    if is_cut_short(LARGER):
        faults.append(damage)
    return whisper


def _vosk(folder: Path, _: deque[str]) -> "Vosk":
    from voice.recognition.vosk import Vosk

    return Vosk(folder)
