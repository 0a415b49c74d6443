"""A PNG, a JPEG or a bitmap as the sketch that it shows."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from doodlebox.sketch.strokes import BadDrawingError, Sketch

MAX_BYTES = 100_000_000
MAX_PIXELS = 50_000_000  # as decoded, which for a large JPEG is at an eighth of its side
WORKING_PX = 640
NEEDS_EXTRA = 'reading pictures needs an extra: pip install "doodlebox[pictures]"'


def picture_sketch(file: IO[bytes]) -> Sketch:
    with _needing_extra():
        from doodlebox.sketch.tracing import traced
    return traced(_colours(file))


def bitmap_sketch(levels: NDArray[Any]) -> Sketch:
    """On any scale, such as 0 to 1 or 0 to 255."""
    with _needing_extra():
        from doodlebox.sketch.tracing import traced
    if not (np.abs(grey := levels.astype(np.float64)) < 1e30).all():
        raise BadDrawingError("a pixel is not a number")
    picture = Image.fromarray(((grey - grey.min()) / (np.ptp(grey) or 1)).astype(np.float32))
    picture.thumbnail((WORKING_PX, WORKING_PX), Image.Resampling.BOX)
    return traced(np.asarray(picture)[..., None])


@contextmanager
def _needing_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise BadDrawingError(NEEDS_EXTRA) from None


def _colours(file: IO[bytes]) -> NDArray[np.float32]:
    """Upright, small and opaque, from 0 to 1."""
    if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise BadDrawingError(f"over the limit of {MAX_BYTES:,} bytes for a picture")
    try:
        image = _decoded(content)
    except BadDrawingError:
        raise
    except (OSError, ValueError, SyntaxError) as error:
        raise BadDrawingError(f"not a usable PNG or JPEG picture: {error}") from None
    # A whole channel at a time in memory, which makes each comparison across channels quick.
    pixels = np.moveaxis(np.array(image.split(), np.float32), 0, 2) / 255
    colours, alpha = pixels[..., :3], pixels[..., 3:]
    # What is transparent becomes black behind white lines, and white behind any other.
    is_white = (colours.min(axis=2, keepdims=True) * alpha).sum() > 0.9 * alpha.sum()
    backdrop = 0 if is_white and alpha.mean() < 0.4 else 1
    return np.asarray(colours * alpha + backdrop * (1 - alpha), np.float32)


def _decoded(content: bytes) -> Image.Image:
    # Not `Image.open`, which refuses a phone's largest photos before they can be drafted.
    is_png = content.startswith(b"\x89PNG")
    if not is_png and not content.startswith(b"\xff\xd8"):
        raise ValueError("it is neither, whatever its name; open it, and save it as one")
    kind = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
    image: Image.Image = kind(io.BytesIO(content))
    image.draft(None, (WORKING_PX, WORKING_PX))
    if image.width * image.height > MAX_PIXELS:
        size = f"{image.width:,} × {image.height:,} pixels"
        raise BadDrawingError(f"it has {size}, over the limit of {MAX_PIXELS:,}; save it smaller")
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which a conversion would clip to white
        image = image.convert("I").point(lambda level: level / 257)
    image = image.convert("RGBA")
    image.thumbnail((WORKING_PX, WORKING_PX), Image.Resampling.BOX)
    return image
