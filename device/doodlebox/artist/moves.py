"""A drawing as the artist knows it: for each point, what the pen does and the cell it goes to."""

import numpy as np
from numpy.typing import NDArray

from doodlebox.sketch.strokes import Points, Sketch

# Artist files rely on all of these; a change needs a new file format.
GRID = 96
MIDDLE = (GRID - 1) / 2 * (1 + 1j)
LEAST_SIDE = 0.88 * (GRID - 1)  # a whole drawing's longer side is between this and the grid's
TOLERANCE_SHARE = 3 / 255  # of that side: lines are simplified this much
PENS = GO_ON, LIFT, STOP = range(3)
PEN, X, Y = range(3)
ANY_WORD = -1  # the network also learns to draw without being told what

Moves = NDArray[np.intp]  # the last axis is PEN, X, Y
# Every drawing follows this move, which is no part of it.
READY = np.array([STOP, GRID // 2, GRID // 2], np.intp)


def moves_to(points: Points, lifts: NDArray[np.bool_]) -> Moves:
    """`lifts` marks the points that begin a stroke."""
    cells = np.rint((points.real, points.imag)).clip(0, GRID - 1).astype(np.intp)
    return np.stack(np.broadcast_arrays(np.where(lifts, LIFT, GO_ON), *cells), axis=-1)


def lifts_of(sketch: Sketch) -> NDArray[np.bool_]:
    lifts = np.zeros(len(sketch.points), bool)
    lifts[sketch.starts] = True
    return lifts


def sketch_of(moves: Moves) -> Sketch:
    starts = np.union1d(np.flatnonzero(moves[:, PEN] == LIFT), [0])
    return Sketch(moves[:, X] + 1j * moves[:, Y], starts)
