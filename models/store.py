"""The folder of installed models. A model is there whole, with its manifest, or not at all."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import platformdirs

MANIFEST = "lantern-manifest.json"
_STAGING = ".partial-"
_ABANDONED_SECONDS = 24 * 3600


class Entry(msgspec.Struct):
    size: int
    sha256: str


def root() -> Path:
    chosen = os.environ.get("LANTERN_MODELS")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_cache_path("lantern", appauthor=False) / "models"


def find(name: str) -> Path | None:
    """The model's folder, unless it is missing or a file has been cut short.

    A truncated model can crash the library that loads it, so it counts as missing.
    """
    folder = root() / name
    manifest = _read_manifest(folder)
    try:
        whole = all((folder / path).stat().st_size == entry.size for path, entry in manifest.items())
    except OSError:
        return None
    return folder if manifest and whole else None


def is_present(name: str) -> bool:
    """Whether the model has been installed, whatever has become of it since."""
    return os.path.lexists(root() / name)


def is_cut_short(name: str) -> bool:
    return is_present(name) and find(name) is None


def is_sound(name: str) -> bool:
    """Whether the model is installed and intact. This reads all of it."""
    try:
        return is_intact(root() / name)
    except OSError:
        return False


def is_intact(folder: Path) -> bool:
    """Whether an installed model's files are, byte for byte, the ones in its manifest."""
    manifest = _read_manifest(folder)
    return bool(manifest) and manifest == _describe(folder, only=manifest)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def staging() -> Iterator[Path]:
    """A scratch folder on the store's own disk, so that `publish` is a rename."""
    root().mkdir(parents=True, exist_ok=True)
    for leftover in root().glob(f"{_STAGING}*"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(leftover)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=root(), ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def publish(name: str, built: Path) -> Path:
    """Move a finished model from inside a staging folder into the store."""
    (built / MANIFEST).write_bytes(msgspec.json.encode(_describe(built)))
    target = root() / name
    if target.exists():
        target.rename(built.with_name("replaced"))
    return built.rename(target)


def _describe(folder: Path, only: dict[str, Entry] | None = None) -> dict[str, Entry]:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: Entry(path.stat().st_size, sha256(path))
        for name, path in sorted(files.items())
        if name != MANIFEST and (only is None or name in only)
    }


def _read_manifest(folder: Path) -> dict[str, Entry]:
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=dict[str, Entry])
    except (OSError, ValueError, msgspec.DecodeError):
        return {}
