"""The eight-bit product, and the rebuilding of graphs of format 1."""

import numpy as np
import onnxruntime
import pytest

from models import install, store
from models.catalogue import CATALOGUE, WHISPER
from models.graph import Graph

CHANCE = np.random.default_rng(0)
WEIGHT = CHANCE.normal(size=(64, 256)).astype(np.float32)
ROWS = CHANCE.normal(size=(5, 256)).astype(np.float32)


def run(model, x):
    return onnxruntime.InferenceSession(model).run(None, {"x": x})[0]


def test_one_large_activation_does_not_drown_the_others():
    weight, rows, graph = WEIGHT.copy(), ROWS.copy(), Graph()
    rows[0, 7], weight[:, 7], rows[1] = 60, 0, 0
    graph.output("y", graph.product(graph.input("x"), weight))
    errors = run(graph.model().SerializeToString(), rows) - rows @ weight.T
    assert errors.std(axis=1).max() < 0.06 * (rows @ weight.T).std()


def test_a_graph_of_format_1_is_rebuilt_from_its_own_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_MODELS", str(tmp_path))
    blocks, graph = WEIGHT.reshape(64, 2, 128), Graph()
    steps = np.abs(blocks).max(axis=2, keepdims=True) / 127
    levels = (np.round(blocks / steps) + 128).astype(np.uint8)
    shape = {"N": 64, "K": 256, "bits": 8, "block_size": 128, "accuracy_level": 4, "domain": "com.microsoft"}
    product = graph.op("MatMulNBits", graph.input("x"), levels, steps.ravel(), **shape)
    graph.output("y", graph.op("Add", product, np.ones(64, np.float32)))
    with store.staging() as scratch:
        (old := scratch / "old").mkdir()
        (old / "encoder.onnx").write_bytes(graph.model().SerializeToString())
        (old / "tokenizer.json").write_text("{}")
        before = run(store.publish(WHISPER, old) / "encoder.onnx", ROWS)

    model = CATALOGUE[WHISPER]
    assert install.is_outdated(model)
    folder = install.update(model)
    assert store.is_sound(WHISPER) and not install.is_outdated(model)
    assert (folder / "tokenizer.json").read_text() == "{}"
    assert b"MatMulNBits" not in (folder / "encoder.onnx").read_bytes()
    assert run(folder / "encoder.onnx", ROWS) == pytest.approx(before, abs=0.05 * float(before.std()))
