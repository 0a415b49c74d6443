"""How each word's drawings look on average."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from doodlebox.recognition.bundle import AVERAGES_ACROSS
from doodlebox.sketch.batches import in_batches
from doodlebox.sketch.raster import INK, rasterise_many
from doodlebox.sketch.strokes import Sketch

AVERAGE_PX = 48


def average_drawing(sketches: Sequence[Sketch]) -> NDArray[np.uint8]:
    """Each drawing is first stretched to the word's usual shape, or the average is only a haze."""
    drawn = [sketch for sketch in sketches if not sketch.is_blank]
    sizes = np.array([high - low + 1 + 1j for low, high in map(Sketch.bounds, drawn)])
    stretches = np.median(sizes.imag / sizes.real) * sizes.real / sizes.imag
    total = np.zeros((AVERAGE_PX, AVERAGE_PX))
    shaped = (
        sketch.moved_to(sketch.points.real + 1j * stretch * sketch.points.imag)
        for sketch, stretch in zip(drawn, stretches, strict=True)
    )
    for batch in in_batches(shaped):
        total += rasterise_many(batch, AVERAGE_PX)[..., INK].sum(axis=0)
    # Fitting piles ink on the border, so the brightest few pixels may not set the scale.
    return (total / max(float(np.quantile(total, 0.99)), 1) * 255).clip(0, 255).astype(np.uint8)


def averages_png(tiles: Sequence[NDArray[np.uint8]]) -> bytes:
    rows = -(-len(tiles) // AVERAGES_ACROSS)
    sheet = Image.new("L", (AVERAGES_ACROSS * AVERAGE_PX, rows * AVERAGE_PX))
    for index, tile in enumerate(tiles):
        row, column = divmod(index, AVERAGES_ACROSS)
        sheet.paste(Image.fromarray(tile), (column * AVERAGE_PX, row * AVERAGE_PX))
    png = io.BytesIO()
    sheet.save(png, "PNG", optimize=True)
    return png.getvalue()
