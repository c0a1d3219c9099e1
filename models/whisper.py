"""Converts Whisper's published weights to the files that Lantern runs, with no PyTorch."""

import json
import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models import whisper_graphs

FILES = ("config.json", "generation_config.json", "model.safetensors", "tokenizer.json")

_TYPES = {"F32": "<f4", "F16": "<f2"}


def convert(source: Path, target: Path) -> None:
    """Write to the folder `target` the model whose `FILES` are in the folder `source`."""
    weights = read_safetensors(source / "model.safetensors")
    target.mkdir(parents=True, exist_ok=True)
    for build in (whisper_graphs.encoder, whisper_graphs.decoder):
        (target / f"{build.__name__}.onnx").write_bytes(build(weights).SerializeToString())
    # Apart from the graph, so that only the rows in use need be in memory.
    np.save(target / "embeddings.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    for name in ("generation_config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


def read_safetensors(path: Path) -> dict[str, NDArray[np.float32]]:
    with path.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        if header_size > path.stat().st_size:
            raise ValueError(f"{path.name} is not a safetensors file")
        header = json.loads(file.read(header_size))
        header.pop("__metadata__", None)
        weights = {}
        for name, entry in header.items():
            start, end = entry["data_offsets"]
            file.seek(8 + header_size + start)
            values = np.frombuffer(file.read(end - start), _TYPES[entry["dtype"]])
            weights[name.removeprefix("model.")] = values.reshape(entry["shape"]).astype(np.float32)
    return weights
