"""Turns a model's downloads, or a copy carried from elsewhere, into an installed model."""

import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath

from models import store
from models.catalogue import CATALOGUE, QUICK_GRAPHS, File, Model
from models.download import download
from models.errors import ModelError

Report = Callable[[str], None]


def fetch(model: Model, report: Report) -> Path:
    """Download and install a model, reporting each fifth of the way as a line."""
    done = shown = 0

    def progress(received: int) -> None:
        nonlocal shown
        fifths = min(5, 5 * (done + received) // model.size)
        if fifths > shown:
            shown = fifths
            report(f"{20 * fifths} percent.")

    with store.staging() as scratch:
        raw = scratch / "raw"
        raw.mkdir()
        for file in model.files:
            try:
                download(file, raw / file.name, progress)
            except ModelError as error:
                if file.spare is None:
                    raise
                report(f"Trying the makers' {file.spare.name} for {file.name}, because {error}.")
                download(file.spare, scratch / file.spare.name, lambda _: None)
                _extract(file, scratch / file.spare.name, raw)
            done += file.size
        return _build(model, raw)


def take(model: Model, source: Path) -> Path | None:
    """Install a model from its downloads or its installed folder, anywhere under `source`.

    Returns None if `source` does not hold this model.
    """
    with store.staging() as scratch:
        for manifest in source.rglob(store.MANIFEST):
            if manifest.parent.resolve().name == model.name:
                copy = shutil.copytree(manifest.parent, scratch / "built")
                if not store.is_intact(copy):
                    raise ModelError(f"the copy in {manifest.parent} is damaged")
                return store.publish(model.name, copy)
        largest = max(model.files, key=lambda file: file.size)
        # Two models may give their files the same name.
        others = {file.size for each in CATALOGUE.values() for file in each.files} - {largest.size}
        if all(path.stat().st_size in others for path in source.rglob(largest.name)):
            return None
        raw = scratch / "raw"
        raw.mkdir()
        for file in model.files:
            if file.spare and not any(source.rglob(file.name)) and any(source.rglob(file.spare.name)):
                _extract(file, _locate(file.spare, source), raw)
            else:
                shutil.copyfile(_locate(file, source), raw / file.name)
        return _build(model, raw)


def is_outdated(model: Model) -> bool:
    folder = store.find(model.name)
    return model.is_whisper and folder is not None and not (folder / QUICK_GRAPHS).exists()


def update(model: Model) -> Path:
    """Rebuild an outdated model from its own files."""
    from models.whisper import quicken  # Slow to import, and needed once.

    with store.staging() as scratch:
        quicken(store.root() / model.name, scratch / "built")
        return store.publish(model.name, scratch / "built")


def _locate(file: File, source: Path) -> Path:
    named = [path for path in source.rglob(file.name) if path.is_file()]
    for path in named:
        if store.sha256(path) == file.sha256:
            return path
    raise ModelError(f"{named[0]} has the wrong checksum" if named else f"{file.name} is not in {source}")


def _extract(file: File, archive: Path, folder: Path) -> None:
    """That file alone, and under its own name, whatever paths the archive has."""
    with tarfile.open(archive) as packed:
        for member in packed:
            if PurePosixPath(member.name).name == file.name and (content := packed.extractfile(member)):
                (folder / file.name).write_bytes(content.read())
                if store.sha256(folder / file.name) == file.sha256:
                    return
    raise ModelError(f"{archive.name} does not hold the right {file.name}")


def _build(model: Model, raw: Path) -> Path:
    if model.is_voice or model.kind == "encoder":
        return store.publish(model.name, raw)
    built = raw.with_name("built")
    built.mkdir()
    if model.kind == "vosk":
        return store.publish(model.name, _unpack(raw / model.files[0].name, built))
    from models import resemblyzer, whisper  # Slow to import, and needed once.

    if model.kind == "speakers":
        resemblyzer.convert(raw / model.files[0].name, built)
    else:
        whisper.convert(raw, built)
    return store.publish(model.name, built)


def _unpack(archive: Path, target: Path) -> Path:
    """Unzip, and return the archive's single top folder."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            # Windows paths, because they understand both kinds of slash, and drives.
            paths = [PureWindowsPath(name) for name in zipped.namelist()]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise ModelError(f"{archive.name} holds a path that leaves its folder")
            zipped.extractall(target)
    except (zipfile.BadZipFile, zlib.error):
        raise ModelError(f"{archive.name} is not a sound zip archive") from None
    inside = list(target.iterdir())
    if len(inside) != 1 or not inside[0].is_dir():
        raise ModelError(f"{archive.name} does not hold one model folder")
    return inside[0].rename(target.with_name("unpacked"))
