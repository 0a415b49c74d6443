"""The lines of an SVG picture, in the order that it draws them."""

import io
from functools import cache
from typing import IO, Any
from xml.etree import ElementTree

import numpy as np
import svgelements

from doodlebox.sketch.strokes import MAX_POINTS, BadDrawingError, Points, Sketch, checked

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 100_000  # with each <use> counted as what it shows
ALONG_A_CURVE = np.linspace(0, 1, 13)[1:]
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
BACKDROP_SHARE = 0.98  # of the picture's width and height


def svg_sketch(file: IO[bytes]) -> Sketch:
    """A filled shape gives its outline. With no stroked line at all, there is no pen's order."""
    if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise BadDrawingError(f"over the limit of {MAX_BYTES:,} bytes for an SVG picture")
    try:
        _check_size(ElementTree.fromstring(content := content.strip()))
        picture = svgelements.SVG.parse(io.BytesIO(content), on_error="raise")
        elements = list(picture.elements())
        shapes = [e for e in elements if isinstance(e, svgelements.Shape) and _is_ink(e, picture)]
        sketch = Sketch.from_lines([line for shape in shapes for line in _lines(shape)])
    except BadDrawingError:
        raise
    except Exception as error:  # the library lets through whatever a bad value causes
        raise BadDrawingError(f"not a usable SVG picture: {error}".rstrip(": ")) from None
    if sketch.is_blank and any(isinstance(e, svgelements.Image) for e in elements):
        raise BadDrawingError("it has no lines, only an image; save that as PNG")
    if len(sketch.points) > MAX_POINTS:
        raise BadDrawingError(f"{len(sketch.points):,} points; the limit is {MAX_POINTS:,}")
    checked(sketch.points.view(np.float64))
    return Sketch(sketch.points, sketch.starts, any(_shows(shape.stroke) for shape in shapes))


def _check_size(root: ElementTree.Element) -> None:
    if root.tag.rpartition("}")[2] != "svg":
        raise BadDrawingError("not an SVG picture")
    named = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}

    @cache
    def size(element: ElementTree.Element) -> tuple[int, int]:
        used = [named[link] for key in HREFS if (link := element.get(key, "")) in named]
        parts = [size(part) for part in (*element, *used)]
        own = len(element.get("d", "")) + len(element.get("points", ""))
        return 1 + sum(count for count, _ in parts), own + sum(chars for _, chars in parts)

    count, chars = size(root)
    if count > MAX_ELEMENTS or chars > MAX_BYTES:
        limit = f"{MAX_ELEMENTS:,} elements and {MAX_BYTES:,} bytes"
        raise BadDrawingError(f"with all that it repeats, it is over the limit of {limit}")


def _shows(colour: Any) -> bool:
    return colour is not None and colour.value is not None and bool(colour.alpha)


def _is_ink(shape: Any, picture: Any) -> bool:
    """Neither hidden, nor the paper behind the drawing."""
    if shape.values.get("visibility") == "hidden" or not (box := shape.bbox()):
        return False
    covers = (
        box[2] - box[0] >= BACKDROP_SHARE * picture.width
        and box[3] - box[1] >= BACKDROP_SHARE * picture.height
    )
    is_backdrop = covers and isinstance(shape, svgelements.Rect)
    return _shows(shape.stroke) or (_shows(shape.fill) and not is_backdrop)


def _lines(shape: Any) -> list[Points]:
    lines: list[list[complex]] = []
    for segment in abs(svgelements.Path(shape)):  # `abs` applies its transforms
        if isinstance(segment, svgelements.Move) or not lines:
            lines.append([])
        if isinstance(segment, svgelements.Curve):
            lines[-1] += [complex(x, y) for x, y in segment.npoint(ALONG_A_CURVE)]
        else:
            lines[-1].append(complex(segment.end.x, segment.end.y))
    return [np.array(line) for line in lines if len(line) > 1]  # a bare move draws nothing
