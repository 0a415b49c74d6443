"""Makes the artist's straight hops look drawn by hand: curved lines, at a hand's pace."""

import numpy as np

from doodlebox.sketch.strokes import Floats, Points, Sketch

CORNER = np.radians(105)  # a sharper turn is never rounded
MOST_BULGE = 2.2  # in tolerances. A curve that bulged more would have kept another point.
SPACING = 2.0  # in tolerances

SPEED = 1.1  # on a straight line, in the drawing's sides a second
BEND_RADIUS = 0.35  # in sides; a tighter curve slows the pen
EASE = 0.06  # in sides; the pen gathers and loses speed over this much of a stroke's ends
LIFT_S = 0.18
AIR_SPEED = 3.0


def smoothed(sketch: Sketch, tolerance: float) -> Sketch:
    """Curves through the points of lines that were simplified to `tolerance`. Corners stay."""
    return Sketch.from_lines([_curve(line, tolerance) for line in sketch.lines()])


def pen_times(sketch: Sketch, side: float | None = None) -> Floats:
    """The second at which a hand reaches each point: slower in curves, and resting at lifts.

    `side` is the whole drawing's longer side, where `sketch` is only a part of it.
    """
    if sketch.is_blank:
        return np.zeros(0)
    side = side or sketch.side or 1.0
    waits = np.concatenate([_waits(line / side) for line in sketch.lines()])
    hops = np.abs(sketch.points[sketch.starts[1:]] - sketch.points[sketch.ends[:-1]]) / side
    waits[sketch.starts[1:]] = LIFT_S + hops / AIR_SPEED
    return waits.cumsum()


def _curve(line: Points, tolerance: float) -> Points:
    line = np.delete(line, np.flatnonzero(line[1:] == line[:-1]))
    if len(line) < 2:
        return line
    chords = np.diff(line)
    lengths = np.abs(chords)
    leaving, arriving = _swerves(chords, lengths, tolerance)
    counts = np.ceil(lengths / (SPACING * tolerance)).clip(3).astype(np.intp)
    hop = np.arange(len(chords)).repeat(counts)
    t = (np.arange(len(hop)) - (counts.cumsum() - counts)[hop]) / counts[hop]
    # Hermite's cubic, on a chord that runs from 0 to 1.
    out, back = np.exp(-1j * leaving)[hop], np.exp(1j * arriving)[hop]
    along = t * t * (3 - 2 * t) + t * (1 - t) * ((1 - t) * out - t * back)
    curve: Points = np.append(line[hop] + chords[hop] * along, line[-1])
    return curve


def _swerves(chords: Points, lengths: Floats, tolerance: float) -> tuple[Floats, Floats]:
    """The angles between each chord and the curve, at its tail and at its head."""
    turns = np.angle(chords[1:] / chords[:-1])
    before, after = lengths[:-1], lengths[1:]
    rate = np.where(np.abs(turns) < CORNER, turns / (before + after), 0)
    # Where a line is too long to bend by its share of a turn, it stays straight.
    limit = 4 * MOST_BULGE * tolerance
    arriving = np.where(np.abs(rate) * before**2 < limit, rate * before, 0)
    leaving = np.where(np.abs(rate) * after**2 < limit, rate * after, 0)
    first, last = (arriving[0], leaving[-1]) if len(turns) else (0, 0)
    return np.append(first, leaving), np.append(arriving, last)


def _waits(line: Points) -> Floats:
    """The seconds before each point of a line that is measured in sides."""
    chords = np.diff(line)
    lengths = np.abs(chords)
    turns = np.zeros(len(line))
    turns[1:-1] = np.abs(np.angle(chords[1:] * chords[:-1].conj()))
    bend = (turns[1:] + turns[:-1]) / 2 / (lengths + 1e-9)
    # People's pens slow with the cube root of a curve's bend.
    speeds = SPEED / np.cbrt(1 + bend * BEND_RADIUS)
    middles = lengths.cumsum() - lengths / 2
    from_end = np.minimum(middles, lengths.sum() - middles)
    return np.append(0, lengths / (speeds * np.sqrt((from_end / EASE).clip(0.1, 1))))
