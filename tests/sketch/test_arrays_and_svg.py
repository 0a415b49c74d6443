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
        (picture('<g id="a"><use href="#a"/></g>'), "a <use> shows itself"),
        (picture(DOUBLING), "over the limit"),
        (picture(f'<path d="M0 0{"h1" * 1_500_000}"/>'), "3,000,000 characters of paths"),
        (picture("<text>A</text>"), "only text"),
    ],
    ids=["html", "cut", "circular", "doubling", "long", "text"],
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


PEN = '<path d="M10 80 50 10 90 80" fill="none" stroke="#000"/>'
OTHER = '<path d="M0 0 9 9" fill="none" stroke="red"/>'


@pytest.mark.parametrize(
    "body",
    [
        '<path fill="#fff" d="M0 0h99v99H0z"/>' + PEN,
        '<rect width="99" height="99" fill="#fff"/><path fill="white" d="M5 5h50v50H5z"/>' + PEN,
        f'<g opacity="0">{OTHER}</g>' + PEN,
        f'<g style="opacity: 0.0">{OTHER}</g><g opacity="0.5">{PEN}</g>',
        f'<g stroke-width="0">{OTHER}</g>' + PEN,
        f'<mask id="a">{OTHER}</mask><marker id="b">{OTHER}</marker>' + PEN,
        f'<symbol id="a">{OTHER}</symbol><symbol id="b">{PEN}</symbol><use href="#b"/>',
        f'<g class="off">{OTHER}</g>{PEN}<style>.off {{display: none}}</style>',
        '<path stroke="red"/>' + PEN,
    ],
)
def test_what_an_svg_does_not_show_is_not_ink(tmp_path, body):
    (drawing,) = read(tmp_path / "a.svg", picture(body))
    assert drawing.sketch.strokes() == [[[10, 50, 90], [80, 10, 80]]]


@pytest.mark.parametrize(
    "size", ['width="400" height="99"', 'width="400"', 'width="1em" height="1em"', 'height="auto"']
)
def test_the_view_box_is_the_paper_at_any_size(tmp_path, size):
    content = picture('<rect width="99" height="99"/>' + PEN).replace("viewBox", f"{size} viewBox")
    (drawing,) = read(tmp_path / "a.svg", content)
    assert drawing.sketch.strokes() == [[[10, 50, 90], [80, 10, 80]]]


def test_a_disc_that_fills_the_picture_and_a_white_hole_in_it_are_ink(tmp_path):
    paper, hole = '<rect width="99" height="99" fill="#fff"/>', '<circle r="5" fill="#fff"/>'
    (drawing,) = read(tmp_path / "a.svg", picture(f'{paper}<circle r="49.5"/>{hole}'))
    assert [np.abs(line).mean() for line in drawing.sketch.lines()] == pytest.approx([49.5, 5])


def test_curves_pass_through_their_middles_under_a_transform(tmp_path):
    path = '<path stroke="red" transform="matrix(0 1 -2 0 5 0)" d="M0 0Q4 8 8 0C8 8 16 8 16 0"/>'
    (drawing,) = read(tmp_path / "a.svg", picture(path))
    assert drawing.sketch.points[::6] == pytest.approx([5, -3 + 4j, 5 + 8j, -7 + 12j, 5 + 16j])


def test_the_limit_on_strokes_holds_for_arrays_and_svg(tmp_path, monkeypatch):
    monkeypatch.setattr("doodlebox.sketch.strokes.MAX_STROKES", 1)
    np.save(tmp_path / "a.npy", OFFSETS)
    for name, content in (("a.npy", None), ("a.svg", picture(PEN + OTHER))):
        with pytest.raises(DoodleboxError, match="2 strokes; the limit is 1"):
            read(tmp_path / name, content)


def test_a_colour_picture_is_not_taken_for_offsets(tmp_path):
    np.save(path := tmp_path / "a.npy", np.ones((28, 28, 3), np.uint8))
    with pytest.raises(DoodleboxError, match=r"\(28, 28, 3\); grey bitmaps are"):
        read(path)
