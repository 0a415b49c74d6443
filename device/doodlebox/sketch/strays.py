"""Stray taps: a far-off dot would shrink the real drawing to a corner of the raster."""

import numpy as np

from doodlebox.sketch.strokes import Sketch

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
    extents = (highs - lows).max(axis=1)
    kept = extents >= SPECK_SHARE * extents.max()
    for _ in range(MAX_STEPS):
        if kept.all():
            break
        low, high = lows[kept].min(axis=0), highs[kept].max(axis=0)
        gaps = np.maximum(low - highs, lows - high).max(axis=1)
        reached = gaps <= REACH_SHARE * (high - low).max()
        if (reached == kept).all():
            return _only(sketch, kept.tolist())
        kept = reached
    return sketch


def _only(sketch: Sketch, kept: list[bool]) -> Sketch:
    return Sketch.from_lines(
        [line for line, keep in zip(sketch.lines(), kept, strict=True) if keep]
    )
