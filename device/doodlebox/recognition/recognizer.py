"""Strokes in, guesses out."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import MODEL_FILE, Bundle
from doodlebox.recognition.runtime import Backend, LiteModel, Outputs, Vector, cpu_model
from doodlebox.sketch.raster import CHANNELS, Raster, rasterise
from doodlebox.sketch.strokes import Sketch, Strokes
from doodlebox.storage.home import Home


class Guess(NamedTuple):
    label: str
    p: float


class Recognizer:
    """Guesses with the bundle in the folder `model`, or else the active one. Thread-safe."""

    def __init__(self, model: str | PathLike[str] | None = None) -> None:
        self.bundle = Bundle.open(Home.find().model if model is None else Path(model))
        self.labels = self.bundle.manifest.labels
        self._size_px = self.bundle.manifest.raster.size_px
        self.backend: Backend = self._load()

    @property
    def score_deciles(self) -> dict[str, tuple[float, ...]]:
        return {label: self.bundle.manifest.words[label].score_deciles for label in self.labels}

    @property
    def usual_points(self) -> dict[str, float]:
        return {label: stats.points.mean for label, stats in self.bundle.manifest.words.items()}

    def guess(self, strokes: Strokes | Sketch, top: int = 3) -> list[Guess]:
        """The `top` likeliest words for `[[xs, ys], ...]`, best first; none for a blank drawing."""
        if top < 1:
            raise ValueError(f"top must be at least 1, not {top}")
        sketch = strokes if isinstance(strokes, Sketch) else Sketch.from_strokes(strokes)
        return [] if sketch.is_blank else self.best(self.probabilities(sketch), top)

    def best(self, probabilities: Vector, top: int) -> list[Guess]:
        order = (-probabilities).argsort(kind="stable")[:top].tolist()
        return [Guess(self.labels[index], float(probabilities[index])) for index in order]

    def probabilities(self, sketch: Sketch) -> Vector:
        return softmax(self.outputs(sketch).logits)

    def outputs(self, sketch: Sketch, *, ordered: bool = True) -> Outputs:
        return self.backend.run(self.raster(sketch, ordered=ordered))

    def raster(self, sketch: Sketch, *, ordered: bool = True) -> Raster:
        return rasterise(sketch, self._size_px, ordered=ordered)

    def _load(self) -> LiteModel:
        path = self.bundle.folder / MODEL_FILE
        try:
            model = cpu_model(self.bundle.files[MODEL_FILE])
        except (ValueError, RuntimeError) as error:
            raise DoodleboxError(f"{path}: cannot be run: {error}") from None
        found = (model.input_shape, model.classes)
        wanted = ((self._size_px, self._size_px, CHANNELS), len(self.labels))
        if found != wanted:
            raise DoodleboxError(
                f"{path}: input and classes are {found}; the manifest has {wanted}"
            )
        return model


def softmax(logits: Vector) -> Vector:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return shares
