import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.sketch import raster
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox.sketch.raster import rasterise
from doodlebox.sketch.strokes import BadDrawingError, Sketch

numbers = st.floats(-1e15, 1e15) | st.integers(0, 255)
points = st.builds(complex, numbers, numbers)
sketches = st.lists(st.lists(points, max_size=12), max_size=8).map(Sketch.from_lines)


def difference(a, b):
    return np.abs(rasterise(a, 32).astype(int) - rasterise(b, 32)).max()


@given(sketches)
def test_any_drawing_leaves_ink_and_no_blank_one_does(sketch):
    ink = rasterise(sketch, 32)[..., raster.INK]
    assert ink.min() >= 0
    assert ink.any() != sketch.is_blank


@given(st.sampled_from(WORDS), st.floats(1e-3, 1e4), st.complex_numbers(max_magnitude=1e5))
def test_place_and_size_do_not_matter(word, scale, shift):
    sketch = doodle(word)
    assert difference(sketch, sketch.moved_to(sketch.points * scale + shift)) <= 1


@given(st.sampled_from(WORDS), st.floats(0.01, 1))
def test_sampling_rate_does_not_matter(word, spacing):
    assert difference(doodle(word), doodle(word).resampled(spacing)) <= 1


@given(
    st.sampled_from(WORDS), st.lists(st.floats(0, 6.28), min_size=1, max_size=3), st.integers(0, 3)
)
def test_stray_taps_are_ignored(word, angles, place):
    lines = doodle(word).lines()
    lines[place:place] = [[50 + 50j + 400 * np.exp(1j * angle)] for angle in angles]
    assert difference(doodle(word), Sketch.from_lines(lines)) == 0


@given(st.floats(1, 1e15), st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2))
def test_a_drawing_lost_in_rounding_still_has_a_picture(place, steps):
    line = [complex(place, place) - complex(*step) * np.spacing(place) for step in steps]
    assert rasterise(Sketch.from_lines([line]), 40).shape == (40, 40, raster.CHANNELS)


@given(sketches, st.integers(8, 64))
def test_order_never_changes_the_shape_at_any_size(sketch, size_px):
    plain, full = (rasterise(sketch, size_px, ordered=ordered) for ordered in (False, True))
    inked = full[..., raster.PEN_DOWN] == 0  # a pen-down dot takes part in saturation
    assert (plain[inked][:, : raster.HEADING_X] == full[inked][:, : raster.HEADING_X]).all()


def test_a_trail_of_drops_is_no_stray():
    rain = Sketch.from_lines([[0, 100], *([50 + 20j * n] for n in range(1, 6))])
    assert rasterise(rain, 32)[-3:, :, raster.INK].any()


def test_order_shows_as_colour_and_not_as_shape():
    top, bottom = [0, 100], [100j, 100 + 100j]
    one, other = (rasterise(Sketch.from_lines(ls), 32) for ls in ([top, bottom], [bottom, top]))
    assert one[1, 16, raster.PROGRESS] < 0 < one[30, 16, raster.PROGRESS]
    assert other[30, 16, raster.PROGRESS] < 0 < other[1, 16, raster.PROGRESS]
    assert one[30, 16, raster.STROKE_NUMBER] > one[1, 16, raster.STROKE_NUMBER] == 0
    assert (one[..., : raster.HEADING_X] == other[..., : raster.HEADING_X]).all()


def test_without_order_only_shape_is_left():
    picture = rasterise(doodle("cat"), 32, ordered=False)
    assert picture[..., raster.INK].any()
    assert not picture[..., raster.ORDER_CHANNELS].any()


def test_first_share_cuts_by_line_length():
    sketch = Sketch.from_lines([[0, 10], [500j, 30 + 500j]])
    assert sketch.first_share(0.5).strokes() == [[[0, 10], [0, 0]], [[0, 10], [500, 500]]]
    assert sketch.first_share(1) is sketch


@pytest.mark.parametrize(
    ("strokes", "cause"),
    [
        ("cat", "list of strokes"),
        ([[1, 2]], "stroke 1 is not"),
        ([[[1], [1]], [[1, 2], [1]]], "stroke 2 has 2 x values but 1"),
        ([[["a"], [1]]], "not a number"),
        ([[[[1]], [[1]]]], "not a number"),
        ([[[None], [1]]], "empty|not a number"),
        ([[[float("inf")], [1]]], "past"),
        ([[[0] * 1_000_001] * 2], "limit is 1,000,000"),
        ([[[0], [0]]] * 65_536, "strokes; the limit is 65,535"),
    ],
)
def test_bad_strokes_name_their_cause(strokes, cause):
    with pytest.raises(BadDrawingError, match=cause):
        Sketch.from_strokes(strokes)


@given(st.lists(sketches, max_size=9), st.booleans())
def test_company_changes_no_byte(several, ordered):
    alone = [rasterise(sketch, 24, ordered=ordered).tobytes() for sketch in several]
    assert raster.rasterise_many(several, 24, ordered=ordered).tobytes() == b"".join(alone)
