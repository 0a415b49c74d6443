"""An SVG file's elements: held to the limits, and put as svgelements needs them."""

from functools import cache
from typing import IO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from doodlebox.sketch.strokes import BadDrawingError

MAX_BYTES = 20_000_000
# With each <use> counted as what it shows.
MAX_ELEMENTS, MAX_PATH_CHARS = 100_000, 3_000_000
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
SHOWN_ONLY_IF_USED = ("symbol", "marker", "mask")


def svg_markup(file: IO[bytes]) -> bytes:
    if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise BadDrawingError(f"over the limit of {MAX_BYTES:,} bytes for an SVG picture")
    root = ElementTree.fromstring(content.strip())
    if _name(root) != "svg":
        raise BadDrawingError("not an SVG picture")
    _check_size(root)
    # The view box is then the paper, whatever size and units the page shows it in.
    if root.get("viewBox") and root.get("preserveAspectRatio") != "none":
        for side in ("width", "height"):
            root.attrib.pop(side, None)
    for path in root.iterfind(".//{*}path"):
        path.set("d", path.get("d", ""))
    for element in [e for e in root.iter() if _name(e) in SHOWN_ONLY_IF_USED]:
        _put_in_defs(element)
    root[:0] = root.findall(".//{*}style")  # the library styles only what follows a sheet
    return bytes(ElementTree.tostring(root))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _put_in_defs(element: Element) -> None:
    """The library would draw what it holds."""
    group = Element("g", element.attrib)
    group.extend(element)
    element.clear()
    element.tag = "defs"
    element.append(group)


def _check_size(root: Element) -> None:
    named = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}

    @cache
    def size(element: Element) -> tuple[int, int]:
        used = [named[link] for key in HREFS if (link := element.get(key, "")) in named]
        parts = [size(part) for part in (*element, *used)]
        own = len(element.get("d", "")) + len(element.get("points", ""))
        return 1 + sum(count for count, _ in parts), own + sum(chars for _, chars in parts)

    try:
        count, chars = size(root)
    except RecursionError:
        raise ValueError("a <use> shows itself, or its groups lie too deep") from None
    if count > MAX_ELEMENTS or chars > MAX_PATH_CHARS:
        limit = f"{MAX_ELEMENTS:,} elements and {MAX_PATH_CHARS:,} characters of paths"
        raise BadDrawingError(f"with all that it repeats, it is over the limit of {limit}")
