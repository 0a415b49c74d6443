import io
import os
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import read_drawings
from doodlebox.sketch.svg import svg
from mangling import mangled, read_or_refused

OFFSETS = np.array([[5, 5, 0], [200, 0, 1], [-200, 9, 0], [0, 6, 1]], np.int16)
STROKES = [[[5, 205], [5, 5]], [[5, 5], [14, 20]]]


def objects(*items):
    array = np.empty(len(items), object)
    for number, item in enumerate(items):
        array[number] = item
    return array


def pickled_npy(array, protocol):
    header = {"descr": "|O", "fortran_order": False, "shape": array.shape}
    np.lib.format.write_array_header_1_0(file := io.BytesIO(), header)
    return file.getvalue() + pickle.dumps(array, protocol)


def read(path, content=None):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_drawings(path))


def test_sketch_rnn_files_give_every_part_in_order(tmp_path):
    padded = np.asfortranarray([np.pad(OFFSETS, ((0, 3), (0, 0)))] * 2)
    ragged = objects(OFFSETS, OFFSETS[:2].astype(">f4"), OFFSETS.tolist())
    np.savez_compressed(path := tmp_path / "sketchrnn_cat.full.npz", train=ragged, test=padded)
    found = read(path)
    assert [d.sketch.strokes() for d in found] == [STROKES, STROKES[:1], *[STROKES] * 3]
    assert {(d.word, d.ordered) for d in found} == {("cat", True)}


def test_an_older_pickle_is_read(tmp_path):
    (drawing,) = read(tmp_path / "a.npy", pickled_npy(objects(OFFSETS), 2))
    assert drawing.sketch.strokes() == STROKES


def test_a_pickle_runs_no_code(tmp_path):
    class Maker:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    np.savez(path := tmp_path / "a.npz", train=objects(OFFSETS, Maker()))
    with pytest.raises(DoodleboxError, match=r"would call '\w+\.mkdir'"):
        next(read_drawings(path))
    assert not (tmp_path / "made").exists()


def test_an_array_of_something_else_is_refused_before_any_drawing(tmp_path):
    np.savez(path := tmp_path / "a.npz", train=objects(OFFSETS), labels=np.arange(9))
    with pytest.raises(DoodleboxError, match=r"int64 in the shape \(9,\)"):
        next(read_drawings(path))


def picture(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{body}</svg>'


def test_svg_keeps_its_lines_and_their_order(tmp_path):
    (drawing,) = read(
        tmp_path / "a.svg",
        picture(
            '<style>.pen {stroke: red; fill: none}</style><rect width="100%" height="100%"/>'
            '<defs><path id="p" class="pen" d="m0 0 h10 M0 5 l10 0 v3 z"/></defs>'
            '<g transform="translate(20 0) scale(2)"><use href="#p"/></g>'
            '<line class="pen" x2="7" y2="7" display="none"/><circle class="pen" r="9"/>'
        ),
    )
    first, second, ring = drawing.sketch.lines()
    assert (first.tolist(), second.tolist()) == ([20, 40], [20 + 10j, 40 + 10j, 40 + 16j, 20 + 10j])
    assert np.abs(ring) == pytest.approx(9)
    assert drawing.ordered


def test_filled_shapes_alone_have_no_order(tmp_path):
    (drawing,) = read(tmp_path / "a.svg", picture('<polygon points="0,0 9,0 9,9"/>'))
    assert (drawing.ordered, drawing.sketch.points.tolist()) == (False, [0, 9, 9 + 9j, 0])


def test_our_own_svg_comes_back(tmp_path):
    cat = doodle("cat")
    (drawing,) = read(tmp_path / "a.svg", svg("cat", cat, ["black"] * len(cat.starts)))
    assert drawing.sketch.fitted(0, 1).points == pytest.approx(cat.fitted(0, 1).points, abs=1e-3)


DOUBLING = "".join(f'<g id="g{n + 1}">' + 2 * f'<use href="#g{n}"/>' + "</g>" for n in range(40))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<html/>", "not an SVG"),
        (picture("<g"), "not a usable SVG"),
        (picture('<g id="a"><use href="#a"/></g>'), "not a usable SVG"),
        (picture(DOUBLING), "over the limit"),
    ],
    ids=["html", "cut", "circular", "doubling"],
)
def test_a_bad_svg_is_refused(tmp_path, content, message):
    with pytest.raises(DoodleboxError, match=message):
        read(tmp_path / "a.svg", content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.npy", pickled_npy(objects(OFFSETS), 3)),
        ("a.svg", picture('<path stroke="red" d="M1 2 C3 4 5 6 7 8 A5 5 0 1 0 9 9z"/>')),
    ],
    ids=["pickle", "svg"],
)
@pytest.mark.filterwarnings("ignore")
@given(data=st.data())
def test_a_mangled_file_is_read_or_refused(tmp_path_factory, name, content, data):
    path, changed = tmp_path_factory.getbasetemp() / name, data.draw(mangled(content))
    for drawing in read_or_refused(lambda: read(path, changed), path) or ():
        assert np.isfinite(drawing.sketch.points).all()
