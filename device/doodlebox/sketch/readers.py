"""Streams drawings from Google's .bin and .ndjson files, Kaggle's .csv, and plain .json."""

import logging
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import SAVE_AS_UTF8, read_text
from doodlebox.formats.table import MAX_CELL_CHARS, read_rows
from doodlebox.sketch import binary
from doodlebox.sketch.strokes import BadDrawingError, Floats, Sketch, column

MAX_LINE_CHARS = MAX_CELL_CHARS
COLUMNS = {"drawing": ("drawing",), "word": ("word",)}

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Drawing:
    sketch: Sketch
    word: str | None = None
    times_ms: Floats | None = None  # one a point, where the file has them
    age: int | None = None  # of whoever drew it, in years

    @property
    def ordered(self) -> bool:
        """False for a picture. The sketch carries this, so the rasteriser honours it unasked."""
        return self.sketch.ordered


Reader = Callable[[Path], Iterator[Drawing]]


def read_all(paths: Sequence[Path], *, need_words: bool = False) -> Iterator[Drawing]:
    for path in paths:
        _reader(path)  # a mistyped name is refused before the long work
    for path in paths:
        number = 0
        for number, drawing in enumerate(read_drawings(path), 1):
            if need_words and not drawing.word:
                raise DoodleboxError(f'{path}: drawing {number}: it has no "word"')
            yield drawing
        if not number:
            log.warning("%s: no drawings in it", path)


def read_drawings(path: Path) -> Iterator[Drawing]:
    try:
        yield from _reader(path)(path)
    except OSError as error:
        raise DoodleboxError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise DoodleboxError(f"{path}: not UTF-8 text; {SAVE_AS_UTF8}") from None


def _reader(path: Path) -> Reader:
    try:
        path.stat()
        return READERS[path.suffix.lower()]
    except OSError as error:
        raise DoodleboxError(f"{path}: {error.strerror}") from None
    except KeyError:
        raise DoodleboxError(f"{path}: not a drawing file; expected {', '.join(READERS)}") from None


def _read_bin(path: Path) -> Iterator[Drawing]:
    word = binary.word_of(path)
    for record in binary.records(path):
        yield Drawing(binary.decode(record), word)


def _read_json(path: Path) -> Iterator[Drawing]:
    """A value a line, or one value over many lines, whatever the file's ending."""
    is_first = True
    for number, line in enumerate(_lines(path), 1):
        if not (text := line.lstrip("\ufeff").rstrip()):  # joined files keep their marks
            continue
        try:
            value = orjson.loads(text)
        except orjson.JSONDecodeError as error:
            if is_first and text.endswith(("[", "{", ",")):
                yield from _read_one_value(path)
                return
            raise DoodleboxError(f"{path}: line {number}: {_not_json(error)}") from None
        yield from _drawings(value, f"{path}: line {number}")
        is_first = False


def _read_one_value(path: Path) -> Iterator[Drawing]:
    try:
        value = orjson.loads(read_text(path, MAX_LINE_CHARS))
    except orjson.JSONDecodeError as error:
        raise DoodleboxError(f"{path}: line {error.lineno}: {_not_json(error)}") from None
    return _drawings(value, str(path))


def _read_csv(path: Path) -> Iterator[Drawing]:
    for line, cells in read_rows(path, _lines(path), COLUMNS):
        place = f"{path}: line {line}"
        if not cells["drawing"]:
            raise DoodleboxError(f'{place}: nothing under "drawing"')
        try:
            strokes = orjson.loads(cells["drawing"])
        except orjson.JSONDecodeError as error:
            raise DoodleboxError(f'{place}: "drawing": {_not_json(error)}') from None
        yield _drawing(cells | {"drawing": strokes}, place)


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig") as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE_CHARS + 1), ""), 1):
            if len(line) > MAX_LINE_CHARS:
                raise DoodleboxError(f"{path}: line {number}: over {MAX_LINE_CHARS:,} characters")
            yield line


def _not_json(error: orjson.JSONDecodeError) -> str:
    if error.doc.startswith("```"):
        return "not JSON; remove the ``` lines"
    found = error.doc[error.pos : error.pos + 12]
    return f"not JSON at character {error.colno}{f' ({found!r})' if found else ''}: {error.msg}"


def _drawings(value: Any, place: str) -> Iterator[Drawing]:
    """From a record, a list of records, or bare strokes."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        for number, record in enumerate(value, 1):
            yield _drawing(record, f"{place}: drawing {number}")
    else:
        yield _drawing(value, place)


def _drawing(record: Any, place: str) -> Drawing:
    record = record if isinstance(record, dict) else {"drawing": record}
    fields = {key.strip().lower(): value for key, value in record.items()}
    try:
        if "drawing" not in fields:
            raise BadDrawingError('no "drawing" key')
        strokes, word = fields["drawing"], fields.get("word")
        if not isinstance(word, str | None):
            raise BadDrawingError('"word" is not text')
        sketch = Sketch.from_strokes(strokes)
        word = " ".join(unicodedata.normalize("NFC", word or "").split())
        age = int(age) if isinstance(age := fields.get("age"), int | float) else None
        return Drawing(sketch, word or None, _times(strokes, len(sketch.points)), age)
    except BadDrawingError as error:
        raise DoodleboxError(f"{place}: {error}") from None


def _times(strokes: Any, count: int) -> Floats | None:
    if not strokes or any(len(stroke) < 3 for stroke in strokes):
        return None
    for number, (xs, _, times) in enumerate(strokes, 1):
        if not isinstance(times, list) or len(times) != len(xs):
            raise BadDrawingError(f"stroke {number} does not have one time for each point")
    return column(strokes, 2, count)


READERS: dict[str, Reader] = {
    ".bin": _read_bin,
    ".ndjson": _read_json,
    ".jsonl": _read_json,
    ".json": _read_json,
    ".csv": _read_csv,
}
