"""The one rasteriser: training, calibration and play all see a drawing through it.

The path is cut into pieces of equal length, and each piece is shared among its four nearest
pixels. So position, size, sampling rate and brush do not change the picture.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from doodlebox.sketch.strays import without_strays
from doodlebox.sketch.strokes import Floats, Indices, Points, Sketch

Raster = NDArray[np.int8]

# Bundles record this; raise it with any change to what `rasterise` returns.
RASTER_VERSION = 1
FULL_SCALE = 127

# Shape comes first. The rest colour the ink by how it was drawn, and are zero without an order.
INK, AXIS_COS, AXIS_SIN, HEADING_X, HEADING_Y, PROGRESS, STROKE_NUMBER, PEN_DOWN = range(8)
CHANNELS = 8
ORDER_CHANNELS = slice(HEADING_X, None)

MARGIN_PX = 1.0
PIECE_PX = 0.8
MAX_PIECES = 20_000
DOT_INK = 0.5
FULL_LIFT_SHARE = 0.04  # a shorter hop counts as part of a lift: fingers skip on glass
LAST_STROKE_NUMBER = 10


def rasterise(sketch: Sketch, size_px: int, *, ordered: bool = True) -> Raster:
    """A size x size x CHANNELS picture. `ordered=False` is for traced outlines and edge maps."""
    if sketch.is_blank:
        return np.zeros((size_px, size_px, CHANNELS), np.int8)
    ordered = ordered and sketch.ordered
    middle = (size_px - 1) / 2
    sketch = without_strays(sketch).fitted(complex(middle, middle), size_px - 1 - 2 * MARGIN_PX)
    places, colours = _marks(sketch, FULL_LIFT_SHARE * size_px)
    if not ordered:
        colours[ORDER_CHANNELS] = 0
    return _paint(places, colours, size_px)


def _marks(sketch: Sketch, full_lift_px: float) -> tuple[Points, Floats]:
    """Where each piece and each pen-down dot lies, and what it adds to every channel."""
    ends = sketch.ends
    tails, heads, strokes = _pieces(sketch, ends)
    chords = heads - tails
    ink = np.abs(chords)
    axes = chords * chords / (ink + 1e-9)  # doubling the angle forgets which way the pen went
    drawn = ink.cumsum()

    firsts = sketch.points[sketch.starts]
    lifts = np.ones(len(firsts))
    lifts[1:] = np.minimum(np.abs(firsts[1:] - sketch.points[ends[:-1]]) / full_lift_px, 1)
    numbers = np.minimum((lifts.cumsum() - 1) / LAST_STROKE_NUMBER, 1)

    count = len(ink)
    colours = np.zeros((CHANNELS, count + len(firsts)))
    colours[INK, :count] = ink
    colours[AXIS_COS, :count] = axes.real
    colours[AXIS_SIN, :count] = axes.imag
    colours[HEADING_X, :count] = chords.real
    colours[HEADING_Y, :count] = chords.imag
    colours[PROGRESS, :count] = ink * (drawn * (2 / (drawn[-1] + 1e-9)) - 1)
    colours[STROKE_NUMBER, :count] = ink * numbers[strokes]
    colours[INK, count:] = DOT_INK * lifts
    colours[PEN_DOWN, count:] = lifts
    return np.concatenate((tails + chords / 2, firsts)), colours


def _pieces(sketch: Sketch, ends: Indices) -> tuple[Points, Points, Indices]:
    """Each piece's two ends, and the stroke that it belongs to."""
    along = sketch.ink_so_far()
    piece_px = max(PIECE_PX, along[-1] / MAX_PIECES)
    stroke_indices = np.arange(len(ends))
    # A gap between strokes keeps interpolation from crossing a lift.
    along += stroke_indices.repeat(ends - sketch.starts + 1)
    begins = along[sketch.starts]
    lengths = along[ends] - begins
    counts = (lengths / piece_px).astype(np.intp) + 1
    pitches = lengths / counts
    strokes = stroke_indices.repeat(counts)
    offsets = begins - (counts.cumsum() - counts) * pitches
    pitch = pitches[strokes]
    at = offsets[strokes] + np.arange(len(strokes)) * pitch
    both = np.interp(np.concatenate((at, at + pitch)), along, sketch.points)
    return both[: len(at)], both[len(at) :], strokes


def _paint(places: Points, colours: Floats, size_px: int) -> Raster:
    left, top = places.real.astype(np.intp), places.imag.astype(np.intp)
    across, down = places.real - left, places.imag - top
    shares = np.empty((4, 1, len(places)))
    shares[3, 0] = both = across * down
    shares[2, 0] = down - both
    shares[1, 0] = across - both
    shares[0, 0] = 1 - across - down + both
    # Rounding can throw a tiny drawing with huge coordinates off the picture.
    corners = np.minimum(np.maximum(top * size_px + left, 0), size_px**2 - size_px - 2)
    cells = _neighbours(size_px) + corners
    planes = np.bincount(cells.ravel(), (shares * colours).ravel(), CHANNELS * size_px**2)
    planes = planes.reshape(CHANNELS, size_px, size_px)
    # Ink saturates, so going over a line again hardly changes it.
    planes *= FULL_SCALE / np.maximum(np.maximum(planes[INK], planes[PEN_DOWN]), 1)
    return np.rint(planes, out=planes).astype(np.int8).transpose(1, 2, 0)


@cache
def _neighbours(size_px: int) -> Indices:
    """Offsets from a pixel to the 2 x 2 block that it starts, in every channel's plane."""
    block = np.array([0, 1, size_px, size_px + 1])
    return np.asarray(block[:, None, None] + np.arange(CHANNELS)[:, None] * size_px**2)
