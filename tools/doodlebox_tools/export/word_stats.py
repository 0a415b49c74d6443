"""What a bundle knows about each word: how its drawings score, and how they look on average."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from doodlebox.recognition.bundle import AVERAGES_ACROSS, Spread, WordStats
from doodlebox.sketch.raster import INK, rasterise
from doodlebox.sketch.strokes import Sketch

AVERAGE_PX = 48


def word_stats(sketches: Sequence[Sketch], scores: Sequence[float], averaged: int) -> WordStats:
    return WordStats(
        score=_spread(scores),
        score_deciles=tuple(np.quantile(scores, np.linspace(0, 1, 11)).round(4).tolist()),
        strokes=_spread([len(sketch.starts) for sketch in sketches]),
        points=_spread([len(sketch.points) for sketch in sketches]),
        averaged=averaged,
    )


def average_drawing(sketches: Sequence[Sketch]) -> NDArray[np.uint8]:
    """Each drawing is first stretched to the word's usual shape, or the average is only a haze."""
    drawn = [sketch for sketch in sketches if not sketch.is_blank]
    sizes = np.array([high - low + 1 + 1j for low, high in map(Sketch.bounds, drawn)])
    stretches = np.median(sizes.imag / sizes.real) * sizes.real / sizes.imag
    total = np.zeros((AVERAGE_PX, AVERAGE_PX))
    for sketch, stretch in zip(drawn, stretches, strict=True):
        shaped = sketch.moved_to(sketch.points.real + 1j * stretch * sketch.points.imag)
        total += rasterise(shaped, AVERAGE_PX)[..., INK]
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


def _spread(values: ArrayLike) -> Spread:
    array = np.asarray(values)
    return Spread(mean=round(float(array.mean()), 4), sd=round(float(array.std()), 4))
