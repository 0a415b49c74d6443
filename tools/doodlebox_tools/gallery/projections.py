"""Fits the projections that shorten a collection's embeddings."""

import numpy as np

from doodlebox.gallery.index import LOOK_WORDS
from doodlebox.gallery.shapes import CODE_LENGTH, unit
from doodlebox.recognition.runtime import Vector

RIDGE = 1e-4  # keeps directions that a small collection lacks from being blown up


def shape_projection(embeddings: Vector) -> tuple[Vector, Vector]:
    """The main directions, half whitened, then turned so that every hash bit carries as much."""
    centre = _centre(embeddings)
    spread = unit(embeddings) - centre
    variances, directions = np.linalg.eigh(spread.T @ spread / len(spread))
    main = directions[:, -CODE_LENGTH:] * (variances[-CODE_LENGTH:].clip(0) + RIDGE) ** -0.25
    return centre, np.asarray(main @ _random_turn(main.shape[1], CODE_LENGTH), np.float32)


def look_projection(embeddings: Vector) -> tuple[Vector, Vector]:
    return _centre(embeddings), _random_turn(embeddings.shape[1], 64 * LOOK_WORDS)


def _centre(embeddings: Vector) -> Vector:
    """Just short of the mean, so that a lone picture keeps a direction."""
    return np.asarray(unit(embeddings).sum(axis=0) / (len(embeddings) + 1), np.float32)


def _random_turn(inputs: int, outputs: int) -> Vector:
    side = max(inputs, outputs)
    turn = np.linalg.qr(np.random.default_rng(0).standard_normal((side, side)))[0]
    return np.asarray(turn[:inputs, :outputs], np.float32)
