"""Any picture file as a small, upright PNG. A decoder can crash or hang, so call it in a child."""

import base64
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image, ImageOps, UnidentifiedImageError

MAX_PIXELS = 25_000_000
KEPT_PX = (1024, 512)  # more than any screen gives to a logo or a word's picture
EMBEDDED_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
FORMATS = (*EMBEDDED_FORMATS, "BMP", "TIFF")
CSS_DPI = 96
TEXT_TAGS = ("text", "flowRoot", "foreignObject")
LINKING_TAGS = ("image", "feImage", "use")
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
HIDDEN = re.compile(r"display\s*:\s*none")
UNUSABLE = "not a usable SVG, PNG or JPEG picture"


class UnshowableError(Exception):
    pass


def decoder_in_child() -> Callable[[Path], bytes | str]:
    """Its function gives the PNG, or why there is none."""
    Image.MAX_IMAGE_PIXELS = None  # our own limit is lower, and names the size

    def decode(path: Path) -> bytes | str:
        try:
            return _as_png(_drawn(path) if path.suffix.lower() == ".svg" else _decoded(path))
        except UnshowableError as error:
            return str(error)
        except UnidentifiedImageError:
            return UNUSABLE
        except (OSError, ValueError, SyntaxError, RecursionError) as error:
            return f"{UNUSABLE}: {error}"

    return decode


def _as_png(image: Image.Image) -> bytes:
    if not image.getbbox():
        raise UnshowableError("it is blank")
    image.thumbnail(KEPT_PX, Image.Resampling.LANCZOS)
    image.save(out := io.BytesIO(), "PNG", compress_level=1)
    return out.getvalue()


def _decoded(path: Path) -> Image.Image:
    image: Image.Image = Image.open(path, formats=FORMATS)  # this reads only the header
    _limit(image.width * image.height, f"it has {image.width:,} × {image.height:,} pixels")
    image.draft(None, (max(KEPT_PX),) * 2)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which a conversion would clip to white
        image = image.convert("I").point(lambda level: level / 257)
    return image.convert("RGBA")


def _limit(pixels: int, found: str) -> None:
    if pixels > MAX_PIXELS:
        raise UnshowableError(f"{found}, over the limit of {MAX_PIXELS:,}; save it smaller")


def _drawn(path: Path) -> Image.Image:
    root = ElementTree.parse(path).getroot()
    pixels = _check_svg(root)
    _limit(pixels, f"the images in it have {pixels:,} pixels")
    svg, (width, height) = ElementTree.tostring(root, encoding="unicode"), KEPT_PX
    png = resvg_py.svg_to_bytes(
        svg, width=width, height=height, dpi=CSS_DPI, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _check_svg(root: Element) -> int:
    """Refuses what would be left out of the picture. Returns the pixels of its embedded images."""
    pixels = 0
    for element in _shown(root):
        tag = _tag(element)
        if tag in TEXT_TAGS and "".join(element.itertext()).strip():
            raise UnshowableError(
                f"its <{tag}> needs a font that the box lacks; turn text into paths, or save a PNG"
            )
        for key in HREFS if tag in LINKING_TAGS else ():
            link = element.get(key, "#").strip()
            if link.startswith("data:"):
                pixels += _check_embedded(element, key)
            elif link and not link.startswith("#"):
                raise UnshowableError(f"its <{tag}> links to {link[:80]}; embed it, or save a PNG")
    return pixels


def _shown(element: Element) -> Iterator[Element]:
    """Hidden layers are emptied, so that nothing unchecked is decoded."""
    yield element
    for child in element:
        hidden = child.get("display") == "none" or HIDDEN.search(child.get("style", ""))
        # A sheet of symbols is hidden too, and yet `use` shows them.
        if hidden and not any(_tag(part) in ("symbol", "defs") for part in child.iter()):
            child.clear()
            child.set("display", "none")
        yield from _shown(child)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_embedded(element: Element, key: str) -> int:
    kind, _, payload = element.attrib[key].partition(",")
    content = unquote_to_bytes(payload)
    content = base64.b64decode(content + b"==") if kind.endswith("base64") else content
    if "svg" in kind:
        root = ElementTree.fromstring(content)
        pixels, mime, content = _check_svg(root), "image/svg+xml", ElementTree.tostring(root)
    else:
        image = Image.open(io.BytesIO(content), formats=EMBEDDED_FORMATS)
        # Told from the content, since Photoshop writes img/png.
        pixels = image.width * image.height
        mime = f"image/{str(image.format).replace('MPO', 'JPEG').lower()}"
    element.set(key, f"data:{mime};base64,{base64.b64encode(content).decode()}")
    return pixels
