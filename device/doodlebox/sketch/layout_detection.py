"""Telling the layout of nested lists from their shape, and from their values where it is open.

Values are compared through `float`, since some programs save their numbers as text.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from doodlebox.sketch.layout import Layout
from doodlebox.sketch.strokes import LISTS, NOT_A_NUMBER, BadDrawingError

POINT_WIDTHS = (2, 3, 4)  # x and y, then time and pressure in either order
NUMBERS = (int, float)
STROKE_DEPTH, DRAWING_DEPTH = 2, 3
EITHER = (Layout.COLUMNS, Layout.POINTS)
LEAST_JOINS = 2
NAME_IT = "name the layout, xs-ys or points (--layout, or layout= in Python)"


def depth(value: Any) -> int:
    """How deep its first number lies, counting an object as the lists that it stands for."""
    levels = 0
    while isinstance(value, LISTS) and levels <= DRAWING_DEPTH + 1:
        levels += 1
        value = next((item for item in value if not isinstance(item, LISTS) or len(item)), None)
    if isinstance(value, dict):
        fields = plain_keys(value)
        return levels + (2 if "points" in fields or isinstance(fields.get("x"), LISTS) else 1)
    return levels if value is not None else 0


def plain_keys(fields: dict[Any, Any]) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in fields.items()}


def fitting_layouts(strokes: Any) -> tuple[Layout, ...]:
    """None fits what is malformed, nor what needs no telling: a blank drawing, or objects."""
    if not isinstance(strokes, LISTS):
        return ()
    with suppress(TypeError, LookupError):  # the usual case, told at a glance
        xs = strokes[0][0]
        if len(xs) > POINT_WIDTHS[-1] and isinstance(xs[0], NUMBERS):
            return (Layout.COLUMNS,)
    if depth(strokes) == STROKE_DEPTH:
        return _of_bare_rows(strokes) if all(isinstance(row, LISTS) for row in strokes) else ()
    widths, could_be_columns = set(), True
    for stroke in strokes:
        if not isinstance(stroke, LISTS) or not all(isinstance(row, LISTS) for row in stroke):
            return ()
        own = set(map(len, stroke))
        could_be_columns &= len(stroke) in (2, 3) and len(own) == 1
        widths |= own
        if could_be_columns and (len(widths) > 1 or not own.issubset(POINT_WIDTHS)):
            return (Layout.COLUMNS,) if any(widths) else ()
    if len(widths) != 1 or not widths.issubset(POINT_WIDTHS):
        return ()
    return EITHER if could_be_columns else (Layout.POINTS,)


def check_columns(strokes: Any) -> None:
    """For strokes that fit either layout: raises if their values speak against [xs, ys]."""
    doubt = None
    with suppress(*NOT_A_NUMBER):  # what is no number is named when it is read
        doubt = _backward_time(strokes) or _joined_as_points(strokes)
    if doubt:
        raise BadDrawingError(f"the strokes look like lists of points, since {doubt}; {NAME_IT}")


def rises(strokes: Any, index: int) -> bool:
    """Whether this value of the points never falls within a stroke, as a time would not."""
    return all(float(a[index]) <= float(b[index]) for s in strokes for a, b in pairwise(s))


def _of_bare_rows(rows: Any) -> tuple[Layout, ...]:
    """With three rows or fewer, it may as well be an [xs, ys] that lacks its outer brackets."""
    widths = set(map(len, rows))
    if len(rows) <= 3 or len(widths) > 1:
        return ()
    width = widths.pop()
    with suppress(*NOT_A_NUMBER):
        pen = {float(value) for row in rows for value in row[2:]}
        if width in (3, 5) and pen == {0, 1}:
            # Pen states beside places that never go negative: these are not offsets.
            return (Layout.OFFSETS,) if any(float(n) < 0 for row in rows for n in row[:2]) else ()
        if width in (2, 3) or (width == 4 and _has_time_or_pressure([rows])):
            return (Layout.POINTS,)
    return ()


def _has_time_or_pressure(strokes: Any) -> bool:
    """Whether the points' last values could be such, or there are none."""
    extras = range(2, len(strokes[0][0]))
    return not extras or any(
        rises(strokes, n) or all(0 <= float(point[n]) <= 1 for s in strokes for point in s)
        for n in extras
    )


def _backward_time(strokes: Sequence[Any]) -> str | None:
    if not _has_time_or_pressure(strokes):
        return None
    latest = None
    for number, stroke in enumerate(strokes, 1):
        if len(stroke) == 3:
            times = list(map(float, stroke[2]))
            # A clock may start again with each stroke.
            is_early = latest is not None and 0 != times[0] < latest
            if is_early or any(later < sooner for sooner, later in pairwise(times)):
                return f"as [xs, ys, ms] time would run backwards in stroke {number}"
            latest = times[-1]
    return None


def _joined_as_points(strokes: Sequence[Any]) -> str | None:
    pairs = list(pairwise(strokes))
    as_points = sum(tuple(a[-1][:2]) == tuple(b[0][:2]) for a, b in pairs)
    as_columns = sum((a[0][-1], a[1][-1]) == (b[0][0], b[1][0]) for a, b in pairs)
    if as_points - as_columns >= max(LEAST_JOINS, len(pairs) / 2):
        return "only as points do they join end to end"
    return None
