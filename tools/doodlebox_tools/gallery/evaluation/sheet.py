"""Sample searches as one picture, for a person to look over."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.search import Gallery
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.gallery.evaluation.hog import drawn
from doodlebox_tools.gallery.evaluation.retrieval import SHOWN

TILE_PX = 88
ACROSS = 3


def save_sheet(gallery: Gallery, sketches: Sequence[Sketch], path: Path) -> None:
    """Each sketch, white on black, and then its results."""
    rows = -(-len(sketches) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * (SHOWN + 1) * TILE_PX, rows * TILE_PX), "white")
    for number, sketch in enumerate(sketches):
        found = [Image.open(io.BytesIO(hit.thumbnail)) for hit in gallery.search(sketch, SHOWN)]
        row, column = divmod(number, ACROSS)
        for place, tile in enumerate(
            [Image.fromarray(drawn(sketch)), *found], column * (SHOWN + 1)
        ):
            sheet.paste(
                ImageOps.contain(tile, (TILE_PX - 4,) * 2), (place * TILE_PX, row * TILE_PX)
            )
    try:
        sheet.save(path)
    except ValueError as error:
        raise DoodleboxError(f"{path}: {error}; end its name in .png") from None
