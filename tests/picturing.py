"""Sketches as a paint program saves them, and as a phone sees them in crayon on paper."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from doodlebox_tools.data.pictures import inked

CRAYONS = ((200, 30, 40), (30, 60, 180), (20, 130, 60), (35, 30, 30), (240, 130, 20))


def photo(sketch, rng, side_px=640, table=(120, 85, 50), grain=0.25):
    """A grainy line on a crooked sheet, on a streaked table, half in shadow."""
    shape = (side_px, side_px)
    wax = np.asarray(inked(sketch, side_px, side_px * rng.uniform(0.007, 0.013), 0.55)) / 255
    wax = (wax * rng.uniform(0.1, 1.3, shape).clip(0, 1))[..., None]
    drawn = (1 - wax) * (238, 232, 218) + wax * CRAYONS[rng.integers(len(CRAYONS))]
    sheet = Image.new("L", shape)
    corners = np.array([(1, 1), (9, 1), (9, 9), (1, 9)]) / 10 + rng.uniform(-0.06, 0.06, (4, 2))
    ImageDraw.Draw(sheet).polygon((corners * side_px).ravel().tolist(), 1)
    streaks = rng.uniform(1 - grain, 1 + grain, side_px // 4).repeat(4)[:, None, None]
    scene = np.where(np.asarray(sheet)[..., None], drawn, streaks * table)
    y, x = np.mgrid[0 : 1 : side_px * 1j, 0 : 1 : side_px * 1j]
    shadow = 0.25 / (1 + np.exp(-60 * (x + rng.uniform(-0.5, 0.5) * y - rng.uniform(0.3, 0.8))))
    lit = scene * (1 - 0.2 * y - shadow)[..., None] + rng.normal(0, 3, scene.shape)
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(0.7))


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
