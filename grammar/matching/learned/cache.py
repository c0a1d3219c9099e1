"""Fitting takes a while, so the result is kept beside the models, under a hash of all that went into it."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

from grammar import english
from grammar.matching import traits
from grammar.matching.learned import examples, fitting
from grammar.matching.learned.encoder import Encoder
from grammar.matching.learned.fitting import Fitted, Index
from grammar.matching.learned.linear import Linear
from models import store
from models.arrays import mapped

_MODELS = ("labels", "extras", "spans", "slots")
_ARRAYS = ("keys", "weights", "dense")
_CODE = (
    *Path(__file__).parent.glob("*.py"),
    *Path(english.__file__).parent.glob("*.py"),
    Path(traits.__file__),
)


def kept(name: str, paths: Sequence[Path], listed: Mapping[str, Sequence[str]]) -> Path | None:
    folder = store.find(name)
    return folder if folder and (folder / _digest(paths, listed)).exists() else None


def fitted(name: str, paths: Sequence[Path], listed: Mapping[str, Sequence[str]], encoder: Encoder) -> Fitted:
    if folder := kept(name, paths, listed):
        with suppress(OSError, ValueError):
            return _load(folder)
    made = fitting.fit(examples.prepared(list(examples.read(paths)), listed), encoder)
    # Where it cannot be kept, it still serves for this evening.
    with suppress(OSError), store.staging() as scratch:
        (built := scratch / "built").mkdir()
        (built / _digest(paths, listed)).touch()
        _save(made, built)
        return _load(store.publish(name, built))
    return made


def _digest(paths: Sequence[Path], listed: Mapping[str, Sequence[str]]) -> str:
    digest = hashlib.sha256(repr(listed).encode())
    for path in (*paths, *sorted(_CODE)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _save(made: Fitted, folder: Path) -> None:
    (folder / "index.json").write_bytes(msgspec.json.encode(made.index))
    np.save(folder / "vectors.npy", made.vectors)
    for model in _MODELS:
        for array in _ARRAYS:
            np.save(folder / f"{model}-{array}.npy", getattr(getattr(made, model), array))


def _load(folder: Path) -> Fitted:
    labels, extras, spans, slots = (
        Linear(*(mapped(folder / f"{model}-{array}.npy") for array in _ARRAYS)) for model in _MODELS
    )
    index = msgspec.json.decode((folder / "index.json").read_bytes(), type=Index)
    return Fitted(index, labels, extras, spans, slots, mapped(folder / "vectors.npy"))
