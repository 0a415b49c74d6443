"""Finds where a visitor's first strokes lie in the whole drawing, and how large it will be.

The network only knows drawings that fill its grid. So the strokes are tried at many places and
sizes on the grid, and the network says in which of those frames they make the most sense.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from doodlebox.artist import sampling
from doodlebox.artist.moves import GRID, TOLERANCE_SHARE, Moves, X, Y, lifts_of, moves_to
from doodlebox.artist.network import Network
from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strays import without_strays
from doodlebox.sketch.strokes import Floats, Points, Sketch

FRAMES = 40
FRAME_POINTS = 800  # in all frames together: a long beginning is tried in fewer of them
PROPOSED = 400
LEAST_SHARE = 0.15  # of the whole drawing's side, that the first strokes are taken to span
USUAL_SHARE = 0.75
MOST_TOLERANCE_SHARE = 0.06
DOUBT = 3.0  # divides the network's evidence, so that more than one frame gets a try
OFF_PAD_COST = 6.0  # in nats, for a frame that lies wholly off the pad

Box = tuple[complex, complex]  # top left, and bottom right


class Frames(NamedTuple):
    """A point on the grid is at `origins + point / scales` for the visitor."""

    origins: Points
    scales: Floats
    odds: Floats  # they add up to 1
    moves: Moves  # the strokes, in each frame


def outline(sketch: Sketch, most_points: int) -> Sketch:
    """The visitor's strokes in few points, as in the artist's lessons. Blank if they are a dot."""
    sketch = without_strays(sketch)
    side = sketch.side
    if not side:
        return Sketch.from_lines([])
    # The longest strokes come first, since each takes two points at least.
    lengths = np.diff(sketch.ink_so_far()[sketch.ends], prepend=0)
    lines, longest = sketch.lines(), (-lengths).argsort(kind="stable")[: most_points // 2]
    sketch = Sketch.from_lines([lines[index] for index in np.sort(longest)])
    tolerance = side * TOLERANCE_SHARE / USUAL_SHARE
    while tolerance < side * MOST_TOLERANCE_SHARE:
        sketch = simplified(sketch, tolerance)
        if len(sketch.points) <= most_points:
            return sketch
        tolerance *= 1.4
    return Sketch(sketch.points[:most_points], sketch.starts[sketch.starts < most_points])


def likely_frames(
    network: Network, word: int, strokes: Sketch, pad: Box | None, rng: Generator
) -> Frames:
    count = min(FRAMES, FRAME_POINTS // len(strokes.points))
    origins, scales = _proposals(network, word, strokes, count, rng)
    moves = moves_to((strokes.points - origins[:, None]) * scales[:, None], lifts_of(strokes))
    surprise = sampling.surprise_at(network, word, moves)
    # The first point was drawn by its own odds. A larger scale has more cells for each of the
    # others, which makes any one cell less likely without making the frame so.
    evidence = (2 * np.log(scales)[:, None] - surprise[:, 1:]).sum(axis=1) / DOUBT
    if pad:
        evidence -= OFF_PAD_COST * (1 - _share_on(pad, origins, (GRID - 1) / scales))
    odds = np.exp(evidence - evidence.max())
    return Frames(origins, scales, odds / odds.sum(), moves)


def _proposals(
    network: Network, word: int, strokes: Sketch, count: int, rng: Generator
) -> tuple[Points, Floats]:
    """Frames that hold all the strokes, and put the first point where players put theirs."""
    firsts = sampling.first_moves(network, word, PROPOSED, rng)
    scales = (GRID - 1) / strokes.side * rng.uniform(LEAST_SHARE, 1, PROPOSED)
    (low, high), first = strokes.bounds(), strokes.points[0]
    wanted = firsts[:, X] + 1j * firsts[:, Y] - (first - low) * scales
    slack = (GRID - 1) * (1 + 1j) - (high - low) * scales
    corners = wanted.real.clip(0, slack.real) + 1j * wanted.imag.clip(0, slack.imag)
    # A frame that had to be pushed far to hold the strokes comes last.
    chosen = (np.abs(corners - wanted) // 4).argsort(kind="stable")[:count]
    return (low - corners / scales)[chosen], scales[chosen]


def _share_on(pad: Box, origins: Points, sides: Floats) -> Floats:
    low, high = pad
    across = np.minimum(origins.real + sides, high.real) - np.maximum(origins.real, low.real)
    down = np.minimum(origins.imag + sides, high.imag) - np.maximum(origins.imag, low.imag)
    share: Floats = across.clip(0) * down.clip(0) / sides**2
    return share
