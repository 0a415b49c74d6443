import gzip
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import binary
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.files import text
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.nested import sketch_of
from doodlebox.sketch.readers import read_all
from mangling import mangled, read_or_refused

TIMED = [
    [[5, 90, 90, 5, 5], [5, 5, 70, 70, 9], [0, 50, 90, 140, 200]],
    [[7, 8], [3, 1], [400, 420]],
]
COLUMNS = [stroke[:2] for stroke in TIMED]
TIMES = [time for *_, times in TIMED for time in times]
PEAK = [[[0, 80], [50, 0], [100, 80]]]
PAIRS = [[[100, 10], [190, 170]], [[190, 170], [10, 170]], [[10, 170], [100, 10]]]


def points(make):
    return [[make(*point) for point in zip(*stroke, strict=True)] for stroke in TIMED]


POINTS = points(lambda x, y, t: [x, y])
OBJECTS = points(lambda x, y, t: {"X": x, "y": y, "time": t, "pressure": 0.5})
OFFSETS = [[5, 5, 0], [85, 0, 0], [0, 65, 0], [-85, 0, 0], [0, -61, 1], [2, -6, 0], [1, -2, 1]]


def read(folder, *values, **options):
    (path := folder / "a.ndjson").write_text("\n".join(map(json.dumps, values)))
    return list(read_all([path], **options))


@pytest.mark.parametrize(
    ("strokes", "times"),
    [
        (POINTS, None),
        ([[], *POINTS], None),
        (points(lambda x, y, t: [x, y, t]), TIMES),
        (points(lambda x, y, t: [x, y, 0.5]), None),
        (points(lambda x, y, t: [x, y, t / 500, t]), TIMES),
        (points(lambda x, y, t: [x, y, t, 0.5]), TIMES),
        (OBJECTS, TIMES),
        ([{"colour": "red", "points": stroke} for stroke in OBJECTS], TIMES),
        ([{"points": stroke} for stroke in POINTS], None),
        ([{"x": xs, "y": ys, "t": ms} for xs, ys, ms in TIMED], TIMES),
        (OFFSETS, None),
        ([[x, y, 1 - lift, lift, 0] for x, y, lift in OFFSETS] + [[0, 0, 0, 0, 1]], None),
    ],
)
def test_every_layout_in_every_wrapping_is_the_same_drawing(tmp_path, strokes, times):
    assert sketch_of(strokes).strokes() == COLUMNS
    lines = [strokes, {"drawing": strokes}, [{"Strokes": strokes}]]
    lines += [] if len(strokes) > 3 else [[strokes, strokes]]
    found = read(tmp_path, *lines)
    assert len(found) == (3 if len(strokes) > 3 else 5)
    for drawing in found:
        assert drawing.sketch.strokes() == COLUMNS
        assert drawing.times_ms is None if times is None else drawing.times_ms.tolist() == times


def as_text(value):
    return json.loads(json.dumps(value), parse_int=str, parse_float=str)


@pytest.mark.parametrize(
    ("strokes", "times"),
    [(OFFSETS, None), (OBJECTS, TIMES), (points(lambda x, y, t: [x, y, t / 500, t]), TIMES)],
)
def test_numbers_saved_as_text_mean_the_same(tmp_path, strokes, times):
    (drawing,) = read(tmp_path, as_text({"drawing": strokes, "age": 5}))
    assert (drawing.sketch.strokes(), drawing.age) == (COLUMNS, 5)
    assert drawing.times_ms is None if times is None else drawing.times_ms.tolist() == times


def test_one_stroke_needs_no_list_around_it_and_arrays_do_as_lists():
    assert sketch_of(POINTS[0]).strokes() == sketch_of(OBJECTS[0]).strokes() == COLUMNS[:1]
    assert sketch_of([np.array(stroke) for stroke in POINTS]).strokes() == COLUMNS


@pytest.mark.parametrize("strokes", [PEAK, PAIRS, [[[20, 90, 0], [20, 150, 9], [70, 20, 18]]]])
def test_evidence_against_the_documented_layout_is_named(tmp_path, strokes):
    with pytest.raises(DoodleboxError, match=r"look like lists of points.*name the layout"):
        sketch_of(strokes)
    with pytest.raises(DoodleboxError, match="line 1: the strokes look like"):
        read(tmp_path, strokes)
    (named,) = read(tmp_path, strokes, layout=Layout.POINTS)
    assert named.sketch.points[0] == complex(*strokes[0][0][:2])
    assert sketch_of(strokes, "xs-ys").strokes() == [stroke[:2] for stroke in strokes]


@given(st.data(), st.integers(1, 5), st.booleans())
def test_short_documented_strokes_keep_their_meaning(data, length, timed):
    values = st.lists(st.integers(0, 255), min_size=length, max_size=length, unique=True)
    strokes = data.draw(st.lists(st.lists(values, min_size=2, max_size=2), max_size=2))
    times = [[[*range(99 * n, 99 * n + length)]] * timed for n in range(len(strokes))]
    assert sketch_of([s + t for s, t in zip(strokes, times, strict=True)]).strokes() == strokes


def test_a_square_that_joins_either_way_is_read_as_documented():
    square = [[[0, 0], [0, 9]], [[0, 9], [9, 9]], [[9, 9], [9, 0]], [[9, 0], [0, 0]]]
    assert sketch_of(square).strokes() == square


def test_a_file_has_one_layout_which_a_later_drawing_may_settle(tmp_path):
    assert read(tmp_path, [], PEAK, POINTS)[1].sketch.points.tolist() == [80j, 50, 100 + 80j]
    assert read(tmp_path, PAIRS, COLUMNS)[0].sketch.strokes() == PAIRS
    with pytest.raises(DoodleboxError, match="line 2: its layout is points, but the file's is xs"):
        read(tmp_path, COLUMNS, POINTS)


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"ink": COLUMNS, "id": 1}, r"its keys are 'ink', 'id'.*\[xs, ys\].*\[\[x, y\]"),
        ([[{"a": 1}]], 'no "x" and "y": its keys are \'a\''),
        ([0] * 784, "784 values is not strokes"),
        ([[0] * 28] * 28, "several ways"),
        ([[0, 50, 100], [80, 0, 80]], "several ways"),
        ([[1, 1, 0], [5, 5, 1], [9, 9, 0], [2, 7, 1]], "several ways"),
    ],
)
def test_what_cannot_be_told_is_refused(tmp_path, value, message):
    with pytest.raises(DoodleboxError, match=message):
        read(tmp_path, value)


@pytest.mark.parametrize("strokes", [POINTS, [{"points": OBJECTS[1]}], OFFSETS, PEAK])
@given(data=st.data())
def test_a_mangled_layout_is_read_or_refused(tmp_path_factory, strokes, data):
    path = tmp_path_factory.getbasetemp() / "layout.json"
    path.write_bytes(data.draw(mangled(json.dumps(strokes))))
    for drawing in read_or_refused(lambda: list(read_all([path])), path) or ():
        assert np.isfinite(drawing.sketch.points).all()


@given(
    st.recursive(
        st.integers(-2, 2) | st.sampled_from([None, "a"]),
        lambda inner: (
            st.lists(inner, max_size=5)
            | st.dictionaries(st.sampled_from(["x", "y", "t", "points"]), inner)
        ),
    ),
    st.sampled_from([None, *Layout]),
)
def test_any_nesting_is_read_or_refused(tmp_path_factory, value, layout):
    folder = tmp_path_factory.getbasetemp()
    for drawing in read_or_refused(lambda: read(folder, value, layout=layout), folder) or ():
        assert np.isfinite(drawing.sketch.points).all()


@pytest.mark.parametrize(("factor", "hint"), [(0.001, "seconds"), (1000, "microseconds")])
def test_times_that_cannot_be_milliseconds_are_named(tmp_path, factor, hint):
    def timed(unit):
        strokes = enumerate(doodle("sun").strokes())
        return [[x, y, [unit * (900 * n + 8 * i) for i in range(len(x))]] for n, (x, y) in strokes]

    good, bad = read(tmp_path, timed(1), timed(factor))
    good.check_times()
    with pytest.raises(DoodleboxError, match=f"line 2: its times cannot be milli.* {hint}"):
        bad.check_times()


def test_no_real_hand_has_such_times(quickdraw):
    assert len([drawing.check_times() for drawing in read_all([quickdraw / "raw"])]) > 1000


def test_a_folder_gives_its_files_in_order_and_gzip_changes_nothing(tmp_path):
    (tmp_path / "b.ndjson.GZ").write_bytes(gzip.compress(json.dumps(POINTS).encode()))
    (tmp_path / "ant.bin.gz").write_bytes(gzip.compress(binary.encode(doodle("cat"))))
    for ignored in ("notes.txt", "._ant.bin", "home/test.json"):
        (tmp_path / ignored).write_text("?")
    ant, other = read_all([tmp_path])
    assert (ant.word, other.sketch.strokes()) == ("ant", COLUMNS)
    (tmp_path / "b.ndjson.GZ").write_bytes(gzip.compress(b"[]\n" * 99)[:-9])
    with pytest.raises(DoodleboxError, match=r"b\.ndjson\.GZ: Compressed file ended"):
        list(read_all([tmp_path]))


@pytest.mark.parametrize("content", [bytes(784), bytes(17 * 9), bytes(70) + b"\x9b" * 714])
def test_bitmaps_under_the_bin_ending_give_no_drawing(tmp_path, content):
    (path := tmp_path / "a.bin").write_bytes(content)
    with pytest.raises(DoodleboxError, match="not a Quick, Draw"):
        next(read_all([path]))


def test_a_bin_with_empty_headers_is_still_read(tmp_path):
    (path := tmp_path / "a.bin").write_bytes(2 * (bytes(15) + binary.encode(doodle("cat"))[15:]))
    assert len(list(read_all([path]))) == 2


@pytest.mark.parametrize(
    ("item", "message"), [("0,", "limit of 1,000,000 points"), ("[],", "4,000,000 lists")]
)
def test_a_line_that_would_fill_the_memory_is_refused_unparsed(
    tmp_path, monkeypatch, item, message
):
    (path := tmp_path / "a.ndjson").write_text('{"drawing": [[[' + item * 5_100_000 + "0]]]}")
    monkeypatch.delattr(text.orjson, "loads")
    with pytest.raises(DoodleboxError, match=message):
        next(read_all([path]))
