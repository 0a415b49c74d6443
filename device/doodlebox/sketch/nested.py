"""Strokes as programs hold them, in nested lists and objects, turned into [xs, ys, ms]."""

from contextlib import suppress
from typing import Any

import numpy as np

from doodlebox.sketch.layout import Layout
from doodlebox.sketch.layout_detection import (
    DRAWING_DEPTH,
    EITHER,
    POINT_WIDTHS,
    STROKE_DEPTH,
    check_columns,
    depth,
    fitting_layouts,
    plain_keys,
    rises,
)
from doodlebox.sketch.strokes import (
    LISTS,
    NOT_A_NUMBER,
    BadDrawingError,
    Floats,
    Sketch,
    Strokes,
    check_size,
    checked,
)

TIME_KEYS = ("t", "time", "ms", "timestamp")
LAYOUTS_READ = (
    'a stroke may be [xs, ys], [xs, ys, ms], [[x, y], ...], [{"x", "y"}, ...] or {"points": [...]}'
)


def sketch_of(strokes: Any, named: str | None = None) -> Sketch:
    """One drawing on its own, in the layout named or else the one that it shows."""
    if isinstance(strokes, Sketch):
        return strokes
    if (layout := None if named is None else Layout(named)) is None:
        if (fitting := fitting_layouts(strokes)) == EITHER:
            check_columns(strokes)
        layout = fitting[0] if fitting else None
    return Sketch.from_strokes(as_columns(strokes, layout))


def as_columns(strokes: Any, layout: Layout | None) -> Strokes:
    """Objects say what they hold, whatever the layout. `Sketch.from_strokes` checks the rest."""
    if not isinstance(strokes, LISTS):
        raise BadDrawingError(f"a drawing is a list of strokes; {LAYOUTS_READ}")
    if layout is Layout.OFFSETS:
        return from_offsets(strokes).strokes()
    if layout is Layout.COLUMNS and not (len(strokes) and _has_objects(strokes[0])):
        return strokes  # type: ignore[return-value]
    levels = depth(strokes)
    if levels == STROKE_DEPTH and (layout or _has_objects(strokes)):
        strokes = [strokes]
    elif levels not in (0, DRAWING_DEPTH):
        raise BadDrawingError(f"{_what_it_is(strokes, levels)}; {LAYOUTS_READ}")
    if any(map(_has_objects, strokes)):
        strokes = [_points_of(stroke, number) for number, stroke in enumerate(strokes, 1)]
    elif layout is not Layout.POINTS:
        return strokes  # type: ignore[no-any-return]
    return _from_points([stroke for stroke in strokes if not _is_empty(stroke)])


def from_offsets(rows: Any) -> Sketch:
    """sketch-rnn's rows: [dx, dy, lift], or [dx, dy, down, lift, end]."""
    check_size(points=len(rows))
    if not len(rows):
        return Sketch.from_lines([])
    moves: Floats = np.zeros(0)
    with suppress(*NOT_A_NUMBER):
        moves = np.asarray(rows, np.float64)
    if moves.shape[1:] not in ((3,), (5,)) or not np.isin(moves[:, 2:], (0, 1)).all():
        raise BadDrawingError("it is not rows of [dx, dy, lift], with a lift of 0 or 1")
    # Padding, to make drawings of one length, neither moves nor lifts the pen.
    used = np.flatnonzero(moves[:, :4].any(axis=1))
    moves = moves[: used[-1] + 1 if len(used) else 0]
    points = checked(checked(moves[:, :2]).cumsum(axis=0)) @ np.array([1, 1j])
    lifts = np.flatnonzero(moves[:-1, 2 if moves.shape[1] == 3 else 3])
    check_size(strokes=len(lifts) + 1)
    return Sketch.from_lines(np.split(points, lifts + 1))


def keys_found(fields: dict[Any, Any]) -> str:
    names = [repr(str(key)[:30]) for key in list(fields)[:8]] + ["..."] * (len(fields) > 8)
    return f"its keys are {', '.join(names)}" if names else "it has no keys"


def _is_empty(stroke: Any) -> bool:
    return isinstance(stroke, LISTS) and not len(stroke)


def _has_objects(stroke: Any) -> bool:
    is_list = isinstance(stroke, LISTS) and len(stroke) > 0
    return isinstance(stroke[0] if is_list else stroke, dict)


def _what_it_is(strokes: Any, levels: int) -> str:
    if levels == 1:
        return f"a list of {len(strokes):,} values is not strokes (save a bitmap as .npy or .png)"
    if levels == STROKE_DEPTH:
        return "its rows could be read in several ways, so put them in strokes or name the layout"
    return "its lists lie too deep for one drawing"


def _points_of(stroke: Any, number: int) -> Any:
    """A stroke that is an object, or is made of them, as a list of points."""
    if isinstance(stroke, dict):
        fields = plain_keys(stroke)
        if "points" not in fields:
            columns = _values_of(stroke, f"stroke {number}")
            with suppress(TypeError, ValueError):
                return list(zip(*columns, strict=True))
            raise BadDrawingError(f'stroke {number}: "x" and "y" are not lists of one length')
        stroke = fields["points"]
    if not isinstance(stroke, LISTS):
        return stroke
    place = f"a point of stroke {number}"
    return [_values_of(point, place) if isinstance(point, dict) else point for point in stroke]


def _values_of(named: dict[Any, Any], place: str) -> list[Any]:
    fields = plain_keys(named)
    if "x" not in fields or "y" not in fields:
        raise BadDrawingError(f'{place} has no "x" and "y": {keys_found(named)}; {LAYOUTS_READ}')
    times = [fields[key] for key in TIME_KEYS if fields.get(key) is not None]
    return [fields["x"], fields["y"], *times[:1]]


def _from_points(strokes: list[Any]) -> Strokes:
    widths = set[int]()
    for number, stroke in enumerate(strokes, 1):
        if not isinstance(stroke, LISTS) or not all(
            isinstance(point, LISTS) and len(point) in POINT_WIDTHS for point in stroke
        ):
            raise BadDrawingError(f"stroke {number} is not a list of points, [[x, y], ...]")
        widths.update(map(len, stroke))
    times = [n for n in range(2, min(widths, default=2)) if _is_time(strokes, n)]
    # A pressure may happen to rise too, but a time ends higher.
    wanted = [0, 1, *sorted(times, key=lambda n: float(strokes[-1][-1][n]))[-1:]]
    return [[[point[n] for point in stroke] for n in wanted] for stroke in strokes]


def _is_time(strokes: list[Any], index: int) -> bool:
    with suppress(*NOT_A_NUMBER):
        moves = any(float(s[-1][index]) > max(float(s[0][index]), 1) for s in strokes)
        return moves and rises(strokes, index)
    return False
