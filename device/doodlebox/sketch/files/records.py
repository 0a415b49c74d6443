"""Parsed JSON as drawings: the wrapping taken off, and one layout settled for the whole file."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.drawing import Drawing
from doodlebox.sketch.layout import Layout
from doodlebox.sketch.layout_detection import (
    DRAWING_DEPTH,
    EITHER,
    check_columns,
    depth,
    fitting_layouts,
    plain_keys,
)
from doodlebox.sketch.nested import LAYOUTS_READ, as_columns, keys_found
from doodlebox.sketch.strokes import NOT_A_NUMBER, BadDrawingError, Floats, Sketch, column

STROKE_KEYS = ("drawing", "strokes")
MOST_HELD = 1_000  # drawings that fit either layout, waiting for one that tells


class Record(NamedTuple):
    strokes: Any
    fields: dict[str, Any]
    place: str


def records_in(value: Any, place: str) -> Iterator[Record]:
    """From a record, bare strokes, or a list of either."""
    if not _is_many(value):
        yield _record(value, place)
        return
    for number, item in enumerate(value, 1):
        yield _record(item, f"{place}: drawing {number}")


def drawings_of(records: Iterator[Record], layout: Layout | None) -> Iterator[Drawing]:
    """Unless it is named, the first drawing that fits only one layout settles it."""
    while layout is None:
        held: list[Record] = []
        try:
            layout = _settle(records, held)
        except DoodleboxError:
            yield from _as_documented(held)
            raise
        if not held:
            return
        if layout:
            yield from (_drawing(record, layout) for record in held)
        else:
            yield from _as_documented(held)
            layout = Layout.COLUMNS if len(held) > 1 else None
    for record in records:
        yield _drawing(record, layout)


def _is_many(value: Any) -> bool:
    if not isinstance(value, list) or not value:
        return False
    if isinstance(value[0], dict):
        keys = plain_keys(value[0]).keys()
        return bool(keys & STROKE_KEYS) or not keys & {"points", "x"}
    return depth(value) > DRAWING_DEPTH


def _record(value: Any, place: str) -> Record:
    if not isinstance(value, dict):
        return Record(value, {}, place)
    fields = plain_keys(value)
    for key in STROKE_KEYS:
        if key in fields:
            return Record(fields[key], fields, place)
    cause = f'no "drawing" or "strokes" key: {keys_found(value)}'
    raise DoodleboxError(f"{place}: {cause}. Put a list of strokes under one; {LAYOUTS_READ}")


def _settle(records: Iterator[Record], held: list[Record]) -> Layout | None:
    """Reads on into `held` for as long as the first of them could be read in two ways."""
    for record in records:
        held.append(record)
        fitting = fitting_layouts(record.strokes)
        if len(fitting) == 1:
            return fitting[0]
        if len(held) == MOST_HELD or (len(held) == 1 and not fitting):
            break
    return None


def _as_documented(held: Sequence[Record]) -> Iterator[Drawing]:
    """A doubt about one is a doubt about all, so none is given before all are checked."""
    for record in held:
        if fitting_layouts(record.strokes) == EITHER:
            with _blaming(record.place):
                check_columns(record.strokes)
    return (_drawing(record, None) for record in held)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except BadDrawingError as error:
        raise DoodleboxError(f"{place}: {error}") from None


def _drawing(record: Record, layout: Layout | None) -> Drawing:
    word, age = record.fields.get("word"), record.fields.get("age")
    if not isinstance(word, str | None):
        raise DoodleboxError(f'{record.place}: "word" is not text')
    try:
        strokes = as_columns(record.strokes, layout)
        sketch = Sketch.from_strokes(strokes)
        times = _times(strokes, len(sketch.points))
    except BadDrawingError as error:
        fitting = fitting_layouts(record.strokes)
        is_other = layout and fitting and layout not in fitting
        cause = f"its layout is {fitting[0]}, but the file's is {layout}" if is_other else error
        raise DoodleboxError(f"{record.place}: {cause}") from None
    word = " ".join(unicodedata.normalize("NFC", word or "").split())
    return Drawing(sketch, word or None, times, _years(age), record.place)


def _years(age: Any) -> int | None:
    if age is not None:
        with suppress(*NOT_A_NUMBER):
            return int(float(age))
    return None


def _times(strokes: Any, count: int) -> Floats | None:
    if not strokes or any(len(stroke) < 3 for stroke in strokes):
        return None
    for number, (xs, _, times) in enumerate(strokes, 1):
        if not isinstance(times, list) or len(times) != len(xs):
            raise BadDrawingError(f"stroke {number} does not have one time for each point")
    return column(strokes, 2, count)
