"""The records in JSON and CSV text."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import orjson

from doodlebox.errors import DoodleboxError
from doodlebox.formats.table import MAX_CELL_CHARS, read_rows
from doodlebox.sketch.files.records import Record, records_in
from doodlebox.sketch.files.source import Source
from doodlebox.sketch.strokes import MAX_POINTS

MAX_LINE_CHARS = MAX_CELL_CHARS
# Parsed, a list, an object or a text takes up to a hundred bytes, however short it is written.
MAX_PARTS = 4_000_000
MAX_VALUES_A_DRAWING = 5 * MAX_POINTS
COLUMNS = {"drawing": ("drawing", "strokes"), "word": ("word",), "age": ("age",)}


def json_records(source: Source, file: IO[bytes]) -> Iterator[Record]:
    """A value a line, or one value over many lines, whatever the file's ending."""
    is_first, name = True, str(source)
    with _as_text(file) as stream:
        for number, line in enumerate(_lines(source, stream), 1):
            if not (text := line.lstrip("\ufeff").rstrip()):  # joined files keep their marks
                continue
            place = f"{name}: line {number}"
            try:
                value = _parsed(text, place)
            except orjson.JSONDecodeError as error:
                if not (is_first and text.endswith(("[", "{", ","))):
                    raise DoodleboxError(f"{place}: {_not_json(error)}") from None
                whole = "\n" * (number - 1) + text + "\n" + stream.read(MAX_LINE_CHARS + 1)
                value, place = _one_value(whole, name), name
            yield from records_in(value, place)
            is_first = False


def csv_records(source: Source, file: IO[bytes]) -> Iterator[Record]:
    with _as_text(file) as stream:
        for line, cells in read_rows(Path(str(source)), _lines(source, stream), COLUMNS):
            place = f"{source}: line {line}"
            if not cells["drawing"]:
                raise DoodleboxError(f'{place}: nothing under "drawing"')
            try:
                strokes = _parsed(cells["drawing"], place)
            except orjson.JSONDecodeError as error:
                raise DoodleboxError(f'{place}: "drawing": {_not_json(error)}') from None
            yield Record(strokes, cells, place)


@contextmanager
def _as_text(file: IO[bytes]) -> Iterator[IO[str]]:
    stream = io.TextIOWrapper(file, encoding="utf-8-sig")
    try:
        yield stream
    finally:
        if not file.closed:
            stream.detach()  # or it would close standard input


def _lines(source: Source, stream: IO[str]) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE_CHARS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARS:
            raise DoodleboxError(f"{source}: line {number}: over {MAX_LINE_CHARS:,} characters")
        yield line


def _one_value(text: str, name: str) -> Any:
    if len(text) > MAX_LINE_CHARS:
        cause = f"over the limit of {MAX_LINE_CHARS:,} characters; save it with a drawing a line"
        raise DoodleboxError(f"{name}: {cause}")
    try:
        return _parsed(text, name)
    except orjson.JSONDecodeError as error:
        raise DoodleboxError(f"{name}: line {error.lineno}: {_not_json(error)}") from None


def _parsed(text: str, place: str) -> Any:
    """What cannot be within the limits is refused unparsed: it would take gigabytes."""
    if len(text) > MAX_PARTS:
        objects, brackets = text.count("{"), text.count("[")
        texts = max(text.count('"') // 2 - text.count(":"), 0)  # keys are shared, and cost nothing
        if objects + brackets + texts > MAX_PARTS:
            cause = f"over {MAX_PARTS:,} lists, objects and texts; save it with a drawing a line"
            raise DoodleboxError(f"{place}: {cause}")
        most_drawings = max(objects, brackets // 4, 1)  # [[[xs], [ys]]] takes four
        if text.count(",") > MAX_VALUES_A_DRAWING * most_drawings:
            raise DoodleboxError(f"{place}: a drawing is over the limit of {MAX_POINTS:,} points")
    return orjson.loads(text)


def _not_json(error: orjson.JSONDecodeError) -> str:
    if error.doc.startswith("```"):
        return "not JSON; remove the ``` lines"
    found = error.doc[error.pos : error.pos + 12]
    return f"not JSON at character {error.colno}{f' ({found!r})' if found else ''}: {error.msg}"
