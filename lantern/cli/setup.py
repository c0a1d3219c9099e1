"""`lantern setup`: gets every model that can be had, and says which could not."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from lantern.errors import LanternError
from lantern.games import GAMES
from models import install, store
from models.catalogue import CATALOGUE, DEFAULT_VOICE, ENCODER, LARGER, WHISPER, Model
from models.errors import ModelError
from voice.recognition import pace
from voice.recognition.pace import Pace

Report = Callable[[str], None]
_SLOWNESS = {
    Pace.SLOW: "This computer is too slow for the larger Whisper, so Lantern does without it, and asks more.",
    Pace.TOO_SLOW: "This computer is too slow for Whisper to keep up with a table. "
    "Play with --recognizer vosk, or type with --text.",
}


def run_setup(
    source: Path | None, report: Report, also: Sequence[str] = (), complain: Report | None = None
) -> None:
    """Download the usual models and those named in `also`, or take all that `source` holds.

    With a `source`, the network is not used. Whatever goes wrong is told to `complain`.
    """
    if source is not None and not source.is_dir():
        raise LanternError(f"{source} is not a folder; name the folder that holds the models.")
    for name in also:
        if name not in CATALOGUE:
            raise LanternError(f"There is no model called {name}; choose from {', '.join(CATALOGUE)}.")
    usual = [name for name, model in CATALOGUE.items() if not model.is_voice]
    if find_spec("piper"):
        usual.append(DEFAULT_VOICE)

    complain = complain or report
    # A voice that was once asked for is mended without being asked for again.
    wanted = [
        model
        for name, model in CATALOGUE.items()
        if source is not None or name in usual or name in also or store.is_present(name)
    ]
    ready, speed = [], Pace.QUICK
    for model in list(wanted):
        if model.name == LARGER and speed is not Pace.QUICK and LARGER not in also:
            wanted.remove(model)
        elif _install(model, source, report, complain):
            ready.append(model)
            _update(model, report, complain)
            speed = _time(complain) if model.name == WHISPER else speed
    if ENCODER in ready:
        _learn(report)
    if not any(model.is_recognizer for model in ready):
        remedy = "check the connection" if source is None else f"put one in {source}"
        raise LanternError(f"No speech recognizer could be installed; {remedy} and run lantern setup again.")
    if source is None and len(ready) < len(wanted):
        complain("Lantern can play without what was skipped; run lantern setup later to try again.")
    report(f"Ready: {', '.join(model.title for model in ready)}.")


def _update(model: Model, report: Report, complain: Report) -> None:
    if install.is_outdated(model):
        report(f"Rebuilding {model.title} to run twice as fast. This needs no download.")
        try:
            install.update(model)
        except OSError as error:
            complain(f"Left {model.title} as it was: {error.strerror or error}.")


def _time(complain: Report) -> Pace:
    try:
        speed = pace.record(pace.measure(store.root() / WHISPER))
    except (ImportError, OSError) as error:
        complain(f"I could not time this computer ({error}).")
        return Pace.QUICK
    if speed is not Pace.QUICK:
        complain(f"{_SLOWNESS[speed]} If it was only busy, run lantern setup again.")
    return speed


def _learn(report: Report) -> None:
    """Now, so that no table has to wait for it."""
    for language in GAMES.values():
        if not language.teaching.is_ready:
            report(f"Learning the everyday wordings of {language.title}. This takes about a minute.")
            language.teaching.load()


def _install(model: Model, source: Path | None, report: Report, complain: Report) -> bool:
    """Whether the model is ready afterwards."""
    if store.is_sound(model.name):
        return True
    if damaged := store.is_present(model.name):
        report(f"Found {model.title} damaged.")
    try:
        if source is None:
            report(f"Downloading {model.title}: {model.size / 1e6:.0f} megabytes, {model.licence} licence.")
            install.fetch(model, report)
        elif not install.take(model, source):
            if damaged:
                raise ModelError(f"{source} has no copy to mend it with")
            return False
    except ModelError as error:
        complain(f"Skipped {model.title}, because {error}.")
    except OSError as error:
        complain(f"Skipped {model.title}: {error.strerror or error} in {error.filename or store.root()}.")
    else:
        report(f"Installed {model.title}.")
        return True
    return False
