"""Arrays that are kept on disk."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# NumPy reads the header with `ast`, which in some Pythons fails if two threads are in it at once.
_ONE_AT_A_TIME = threading.Lock()


def mapped(path: Path) -> NDArray[Any]:
    """Mapped and not read, so that only what is used takes memory."""
    with _ONE_AT_A_TIME:
        return np.asarray(np.load(path, mmap_mode="r"))
