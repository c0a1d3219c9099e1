"""The models, the save folder and the settings."""

import os
import shutil
from pathlib import Path

from lantern import settings
from lantern.cli.doctor.findings import Findings
from lantern.folders import saves_folder
from models import store
from models.catalogue import CATALOGUE

# Far more than the longest game takes.
_ROOM = 50_000_000


def check_models(findings: Findings) -> None:
    findings.note(f"Model folder: {store.root()}")
    whole = []
    for name, model in CATALOGUE.items():
        if not store.is_present(name):
            findings.note(f"Not installed: {model.title}, {name}.")
        elif store.is_sound(name):
            whole.append(model.title)
        else:
            findings.problem(model.damage)
    if whole:
        findings.good(f"These models are whole: {', '.join(whole)}.")


def check_saving(findings: Findings) -> None:
    folder = saves_folder().absolute()
    findings.note(f"Save folder: {folder}")
    # The folder is made by the first game, not here.
    nearest = next(place for place in (folder, *folder.parents) if os.path.lexists(place))
    remedy = "set LANTERN_HOME to another folder"
    try:
        _try_writing(nearest)
        free = shutil.disk_usage(nearest).free
    except OSError as error:
        findings.problem(f"Games cannot be saved in {nearest} ({error.strerror}); mend that, or {remedy}.")
    else:
        if free < _ROOM:
            findings.problem(f"The disk for saved games is nearly full; make room, or {remedy}.")
        else:
            findings.good("Games can be saved.")
    for notice in settings.notices():
        findings.problem(notice)


def _try_writing(folder: Path) -> None:
    """Not with tempfile, which on Windows goes on trying new names in a folder that refuses it."""
    trial = folder / f".lantern-trial-{os.getpid()}"
    file = trial.open("xb", buffering=0)
    try:
        with file:
            file.write(bytes(4096))
    finally:
        trial.unlink()
