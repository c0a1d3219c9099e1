"""Reads the tensors of a PyTorch checkpoint from before version 1.6, without PyTorch.

A checkpoint is a pickle, which may name any function to be called. This reader knows only the three
names that tensors need, and answers them with its own code.
"""

import io
import math
import pickle
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.errors import ModelError

_MAGIC = 0x1950A86A20F9469CFC6C
_FLOAT = np.dtype("<f4")


@dataclass(frozen=True)
class _Tensor:
    storage: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def values(self, storages: dict[str, NDArray[np.float32]]) -> NDArray[np.float32]:
        if self.strides != tuple(math.prod(self.shape[axis + 1 :]) for axis in range(len(self.shape))):
            raise ValueError("a tensor is not in row order")
        return storages[self.storage][self.offset :][: math.prod(self.shape)].reshape(self.shape)


class _TensorsOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return None
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, strides, *_: _Tensor(storage, offset, shape, strides)
        raise ModelError(f"its weights name {module}.{name}, which is not a tensor")

    def persistent_load(self, pid: Any) -> Any:
        """The key of a storage, whose numbers follow the pickles."""
        return pid[2]


def read_tensors(checkpoint: bytes, section: str) -> dict[str, NDArray[np.float32]]:
    """The tensors that the checkpoint keeps under the key `section`, by name."""
    file = io.BytesIO(checkpoint)
    try:
        magic, _version, _system, contents, keys = (_TensorsOnly(file).load() for _ in range(5))
        if magic != _MAGIC:
            raise ValueError("the magic number is wrong")
        storages = {key: _read_storage(file) for key in keys}
        return {name: tensor.values(storages) for name, tensor in contents[section].items()}
    except (pickle.UnpicklingError, AttributeError, EOFError, LookupError, TypeError, ValueError) as error:
        raise ModelError("its weights are not a sound PyTorch checkpoint") from error


def _read_storage(file: io.BytesIO) -> NDArray[np.float32]:
    count = int.from_bytes(file.read(8), "little")
    return np.frombuffer(file.read(count * _FLOAT.itemsize), _FLOAT, count)
