"""Converts Whisper's published weights to the files that Lantern runs, with no PyTorch."""

import json
import shutil
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray

from models import whisper_graphs
from models.catalogue import QUICK_GRAPHS
from models.graph import Graph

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
    (target / QUICK_GRAPHS).touch()


def quicken(source: Path, target: Path) -> None:
    """Write to `target` the model installed in `source`, whose graphs have weights in blocks."""
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.onnx"))
    for path in source.glob("*.onnx"):
        (target / path.name).write_bytes(_without_blocks(onnx.load(path).graph).SerializeToString())
    (target / QUICK_GRAPHS).touch()


def _without_blocks(old: onnx.GraphProto) -> onnx.ModelProto:
    graph, constants = Graph("new_"), {each.name: each for each in old.initializer}
    for node in old.node:
        if node.op_type == "MatMulNBits":
            levels, steps = (onnx.numpy_helper.to_array(constants.pop(name)) for name in node.input[1:])
            blocks = (levels.astype(np.float32) - 128) * steps.reshape(len(levels), -1, 1)
            graph.rename(graph.product(node.input[0], blocks.reshape(len(levels), -1)), node.output[0])
        else:
            graph.nodes.append(node)
    graph.constants += constants.values()
    graph.inputs, graph.outputs = list(old.input), list(old.output)
    return graph.model()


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
