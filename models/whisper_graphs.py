"""Whisper's encoder and decoder as ONNX graphs, with eight-bit weights."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto

from models.graph import Graph

Weights = Mapping[str, NDArray[np.float32]]
_HEAD = 64


class _Graph(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.weights = weights

    def linear(self, x: str, name: str, scale: float = 1.0) -> str:
        y = self.product(x, self.weights[f"{name}.weight"] * scale)
        bias = self.weights.get(f"{name}.bias")
        return y if bias is None else self.op("Add", y, bias * scale)

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def heads(self, x: str, order: Sequence[int] = (1, 0, 2)) -> str:
        return self.op("Transpose", self.op("Reshape", x, np.array([0, -1, _HEAD])), perm=order)

    def keys_and_values(self, x: str, name: str) -> tuple[str, str]:
        keys = self.heads(self.linear(x, f"{name}.k_proj"), (1, 2, 0))
        return keys, self.heads(self.linear(x, f"{name}.v_proj"))

    def attend(self, x: str, name: str, keys: str, values: str, bias: str | None = None) -> str:
        fit = self.op("MatMul", self.heads(self.linear(x, f"{name}.q_proj", _HEAD**-0.5)), keys)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", fit, bias) if bias else fit), values)
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=(1, 0, 2)), np.array([0, -1]))
        return self.linear(joined, f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.op("Gelu", self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(wide, f"{layer}.fc2"))

    def layers(self, stack: str) -> list[str]:
        names = (f"{stack}.layers.{number}" for number in range(len(self.weights)))
        return [name for name in names if f"{name}.fc1.bias" in self.weights]


def encoder(weights: Weights) -> ModelProto:
    """From `mel` to what each decoder layer attends to, so that no pass of the decoder repeats that work.

    Each frame has one of the `positions`, and `sound_bias` lets one frame stand for many.
    """
    g = _Graph(weights)
    x = g.input("mel")
    for stride in (1, 2):
        kernel, offset = (weights[f"encoder.conv{stride}.{part}"] for part in ("weight", "bias"))
        x = g.op("Gelu", g.op("Conv", x, kernel, offset, pads=(1, 1), strides=(stride,)))
    x = g.op("Transpose", g.op("Squeeze", x, np.array([0])))
    x = g.op(
        "Add",
        x,
        g.op("Gather", weights["encoder.embed_positions.weight"], g.input("positions", TensorProto.INT64)),
    )
    bias = g.input("sound_bias")
    for layer in g.layers("encoder"):
        normed, name = g.norm(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        x = g.feed_forward(
            g.op("Add", x, g.attend(normed, name, *g.keys_and_values(normed, name), bias)), layer
        )
    x = g.norm(x, "encoder.layer_norm")
    for number, layer in enumerate(g.layers("decoder")):
        keys, values = g.keys_and_values(x, f"{layer}.encoder_attn")
        g.output(f"sound_keys_{number}", keys)
        g.output(f"sound_values_{number}", values)
    return g.model()


def decoder(weights: Weights) -> ModelProto:
    """Takes many `embedded` tokens at once. `mask` says which others each sees, so they can form a tree."""
    g = _Graph(weights)
    placed = g.op(
        "Gather", weights["decoder.embed_positions.weight"], g.input("positions", TensorProto.INT64)
    )
    x = g.op("Add", g.input("embedded"), placed)
    mask, bias = g.input("mask"), g.input("sound_bias")
    for number, layer in enumerate(g.layers("decoder")):
        normed, name = g.norm(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        keys, values = g.keys_and_values(normed, name)
        keys = g.op("Concat", g.input(f"past_keys_{number}"), keys, axis=2)
        values = g.op("Concat", g.input(f"past_values_{number}"), values, axis=1)
        g.output(f"keys_{number}", keys)
        g.output(f"values_{number}", values)
        x = g.op("Add", x, g.attend(normed, name, keys, values, mask))
        sound = g.input(f"sound_keys_{number}"), g.input(f"sound_values_{number}")
        normed = g.norm(x, f"{layer}.encoder_attn_layer_norm")
        x = g.feed_forward(g.op("Add", x, g.attend(normed, f"{layer}.encoder_attn", *sound, bias)), layer)
    wanted = g.norm(g.op("Gather", x, g.input("rows", TensorProto.INT64)), "decoder.layer_norm")
    g.output("odds", g.op("LogSoftmax", g.linear(wanted, "decoder.embed_tokens")))
    return g.model()
