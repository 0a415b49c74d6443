"""The lines of an SVG picture, in the order that it draws them."""

import io
from collections.abc import Iterable, Iterator
from typing import IO, Any

import numpy as np
import svgelements

from doodlebox.sketch.files.markup import svg_markup
from doodlebox.sketch.strokes import BadDrawingError, Points, Sketch, check_size, checked

ALONG_A_CURVE = np.linspace(0, 1, 13)[1:]
_ON, _LEFT = ALONG_A_CURVE, 1 - ALONG_A_CURVE
# What a Bézier curve's ends and control points each add to those places.
QUADRATIC = np.array([_LEFT**2, 2 * _LEFT * _ON, _ON**2], complex)
CUBIC = np.array([_LEFT**3, 3 * _LEFT**2 * _ON, 3 * _LEFT * _ON**2, _ON**3], complex)
BACKDROP_SHARE = 0.98  # of the picture's width and height, and of the area that they span


def svg_sketch(file: IO[bytes]) -> Sketch:
    """A filled shape gives its outline. With no stroked line at all, there is no pen's order."""
    try:
        picture = svgelements.SVG.parse(io.BytesIO(svg_markup(file)), reify=False, on_error="raise")
        elements = list(picture.elements())
        ink = list(_ink(elements, complex(picture.width, picture.height)))
    except BadDrawingError:
        raise
    except Exception as error:  # the library lets through whatever a bad value causes
        raise BadDrawingError(f"not a usable SVG picture: {error}".rstrip(": ")) from None
    sketch = Sketch.from_lines([line for _, lines in ink for line in lines])
    if sketch.is_blank and any(isinstance(e, svgelements.Image) for e in elements):
        raise BadDrawingError("it has no lines, only an image; save that as PNG")
    if sketch.is_blank and any(isinstance(e, svgelements.Text) for e in elements):
        raise BadDrawingError("it has no lines, only text; turn that into paths")
    check_size(len(sketch.starts), len(sketch.points))
    checked(sketch.points.view(np.float64))
    return Sketch(sketch.points, sketch.starts, any(_is_stroked(shape) for shape, _ in ink))


def _ink(elements: Iterable[Any], size: complex) -> Iterator[tuple[Any, list[Points]]]:
    """Each shape with its lines, but for the hidden, the paper, and its colour on bare paper."""
    paper, is_bare = None, True
    for shape in filter(_is_shown, elements):
        if not (lines := _lines(shape)):
            continue
        if not _is_stroked(shape):
            if len(lines) == 1 and _is_backdrop(lines[0], size):
                paper = shape.fill
                continue
            if is_bare and paper is not None and shape.fill == paper:
                continue
        is_bare = False
        yield shape, lines


def _is_shown(element: Any) -> bool:
    return (
        isinstance(element, svgelements.Shape)
        and element.values.get("visibility") not in ("hidden", "collapse")
        and element.values.get("opacity", "1").strip("0.% ") != ""  # however zero is spelled
        and (_is_stroked(element) or _shows(element.fill))
    )


def _is_stroked(shape: Any) -> bool:
    return _shows(shape.stroke) and shape.stroke_width != 0


def _shows(colour: Any) -> bool:
    return colour is not None and colour.value is not None and bool(colour.alpha)


def _is_backdrop(outline: Points, size: complex) -> bool:
    """A rectangle over the whole picture, whichever element draws it."""
    width, height = np.ptp(outline.real), np.ptp(outline.imag)
    if width < BACKDROP_SHARE * size.real or height < BACKDROP_SHARE * size.imag:
        return False
    area = abs((outline.conj() * np.roll(outline, -1)).imag.sum()) / 2
    return bool(area >= BACKDROP_SHARE * width * height)


def _lines(shape: Any) -> list[Points]:
    """The library's own sampling and transforms take several times as long as its parsing."""
    lines: list[list[complex]] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move) or not lines:
            lines.append([])
        lines[-1] += _points_after_start(segment)
    m = shape.transform
    across, down, origin = complex(m.a, m.b), complex(m.c, m.d), complex(m.e, m.f)
    drawn = (np.array(line) for line in lines if len(line) > 1)  # a bare move draws nothing
    return [line.real * across + line.imag * down + origin for line in drawn]


def _points_after_start(segment: Any) -> list[complex]:
    knots: tuple[Any, ...]
    if isinstance(segment, svgelements.CubicBezier):
        weights, knots = CUBIC, (segment.start, segment.control1, segment.control2, segment.end)
    elif isinstance(segment, svgelements.QuadraticBezier):
        weights, knots = QUADRATIC, (segment.start, segment.control, segment.end)
    elif isinstance(segment, svgelements.Arc):
        return [complex(x, y) for x, y in segment.npoint(ALONG_A_CURVE)]
    else:
        return [complex(segment.end.x, segment.end.y)]
    return list(np.dot([complex(knot.x, knot.y) for knot in knots], weights).tolist())
