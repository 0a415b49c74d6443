import numpy as np
import pytest

from doodlebox.artist.hand import LIFT_S, pen_times, smoothed
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strokes import Sketch

CIRCLE = Sketch.from_lines([100 * np.exp(1j * np.linspace(0, 2 * np.pi, 400))])


def furthest(sketch, other):
    """How far the first strays from the second."""
    these, those = sketch.resampled(0.5).points, other.resampled(0.5).points
    return np.abs(these[:, None] - those).min(axis=1).max()


@pytest.mark.parametrize("word", WORDS)
def test_simplifying_keeps_the_strokes_and_their_shape(word):
    dense = doodle(word).fitted(0j, 100).resampled(1)
    simple = simplified(dense, 1.5)
    assert len(simple.points) < len(dense.points) / 4
    assert np.array_equal(simple.points[simple.starts], dense.points[dense.starts])
    assert furthest(dense, simple) < 1.6


def test_smoothing_makes_a_circle_round_again():
    polygon = simplified(CIRCLE, 3)
    assert furthest(polygon, CIRCLE) > 1.5
    assert furthest(smoothed(polygon, 3), CIRCLE) < 0.5


@pytest.mark.parametrize("sides", [3, 4, 6])
def test_smoothing_leaves_corners_and_straight_sides(sides):
    polygon = Sketch.from_lines([120 * np.exp(2j * np.pi * np.arange(sides + 1) / sides)])
    assert furthest(smoothed(polygon, 3), polygon) < 0.3


def test_dots_and_repeated_points_survive():
    sketch = smoothed(Sketch.from_lines([[1j], [2, 2, 2], [0, 0, 50, 50, 0]]), 3)
    assert len(sketch.starts) == 3
    assert np.isfinite(sketch.points).all()
    assert np.isfinite(pen_times(sketch)).all()


def test_the_pen_slows_in_curves_and_rests_at_lifts():
    loops = 12 * np.exp(1j * np.linspace(0, 200 / 12, 101))
    sketch = Sketch.from_lines([np.linspace(0, 200, 101), loops])
    times = pen_times(sketch)
    (straight, curved), lift = times[sketch.ends] - times[sketch.starts], times[101] - times[100]
    assert curved > 1.4 * straight
    assert lift > LIFT_S
    assert pen_times(sketch.fitted(9j, 3)) == pytest.approx(times, rel=1e-4)
