"""Streams drawings from Google's .bin and .ndjson files and Kaggle's .csv."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product
from pathlib import Path
from typing import Any

import orjson

from doodlebox.errors import DoodleboxError
from doodlebox.sketch import binary
from doodlebox.sketch.strokes import BadDrawingError, Floats, Sketch, column

MAX_LINE_CHARS = 64_000_000
MAX_TITLE_ROWS = 10


@dataclass(frozen=True, slots=True)
class Drawing:
    sketch: Sketch
    word: str | None = None
    times_ms: Floats | None = None  # one a point, where the file has them


def read_all(paths: Sequence[Path], *, need_words: bool = False) -> Iterator[Drawing]:
    for path in paths:
        for number, drawing in enumerate(read_drawings(path), 1):
            if need_words and not drawing.word:
                raise DoodleboxError(f'{path}: drawing {number}: it has no "word"')
            yield drawing


def read_drawings(path: Path) -> Iterator[Drawing]:
    reader = READERS.get(path.suffix.lower())
    try:
        if reader is None:
            path.stat()
            raise DoodleboxError(f"{path}: not a drawing file; expected {', '.join(READERS)}")
        yield from reader(path)
    except OSError as error:
        raise DoodleboxError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise DoodleboxError(f"{path}: not UTF-8 text; save it again as UTF-8") from None


def _read_bin(path: Path) -> Iterator[Drawing]:
    word = binary.word_of(path)
    for record in binary.records(path):
        yield Drawing(binary.decode(record), word)


def _read_ndjson(path: Path) -> Iterator[Drawing]:
    for number, line in enumerate(_lines(path), 1):
        if line.isspace():
            continue
        try:
            record = _json(line.lstrip("\ufeff"))  # joined files keep their byte-order marks
            fields = _lower_keys(record) if isinstance(record, dict) else {"drawing": record}
            if "drawing" not in fields:
                raise BadDrawingError('no "drawing" key')
            yield _drawing(fields["drawing"], fields.get("word"))
        except BadDrawingError as error:
            raise DoodleboxError(f"{path}: line {number}: {error}") from None


def _read_csv(path: Path) -> Iterator[Drawing]:
    csv.field_size_limit(MAX_LINE_CHARS)
    lines = _lines(path)
    head = list(islice(lines, MAX_TITLE_ROWS + 1))
    header_line, delimiter, names = _csv_header(path, head)
    rows = csv.reader(chain(head[header_line:], lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in rows:
            if not any(cell.strip() for cell in row) or _column_names(row) == names:
                continue  # a blank row, or the header again where two files were joined
            fields = dict(zip(names, row, strict=False))
            if "drawing" not in fields or any(cell.strip() for cell in row[len(names) :]):
                raise BadDrawingError(f"{len(row)} cells under {len(names)} column names")
            yield _drawing(_json(fields["drawing"]), fields.get("word"))
    except (BadDrawingError, csv.Error) as error:
        raise DoodleboxError(f"{path}: line {header_line + rows.line_num}: {error}") from None


def _csv_header(path: Path, head: list[str]) -> tuple[int, str, list[str]]:
    """The column names below any title rows; they also show which delimiter is in use."""
    headers = []
    for (number, line), delimiter in product(enumerate(head, 1), ",;\t|"):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        if "drawing" in (names := _column_names(cells)):
            headers.append((number, delimiter, names))
    if not headers:
        raise DoodleboxError(f'{path}: no column named "drawing" in the first lines')
    number, delimiter, names = max(headers, key=lambda header: sum(map(bool, header[2])))
    if names.count("drawing") > 1 or names.count("word") > 1:
        raise DoodleboxError(f"{path}: line {number}: a column name is there twice")
    return number, delimiter, names


def _column_names(cells: list[str]) -> list[str]:
    return [cell.strip().lstrip("\ufeff").lower() for cell in cells]


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig") as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE_CHARS + 1), ""), 1):
            if len(line) > MAX_LINE_CHARS:
                raise DoodleboxError(f"{path}: line {number}: over {MAX_LINE_CHARS:,} characters")
            yield line


def _json(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise BadDrawingError(f"not JSON at character {error.pos + 1}: {error.msg}") from None


def _lower_keys(record: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in record.items()}


def _drawing(strokes: Any, word: object) -> Drawing:
    if not isinstance(word, str | None):
        raise BadDrawingError('"word" is not text')
    sketch = Sketch.from_strokes(strokes)
    return Drawing(sketch, (word or "").strip() or None, _times(strokes, len(sketch.points)))


def _times(strokes: Any, count: int) -> Floats | None:
    if not strokes or any(len(stroke) < 3 for stroke in strokes):
        return None
    for number, (xs, _, times) in enumerate(strokes, 1):
        if not isinstance(times, list) or len(times) != len(xs):
            raise BadDrawingError(f"stroke {number} does not have one time for each point")
    return column(strokes, 2, count)


READERS: dict[str, Callable[[Path], Iterator[Drawing]]] = {
    ".bin": _read_bin,
    ".ndjson": _read_ndjson,
    ".jsonl": _read_ndjson,
    ".csv": _read_csv,
}
