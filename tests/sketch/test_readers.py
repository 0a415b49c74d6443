import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import binary
from doodlebox.sketch.readers import READERS, read_drawings
from doodlebox.sketch.strokes import Sketch

STROKES = [[[0, 255], [0, 9]], [[7], [8]]]
JSON = str(STROKES)
LINE = f'{{"word": "cat", "drawing": {JSON}}}\n'
CSV = f'key_id,drawing,word\n1,"{JSON}",cat\n'
RECORD = struct.pack("<Q2sbIH", 1, b"GB", 1, 0, 2) + bytes([2, 0, 0, 255, 0, 9, 1, 0, 7, 8])


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_drawings(folder / name))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cat.bin", RECORD),
        ("full_binary_cat.BIN", RECORD),
        ("a.ndjson", LINE),
        ("a.ndjson", "\ufeff\r\n" + LINE.replace("\n", "\r\n") + "  \r\n"),
        ("a.ndjson", LINE.replace("word", "Word").replace("drawing", "DRAWING").strip()),
        ("a.csv", CSV),
        ("a.csv", "\ufeff" + CSV.replace("\n", "\r\n\r\n") + ",,\r\n"),
        ("a.csv", f"Key;Drawing;Word\n1;{JSON};cat\n"),
        ("a.csv", f"word\tdrawing\n cat \t{JSON}\n"),
        ("a.csv", "My drawings,,\n\n" + CSV),
        ("a.csv", "Drawing,,\n" + CSV),
        ("a.csv", CSV + CSV.splitlines()[0]),
    ],
)
def test_every_form_gives_the_same_drawing(tmp_path, name, content):
    (drawing,) = read(tmp_path, name, content)
    assert (drawing.word, drawing.sketch.strokes()) == ("cat", STROKES)


def test_raw_drawings_keep_their_times(tmp_path):
    (drawing,) = read(tmp_path, "a.ndjson", '{"drawing": [[[-1.5, 2], [3, 4], [0, 17]]]}')
    assert (drawing.word, drawing.times_ms.tolist()) == (None, [0, 17])
    assert drawing.sketch.points.tolist() == [-1.5 + 3j, 2 + 4j]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cat.bin", RECORD + RECORD[:-1], r"cat.bin: drawing 2: the file ends"),
        ("a.ndjson", LINE + "\n{oops", r"a.ndjson: line 3: not JSON"),
        ("a.ndjson", '{"word": "cat"}', r'line 1: no "drawing"'),
        ("a.ndjson", '{"drawing": [[[1], [2], []]]}', r"line 1: stroke 1 does not have one time"),
        ("a.ndjson", LINE.encode("utf-16"), "not UTF-8"),
        ("a.csv", "a,b\n1,2\n", 'no column named "drawing"'),
        ("a.csv", CSV + f"2,{JSON},cat\n", "line 3: 8 cells under 3"),
        ("a.npy", "", "not a drawing file"),
    ],
)
def test_faults_name_file_place_and_cause(tmp_path, name, content, message):
    with pytest.raises(DoodleboxError, match=message):
        read(tmp_path, name, content)


@given(
    st.sampled_from([("a.bin", RECORD), ("a.ndjson", LINE.encode()), ("a.csv", CSV.encode())]),
    st.data(),
)
def test_a_mangled_file_is_read_or_refused(tmp_path_factory, sample, data):
    name, content = sample
    at = data.draw(st.integers(0, len(content)))
    mangled = (
        content[:at]
        + data.draw(st.binary(max_size=6))
        + content[at + data.draw(st.integers(0, 6)) :]
    )
    try:
        drawings = read(tmp_path_factory.getbasetemp(), name, mangled)
    except DoodleboxError as error:
        assert name in str(error)  # noqa: PT017
    else:
        assert all(len(d.sketch.starts) <= len(d.sketch.points) for d in drawings)


def test_bin_records_round_trip():
    square = [[[0, 255, 255], [0, 0, 255]], [[9], [7]]]
    assert binary.decode(binary.encode(Sketch.from_strokes(square))).strokes() == square


def test_googles_own_files(quickdraw):
    assert len(list(read_drawings(quickdraw / "test/cat.bin"))) == 100
    raw = next(path for path in (quickdraw / "raw").iterdir() if path.suffix in READERS)
    assert all(len(d.times_ms) == len(d.sketch.points) for d in read_drawings(raw))
