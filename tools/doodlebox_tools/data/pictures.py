"""A sketch as a picture, and as the tracer gives it back: near lines merged, small ones gone."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from doodlebox.sketch.files.pictures import bitmap_sketch
from doodlebox.sketch.strokes import Sketch

BITMAP_SHARE = 0.25
BITMAP_PX = (26, 37)
BITMAP_BRUSH_PX = (1.2, 1.8)
PICTURE_PX = (100, 180)  # a larger one traces much the same, and slowly
PICTURE_BRUSH_SHARE = (0.01, 0.026)  # of its side


def inked(sketch: Sketch, side_px: int, brush_px: float, fill: float = 0.84) -> Image.Image:
    """White on black, with smooth edges."""
    times = max(2, 256 // side_px)
    side, radius = side_px * times, brush_px * times / 2
    picture = Image.new("L", (side, side))
    pen = ImageDraw.Draw(picture)
    for line in sketch.fitted(side / 2 * (1 + 1j), fill * side).lines():
        points = [(point.real, point.imag) for point in line]
        pen.line(points, 255, round(2 * radius))
        for point in points:
            pen.circle(point, radius, 255)
    return picture.reduce(times)


def through_a_picture(sketch: Sketch, rng: Generator) -> Sketch:
    if rng.random() < BITMAP_SHARE:
        side_px, brush_px = int(rng.integers(*BITMAP_PX)), rng.uniform(*BITMAP_BRUSH_PX)
    else:
        side_px = int(rng.integers(*PICTURE_PX))
        brush_px = side_px * rng.uniform(*PICTURE_BRUSH_SHARE)
    return bitmap_sketch(np.asarray(inked(sketch, side_px, brush_px)))
