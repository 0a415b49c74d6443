"""The classic baseline: histograms of oriented gradients over edge pictures, compared by cosine."""

import cv2
import numpy as np
from PIL import Image

from doodlebox.gallery.shapes import unit
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.gallery.edges import SIDE_PX, Pixels, edge_pixels, scaled
from doodlebox_tools.gallery.pictures import on_white

MARGIN_PX = 4
CELLS = 8
BINS = 9
BLUR_PX = 2.0


def of_picture(picture: Image.Image) -> Vector:
    small = on_white(scaled(picture, SIDE_PX - 2 * MARGIN_PX))
    square = Image.new("RGB", (SIDE_PX, SIDE_PX), "white")
    square.paste(small, ((SIDE_PX - small.width) // 2, (SIDE_PX - small.height) // 2))
    return _describe(edge_pixels(np.asarray(square), 1.5))


def of_sketch(sketch: Sketch) -> Vector:
    return _describe(drawn(sketch))


def drawn(sketch: Sketch) -> Pixels:
    """White lines on black, filling the frame as a picture does."""
    fitted = sketch.fitted(complex(SIDE_PX, SIDE_PX) / 2, SIDE_PX - 2 * MARGIN_PX)
    lines = [np.rint([line.real, line.imag]).T.astype(np.int32) for line in fitted.lines()]
    return cv2.polylines(np.zeros((SIDE_PX, SIDE_PX), np.uint8), lines, False, (255,))


def _describe(edges: Pixels) -> Vector:
    """Dalal and Triggs's form: 2 x 2 blocks of cells, each normalised, clipped and normalised."""
    smooth = cv2.GaussianBlur(edges.astype(np.float32), (0, 0), BLUR_PX)[::2, ::2]
    strengths, angles = cv2.cartToPolar(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1))
    places = np.arange(len(smooth)) * CELLS // len(smooth)
    cells, turns = (places[:, None] * CELLS + places) * BINS, angles * (BINS / np.pi)
    lower = turns.astype(np.intp)
    counts = np.zeros(CELLS**2 * BINS)
    for bins, shares in ((lower, lower + 1 - turns), (lower + 1, turns - lower)):
        counts += np.bincount(
            (cells + bins % BINS).ravel(), (strengths * shares).ravel(), counts.size
        )
    grid = counts.reshape(CELLS, CELLS, BINS).astype(np.float32)
    blocks = np.concatenate((grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]), axis=2)
    return unit(unit(unit(blocks).clip(max=0.2)).ravel())
