"""Ramer-Douglas-Peucker, on every stroke at once."""

import numpy as np

from doodlebox.sketch.strokes import Indices, Sketch


def simplified(sketch: Sketch, tolerance: float) -> Sketch:
    """The same lines through few of their points, never further off than `tolerance`."""
    kept = telling_points(sketch, tolerance)
    return Sketch(sketch.points[kept], kept.searchsorted(sketch.starts), sketch.ordered)


def telling_points(sketch: Sketch, tolerance: float) -> Indices:
    points, keep = sketch.points, np.zeros(len(sketch.points), bool)
    keep[sketch.starts] = keep[sketch.ends] = True
    while True:
        kept, span = np.flatnonzero(keep), keep.cumsum() - 1
        tails = points[kept][span]
        chords = np.diff(points[kept], append=0)[span]
        along = ((points - tails) * chords.conj()).real / (np.abs(chords) ** 2 + 1e-12)
        off = np.abs(points - tails - along.clip(0, 1) * chords)
        worst = np.flatnonzero((off > tolerance) & (off == np.maximum.reduceat(off, kept)[span]))
        if not len(worst):
            return kept
        keep[worst[np.unique(span[worst], return_index=True)[1]]] = True
