"""The one rasteriser: training, calibration and play all see a drawing through it.

The path is cut into pieces of equal length, and each piece is shared among its four nearest
pixels. So position, size, sampling rate and brush do not change the picture.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from doodlebox.sketch.strays import without_strays
from doodlebox.sketch.strokes import Floats, Indices, Points, Sketch, running_total

Raster = NDArray[np.int8]

# Bundles record this; raise it with any change to what `rasterise` returns.
RASTER_VERSION = 1
FULL_SCALE = 127

# Shape comes first. The rest colour the ink by how it was drawn, and are zero without an order.
INK, AXIS_COS, AXIS_SIN, HEADING_X, HEADING_Y, PROGRESS, STROKE_NUMBER, PEN_DOWN = range(8)
CHANNELS = 8
PIXEL = np.int64  # all of its channels, moved as one
ORDER_CHANNELS = slice(HEADING_X, None)

MARGIN_PX = 1.0
PIECE_PX = 0.8
MAX_PIECES = 20_000
DOT_INK = 0.5
FULL_LIFT_SHARE = 0.04  # a shorter hop counts as part of a lift: fingers skip on glass
LAST_STROKE_NUMBER = 10
TOGETHER = 4  # more drawings than this gain nothing, and crowd the processor's cache


def rasterise(sketch: Sketch, size_px: int, *, ordered: bool = True) -> Raster:
    """A size x size x CHANNELS picture. `ordered=False` is for traced outlines and edge maps."""
    picture = np.zeros((size_px, size_px, CHANNELS), np.int8)
    _paint(*_marks(sketch, size_px, ordered), 0, picture)
    return picture


def rasterise_many(sketches: Sequence[Sketch], size_px: int, *, ordered: bool = True) -> Raster:
    """The same pictures, stacked. Painting a few at once saves most of numpy's calls."""
    pictures = np.zeros((len(sketches), size_px, size_px, CHANNELS), np.int8)
    for first in range(0, len(sketches), TOGETHER):
        some = slice(first, first + TOGETHER)
        places, colours = zip(*[_marks(s, size_px, ordered) for s in sketches[some]], strict=True)
        origins = (np.arange(len(places)) * size_px**2).repeat(list(map(len, places)))
        _paint(np.concatenate(places), np.concatenate(colours, axis=1), origins, pictures[some])
    return pictures


def _marks(sketch: Sketch, size_px: int, ordered: bool) -> tuple[Points, Floats]:
    """Where each piece and each pen-down dot lies, and what it adds to every channel."""
    if sketch.is_blank:
        return np.zeros(0, np.complex128), np.zeros((CHANNELS, 0))
    ordered, middle = ordered and sketch.ordered, (size_px - 1) / 2
    sketch = without_strays(sketch).fitted(complex(middle, middle), size_px - 1 - 2 * MARGIN_PX)
    ends = sketch.ends
    tails, heads, strokes = _pieces(sketch, ends)
    chords = heads - tails
    ink = np.abs(chords)
    axes = chords * chords / (ink + 1e-9)  # doubling the angle forgets which way the pen went

    firsts = sketch.points[sketch.starts]
    hops = np.abs(firsts - sketch.points[sketch.starts - 1])
    lifts = np.minimum(hops / (FULL_LIFT_SHARE * size_px), 1)
    lifts[0] = 1

    count = len(ink)
    colours = np.zeros((CHANNELS, count + len(firsts)))
    colours[INK, :count] = ink
    colours[AXIS_COS, :count] = axes.real
    colours[AXIS_SIN, :count] = axes.imag
    colours[INK, count:] = DOT_INK * lifts
    if ordered:
        drawn = running_total(ink)
        numbers = np.minimum((running_total(lifts) - 1) / LAST_STROKE_NUMBER, 1)
        colours[HEADING_X, :count] = chords.real
        colours[HEADING_Y, :count] = chords.imag
        colours[PROGRESS, :count] = ink * (drawn * (2 / (drawn[-1] + 1e-9)) - 1)
        colours[STROKE_NUMBER, :count] = ink * numbers[strokes]
        colours[PEN_DOWN, count:] = lifts
    return np.concatenate((tails + chords * 0.5, firsts)), colours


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
    offsets = begins - (running_total(counts) - counts) * pitches
    pitch = pitches[strokes]
    at = offsets[strokes] + np.arange(len(strokes)) * pitch
    both = np.interp(np.concatenate((at, at + pitch)), along, sketch.points)
    return both[: len(at)], both[len(at) :], strokes


def _paint(places: Points, colours: Floats, origins: Indices | int, pictures: Raster) -> None:
    """A mark's origin is the first pixel of its picture, counting through all of them."""
    size_px = pictures.shape[-2]
    left, top = places.real.astype(np.intp), places.imag.astype(np.intp)
    across, down = places.real - left, places.imag - top
    shares = np.empty((4, len(places)))
    both = np.multiply(across, down, out=shares[3])
    np.subtract(down, both, out=shares[2])
    np.subtract(across, both, out=shares[1])
    np.add(1 - across - down, both, out=shares[0])
    # Rounding can throw a tiny drawing with huge coordinates off the picture.
    corners = np.minimum(np.maximum(top * size_px + left, 0), size_px**2 - size_px - 2)
    cells = (_neighbours(size_px) + (corners + origins)).ravel()

    # Most of a picture is blank, so only the pixels with ink are added up.
    is_inked = np.zeros(pictures.size // CHANNELS, np.bool_)
    is_inked[cells] = True
    (inked,) = is_inked.nonzero()
    if not len(inked):
        return
    ranks = np.empty(len(is_inked), np.intp)
    ranks[inked] = np.arange(len(inked))
    cells, amounts = ranks[cells], (colours[:, None] * shares).reshape(CHANNELS, -1)
    planes = np.array([np.bincount(cells, channel) for channel in amounts])
    # Ink saturates, so going over a line again hardly changes it.
    planes *= FULL_SCALE / np.maximum(np.maximum(planes[INK], planes[PEN_DOWN]), 1)
    pixels = np.rint(planes, out=planes).T.astype(np.int8, order="C")
    pictures.view(PIXEL).put(inked, pixels.view(PIXEL))


@cache
def _neighbours(size_px: int) -> Indices:
    """Offsets from a pixel to the 2 x 2 block that it starts."""
    return np.array([[0], [1], [size_px], [size_px + 1]])
