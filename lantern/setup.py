"""`lantern setup`: gets every model that can be had, and says which could not."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from lantern.errors import LanternError
from models import install, store
from models.catalogue import CATALOGUE, DEFAULT_VOICE, Model
from models.errors import ModelError


def run_setup(source: Path | None, report: Callable[[str], None], also: Sequence[str] = ()) -> None:
    """Download the usual models and those named in `also`, or take all that `source` holds.

    With a `source`, the network is not used.
    """
    if source is not None and not source.is_dir():
        raise LanternError(f"{source} is not a folder; name the folder that holds the models.")
    for name in also:
        if name not in CATALOGUE:
            raise LanternError(f"There is no model called {name}; choose from {', '.join(CATALOGUE)}.")
    usual = [name for name, model in CATALOGUE.items() if model.kind != "piper"]
    if find_spec("piper"):
        usual.append(DEFAULT_VOICE)

    for name, model in CATALOGUE.items():
        if source is not None or name in usual or name in also:
            _install(model, source, report)

    ready = [model for model in CATALOGUE.values() if store.find(model.name)]
    if not any(model.is_recognizer for model in ready):
        remedy = "check the connection" if source is None else f"put one in {source}"
        raise LanternError(f"No speech recognizer could be installed; {remedy} and run lantern setup again.")
    report(f"Ready: {', '.join(model.title for model in ready)}.")


def _install(model: Model, source: Path | None, report: Callable[[str], None]) -> None:
    try:
        installed = store.find(model.name)
        if installed and store.is_intact(installed):
            return
        if source is None:
            report(f"Downloading {model.title}: {model.size / 1e6:.0f} megabytes, {model.licence} licence.")
            install.fetch(model, report)
        elif not install.take(model, source):
            return
        report(f"Installed {model.title}.")
    except ModelError as error:
        report(f"Skipped {model.title}, because {error}.")
    except OSError as error:
        report(f"Skipped {model.title}: {error.strerror or error} in {error.filename or store.root()}.")
