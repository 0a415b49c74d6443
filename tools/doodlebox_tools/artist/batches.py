"""Batches of drawings that all have the same number of points, so that none is padded."""

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from doodlebox.artist.moves import ANY_WORD, GRID, LEAST_SIDE, MIDDLE, READY, Moves, moves_to
from doodlebox.sketch.strokes import Indices, Points
from doodlebox_tools.artist.lessons import Lessons

STRETCH = 0.03
UNTOLD_SHARE = 0.1


class Batches:
    def __init__(self, lessons: Lessons, points: int, count: int, seed: int) -> None:
        """Each step has `count` batches, of about `points` points each."""
        self._lessons, self._points, self._count, self._seed = lessons, points, count, seed
        self._firsts = lessons.lengths.cumsum() - lessons.lengths
        self._by_length = lessons.lengths.argsort(kind="stable")
        self._lengths = lessons.lengths[self._by_length]
        self._points_so_far = (self._lengths + 1).cumsum()

    def __getitem__(self, step: int) -> list[tuple[Tensor, Tensor]]:
        """Labels and moves. The batches run from short drawings to long, to balance the step."""
        rng = np.random.default_rng((self._seed, step))
        shares = (np.arange(self._count) + rng.random()) / self._count
        lengths = self._lengths[self._points_so_far.searchsorted(shares * self._points_so_far[-1])]
        batches = []
        for length in lengths.tolist():
            low, high = self._lengths.searchsorted((length, length + 1))
            rows = self._by_length[rng.integers(low, high, self._points // (length + 1) or 1)]
            labels, moves = self._lessons.labels[rows], self._moves(rows, length, rng)
            labels[rng.random(len(rows)) < UNTOLD_SHARE] = ANY_WORD
            batches.append((torch.from_numpy(labels), torch.from_numpy(moves)))
        return batches

    def _moves(self, rows: Indices, length: int, rng: Generator) -> Moves:
        at = self._firsts[rows, None] + np.arange(length)
        points = _framed(self._lessons.xy[at] @ np.array([1, 1j]), rng)
        ready = np.broadcast_to(READY, (len(rows), 1, len(READY)))
        return np.concatenate((ready, moves_to(points, self._lessons.lifts[at]), ready), axis=1)


def _framed(points: Points, rng: Generator) -> Points:
    """Each row on the grid, a little changed in shape, size and place.

    The slack lets the box fit a visitor's first strokes into the frame by trying a few places.
    """
    count = len(points)
    points = points + points.conj() * rng.normal(0, STRETCH, (count, 1))
    xy = np.stack((points.real, points.imag))
    low, high = xy.min(2, keepdims=True), xy.max(2, keepdims=True)
    side = rng.uniform(LEAST_SIDE, GRID - 1, (count, 1))
    shift = rng.uniform(-0.5, 0.5, (2, count, 1)) * (GRID - 1 - side)
    x, y = (xy - (low + high) / 2) * side / (high - low).max(0).clip(1) + shift
    framed: Points = MIDDLE + x + 1j * y
    return framed
