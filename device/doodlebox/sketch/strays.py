"""Stray taps: a far-off dot would shrink the real drawing to a corner of the raster."""

import numpy as np

from doodlebox.sketch.strokes import Floats, Sketch

SPECK_SHARE = 0.08  # of the largest stroke's extent
REACH_SHARE = 0.25  # of the drawing's extent
MAX_STEPS = 16


def without_strays(sketch: Sketch) -> Sketch:
    """Drop specks out of reach of the drawing. Reach grows speck by speck, so rain stays."""
    if len(sketch.starts) < 2:
        return sketch
    xy = np.ascontiguousarray(sketch.points).view(np.float64).reshape(-1, 2)
    lows = np.minimum.reduceat(xy, sketch.starts)
    highs = np.maximum.reduceat(xy, sketch.starts)
    extents = _larger(highs - lows)
    kept = extents >= SPECK_SHARE * extents[extents.argmax()]
    for _ in range(MAX_STEPS):
        if np.count_nonzero(kept) == len(kept):
            break
        low = np.minimum.reduce(lows.compress(kept, axis=0))
        high = np.maximum.reduce(highs.compress(kept, axis=0))
        gaps = _larger(np.maximum(low - highs, lows - high))
        reached = gaps <= REACH_SHARE * max((high - low).tolist())
        if reached.tobytes() == kept.tobytes():
            return _only(sketch, kept.tolist())
        kept = reached
    return sketch


def _larger(pairs: Floats) -> Floats:
    return np.maximum(pairs[:, 0], pairs[:, 1])


def _only(sketch: Sketch, kept: list[bool]) -> Sketch:
    return Sketch.from_lines(
        [line for line, keep in zip(sketch.lines(), kept, strict=True) if keep]
    )
