"""Runs an int8 file on LiteRT, or on tflite_runtime where that is the one installed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from threading import Lock
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from doodlebox.sketch.raster import Raster

RUNTIMES = ("ai_edge_litert", "tflite_runtime")
Vector = NDArray[np.float32]


class Outputs(NamedTuple):
    logits: Vector
    embedding: Vector


class Backend(Protocol):
    def run(self, raster: Raster) -> Outputs: ...


def runtime(packages: Sequence[str] = RUNTIMES) -> Any:
    """The interpreter module of the first package that is installed."""
    package = next((name for name in packages if find_spec(name)), RUNTIMES[0])
    return import_module(f"{package}.interpreter")


def cpu_model(content: bytes) -> "LiteModel":
    # One thread: the model is too small to gain from more, and the screen needs a core.
    return LiteModel(runtime().Interpreter(model_content=content, num_threads=1))


class LiteModel:
    def __init__(self, interpreter: Any) -> None:
        self._interpreter = interpreter
        with _quiet_stderr():
            interpreter.allocate_tensors()
        (raster,) = interpreter.get_input_details()
        outputs = {output["name"]: output for output in interpreter.get_output_details()}
        if set(outputs) != set(Outputs._fields):
            raise ValueError(f"its outputs are {sorted(outputs)}, not {list(Outputs._fields)}")
        self.input_shape = tuple(raster["shape"][1:].tolist())
        self.classes = int(outputs["logits"]["shape"][-1])
        self._input = interpreter.tensor(raster["index"])
        self._outputs = [
            (interpreter.tensor(outputs[name]["index"]), *outputs[name]["quantization"])
            for name in Outputs._fields
        ]
        self._lock = Lock()

    def run(self, raster: Raster) -> Outputs:
        with self._lock:
            self._input()[0] = raster
            self._interpreter.invoke()
            values = [
                (tensor().ravel() - np.float32(zero)) * np.float32(scale)
                for tensor, scale, zero in self._outputs
            ]
        return Outputs(*values)


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """The runtime announces XNNPACK from C, and has no switch for it."""
    saved = os.dup(2)
    with open(os.devnull, "wb") as null:
        os.dup2(null.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
