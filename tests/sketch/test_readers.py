import csv
import io
import json
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import binary
from doodlebox.sketch.files import text
from doodlebox.sketch.raster import rasterise
from doodlebox.sketch.readers import read_all, read_drawings
from doodlebox.sketch.strokes import Sketch
from mangling import mangled, read_or_refused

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
        ("a.ndjson", f"[{LINE.strip()}]"),
        ("a.json", LINE),
        ("a.json", "\ufeff" + json.dumps([json.loads(LINE)], indent=2)),
        ("a.csv", CSV),
        ("a.csv", f'key_id , drawing , word \n1 , "{JSON}" , "cat" \n'),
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
        ("a.ndjson", LINE + "\n{oops", r"a.ndjson: line 3: not JSON at character 2 .*oops"),
        ("a.ndjson", '{"word": "cat"}', r'line 1: no "drawing"'),
        ("a.ndjson", '{"drawing": [[[1], [2], []]]}', r"line 1: stroke 1 does not have one time"),
        ("a.ndjson", LINE.encode("utf-16"), "not UTF-8"),
        ("a.json", f"[\n{LINE},\n{{}}]", r'a.json: drawing 2: no "drawing"'),
        ("a.json", f"[\n{LINE}{LINE}]", r"a.json: line 3: not JSON"),
        ("a.csv", "a,b\n1,2\n", 'no row of column names.*needs "drawing"'),
        ("a.csv", CSV + "2,,cat\n", 'line 3: nothing under "drawing"'),
        ("a.csv", CSV + '2,"[]","cat\n' + CSV, "line 3: .*check its quotes"),
        ("a.csv", CSV + f"2,{JSON},cat\n", "line 3: 8 cells under 3"),
        ("a.docx", "", "not a drawing file"),
        ("a.HEIC", "", r"\.heic is not read; save such pictures as JPEG"),
    ],
)
def test_faults_name_file_place_and_cause(tmp_path, name, content, message):
    with pytest.raises(DoodleboxError, match=message):
        read(tmp_path, name, content)


def test_an_endless_line_or_record_is_refused(tmp_path, monkeypatch):
    stroke = b"\xff\xff" + bytes(2 * 0xFFFF)
    with pytest.raises(DoodleboxError, match="drawing 2: over 1,000,000 points"):
        read(tmp_path, "a.bin", RECORD + RECORD[:15] + b"\x11\0" + 17 * stroke + RECORD)
    monkeypatch.setattr(text, "MAX_LINE_CHARS", len(LINE))
    with pytest.raises(DoodleboxError, match=f"line 2: over {len(LINE)} characters"):
        read(tmp_path, "a.ndjson", LINE + " " + LINE)


def test_a_missing_file_is_refused_first_and_an_empty_one_is_named(tmp_path, caplog):
    (good := tmp_path / "cat.bin").write_bytes(RECORD)
    (empty := tmp_path / "empty.ndjson").touch()
    with pytest.raises(DoodleboxError, match=r"gone\.bin: No such file"):
        next(read_all([good, tmp_path / "gone.bin"]))
    assert len(list(read_all([good, empty]))) == 1
    assert caplog.messages == [f"{empty}: no drawings in it"]


def test_pictures_that_a_folder_leaves_out_are_named(tmp_path, caplog):
    (tmp_path / "cat.bin").write_bytes(RECORD)
    for name in ("IMG_1.HEIC", "b.webp", "notes.txt"):
        (tmp_path / name).touch()
    assert len(list(read_all([tmp_path]))) == 1
    (message,) = caplog.messages
    assert "left out IMG_1.HEIC and 1 more; save such pictures as JPEG" in message


def test_a_table_gives_its_ages(tmp_path):
    rows = "".join(f'"{JSON}",{age}\n' for age in ("5", "7.5", "", "nan", "inf"))
    found = read(tmp_path, "a.csv", "drawing,Age\n" + rows)
    assert [drawing.age for drawing in found] == [5, 7, None, None, None]


points = st.tuples(st.integers(0, 255), st.integers(0, 255))
strokes = st.lists(points, min_size=1, max_size=5).map(
    lambda line: [[x for x, _ in line], [y for _, y in line]]
)
drawings = st.lists(st.lists(strokes, max_size=3), min_size=1, max_size=4)


@given(
    drawings,
    st.sampled_from(["", "\ufeff"]),
    st.sampled_from(["\n", "\r\n", "\r", " \n\n"]),
    st.sampled_from(",;\t|"),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["", "Drawing\n", "sep=;\n", "Our drawing, by word\n\n"]),
)
def test_text_gives_its_drawings_however_it_is_saved(
    tmp_path_factory, drawn, mark, end, delimiter, case, title
):
    records = [{case("word"): "ice cream", case("drawing"): drawing} for drawing in drawn]
    table = io.StringIO()
    rows = csv.DictWriter(table, list(records[0]), delimiter=delimiter, lineterminator="\n")
    rows.writeheader()
    rows.writerows(records)
    for name, content in {
        "a.csv": title + table.getvalue(),
        "a.ndjson": "\n".join(map(json.dumps, records)),
        "a.json": json.dumps(records, indent=1),
    }.items():
        found = read(tmp_path_factory.getbasetemp(), name, mark + content.replace("\n", end))
        assert [(d.word, d.sketch.strokes()) for d in found] == [("ice cream", d) for d in drawn]


@given(drawings, st.integers(1, 60))
def test_bin_gives_its_drawings_wherever_a_chunk_ends(tmp_path_factory, drawn, chunk_bytes):
    content = b"".join(
        binary.HEADER.pack(0, b"GB", 1, 0, len(drawing))
        + b"".join(bytes([len(xs), 0, *xs, *ys]) for xs, ys in drawing)
        for drawing in drawn
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(binary, "CHUNK_BYTES", chunk_bytes)
        found = read(tmp_path_factory.getbasetemp(), "a.bin", content)
    assert [drawing.sketch.strokes() for drawing in found] == drawn


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.bin", RECORD * 2),
        ("a.ndjson", LINE + '{"drawing": [[[1.5, 2], [3, 4], [0, 9]]]}'),
        ("a.json", f"[\n{LINE},{LINE}]"),
        ("a.csv", CSV * 2),
    ],
    ids=["bin", "ndjson", "json", "csv"],
)
@given(data=st.data())
def test_a_mangled_file_is_read_or_refused(tmp_path_factory, name, content, data):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(data.draw(mangled(content)))
    for drawing in read_or_refused(lambda: list(read_drawings(path)), path) or ():
        assert rasterise(drawing.sketch, 16).any() != drawing.sketch.is_blank


def test_bin_records_round_trip():
    square = [[[0, 255, 255], [0, 0, 255]], [[9], [7]]]
    assert binary.decode(binary.encode(Sketch.from_strokes(square))).strokes() == square


def test_googles_own_files(quickdraw):
    assert len(list(read_drawings(quickdraw / "test/cat.bin"))) == 100
    raw = next(path for path in (quickdraw / "raw").iterdir() if path.suffix == ".ndjson")
    assert all(len(d.times_ms) == len(d.sketch.points) for d in read_drawings(raw))
