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
_STDERR_LOCK = Lock()  # two threads that swap it at once would leave it silenced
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


def cpu_model(content: bytes, batch: int = 1) -> "LiteModel":
    # One thread: the model is too small to gain from more, and the screen needs a core.
    interpreter = runtime().Interpreter(model_content=content, num_threads=1)
    if batch > 1:
        (raster,) = interpreter.get_input_details()
        interpreter.resize_tensor_input(raster["index"], [batch, *raster["shape"][1:]])
    return LiteModel(interpreter)


class LiteModel:
    def __init__(self, interpreter: Any) -> None:
        self._interpreter = interpreter
        with _STDERR_LOCK, _quiet_stderr():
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
        logits, embeddings = self.run_many(raster[None])
        return Outputs(logits[0], embeddings[0])

    def run_many(self, rasters: Raster) -> Outputs:
        """Stacked, for at most as many as the model was made for."""
        count = len(rasters)
        with self._lock:
            self._input()[:count] = rasters
            self._interpreter.invoke()
            values = [
                (tensor()[:count].reshape(count, -1) - np.float32(zero)) * np.float32(scale)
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
