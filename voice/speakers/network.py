"""Resemblyzer's voice encoder on ONNX Runtime."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models import store
from models.catalogue import SPEAKERS
from voice.recording import Samples

Voiceprint = NDArray[np.float32]
BANDS = 40

_loading = threading.Lock()


def is_installed() -> bool:
    return store.find(SPEAKERS) is not None


def warm_up() -> None:
    """Load the network now, so that the first command does not wait for it."""
    _session()


def encode(mel: Samples) -> Samples | None:
    """For each frame of `mel`, the voice heard up to there. None if the model is missing or damaged."""
    if (session := _session()) is None:
        return None
    return np.asarray(session.run(None, {"mel": np.ascontiguousarray(mel[:, None], np.float32)})[0][:, 0])


def _session() -> Any:
    with _loading:
        return _load(store.root() / SPEAKERS)


@cache
def _load(folder: Path) -> Any:
    try:
        import onnxruntime  # Slow to import, and a typed game does without it.

        if not store.is_intact(folder):
            return None
        options = onnxruntime.SessionOptions()
        # The recognizer needs the other cores.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 4
        return onnxruntime.InferenceSession(folder / "encoder.onnx", options, ["CPUExecutionProvider"])
    except Exception:  # ONNX Runtime's errors have no narrower base.
        return None
