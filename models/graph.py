"""Builds ONNX graphs whose large products are made in eight-bit integers."""

from collections.abc import Iterable
from functools import reduce
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper

# A Hadamard matrix. Turning both sides by it leaves a product as it was, and spreads Whisper's few very
# large activations over their neighbours, so that one scale can serve a whole row.
_TURN = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32) / np.float32(2**0.5)] * 5)
_TOP = 127
_STEP, _ZERO = np.array(1 / _TOP, np.float32), np.array(_TOP + 1, np.uint8)


class Graph:
    """Values are named by strings. A sequence is a matrix of positions by features, with no batch."""

    def __init__(self, prefix: str = "") -> None:
        self._names = (f"{prefix}v{number}" for number in count())
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.inputs: list[Any] = []
        self.outputs: list[Any] = []
        self._rounded: dict[str, tuple[str, str]] = {}

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> None:
        self.rename(value, name)
        self.outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def rename(self, value: str, name: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        self.nodes.append(
            helper.make_node(kind, self._named(inputs), [name := next(self._names)], **attributes)
        )
        return name

    def product(self, x: str, weight: NDArray[np.float32]) -> str:
        """`x` times the transpose of `weight`. Both are unsigned, since signed bytes overflow under AVX2."""
        turned = (weight.reshape(-1, len(_TURN)) @ _TURN).reshape(weight.shape)
        steps = np.maximum(np.abs(turned).max(axis=1), 1e-9) / _TOP
        levels = np.ascontiguousarray((np.round(turned / steps[:, None]) + _TOP + 1).astype(np.uint8).T)
        if x not in self._rounded:
            self._rounded[x] = self._round(x, weight.shape[1])
        rows, peaks = self._rounded[x]
        y = self.op("MatMulIntegerToFloat", rows, levels, _STEP, steps, _ZERO, _ZERO, domain="com.microsoft")
        return self.op("Mul", y, peaks)

    def model(self, name: str = "whisper") -> ModelProto:
        graph = helper.make_graph(self.nodes, name, self.inputs, self.outputs, self.constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def _round(self, x: str, width: int) -> tuple[str, str]:
        blocks = self.op("MatMul", self.op("Reshape", x, np.array([-1, len(_TURN)])), _TURN)
        turned = self.op("Reshape", blocks, np.array([-1, width]))
        peaks = self.op("ReduceMax", self.op("Abs", turned), np.array([1]))
        peaks = self.op("Max", peaks, np.array(1e-9, np.float32))
        return self.op("QuantizeLinear", self.op("Div", turned, peaks), _STEP, _ZERO), peaks

    def _named(self, values: Iterable[str | NDArray[Any]]) -> list[str]:
        names = []
        for value in values:
            names.append(value if isinstance(value, str) else next(self._names))
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(value, names[-1]))
        return names
