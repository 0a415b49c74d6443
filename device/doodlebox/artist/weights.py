"""The artist's two files in a bundle: a card in JSON, and int8 weights in NumPy's .npz."""

import io
from collections.abc import Mapping
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PositiveInt, model_validator

from doodlebox.formats.files import StrictModel, known_format

FORMAT = 1
CARD_FILE, WEIGHTS_FILE = "artist.json", "artist.npz"
SCALES = ".scales"

Matrix = NDArray[np.float32]


class Shape(StrictModel):
    layers: PositiveInt = 4
    width: PositiveInt = 192
    heads: PositiveInt = 4
    hidden: PositiveInt = 576
    most_points: Annotated[int, Field(ge=8)] = 79

    @model_validator(mode="after")
    def _heads_share_the_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"width {self.width} is not a multiple of heads {self.heads}")
        return self


class Card(StrictModel):
    format: Annotated[int, known_format(FORMAT)]
    shape: Shape
    words: Annotated[tuple[str, ...], Field(min_length=1)]  # in the order of their weights


def pack(weights: Mapping[str, Matrix]) -> bytes:
    """Each row of each matrix gets a scale of its own."""
    arrays: dict[str, Any] = {}
    for name, matrix in weights.items():
        scales = np.abs(matrix).max(axis=1, keepdims=True).clip(1e-12) / 127
        arrays |= {name: np.rint(matrix / scales).astype(np.int8), name + SCALES: scales}
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    return buffer.getvalue()


def unpack(content: bytes) -> dict[str, Matrix]:
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        names = [name for name in arrays if not name.endswith(SCALES)]
        return {name: arrays[name] * arrays[name + SCALES] for name in names}
