"""A picture as a person might draw it: its outline, and that with its strongest inner edges."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from doodlebox.sketch.strokes import Points, Sketch
from doodlebox_tools.gallery.pictures import on_white

SIDE_PX = 128
BORDER_PX = 4
MIN_PART_SHARE = 0.2  # of the longest outline; anything shorter is a speck
INK_SIDES = 5  # inner edges stop at this many times the picture's side
BACKDROP_TOLERANCE = 22  # in levels of the colour that differs most
PLAIN_BORDER_SHARE = 0.8

Pixels = NDArray[Any]


def views(picture: Image.Image) -> tuple[Sketch, Sketch]:
    """The outline and the edge map. A busy scene has no outline: its coarsest edges stand in."""
    small = scaled(picture, SIDE_PX)
    colours = np.asarray(on_white(small))
    subject = _subject(np.asarray(small.getchannel("A")), colours)
    if subject is None:
        coarse, fine = (_longest(edge_pixels(colours, blur_px)) for blur_px in (3.0, 1.5))
        return Sketch.from_lines(coarse or fine), Sketch.from_lines(fine)
    outline = outlines(subject)
    inside = cv2.erode(subject, np.ones((5, 5), np.uint8), borderValue=(0,))
    inner = _longest(edge_pixels(colours, 1.5) * inside)
    return Sketch.from_lines(outline), Sketch.from_lines(outline + inner)


def scaled(picture: Image.Image, side_px: int) -> Image.Image:
    scale = side_px / max(picture.size)
    return picture.resize([max(1, round(side * scale)) for side in picture.size])


def outlines(mask: Pixels) -> list[Points]:
    """Closed lines around the mask's larger parts, longest first."""
    contours = _contours(mask, cv2.RETR_EXTERNAL)
    kept = [c for c in contours if len(c) >= MIN_PART_SHARE * len(contours[0])]
    return [_line(contour) for contour in kept]


def edge_pixels(colours: Pixels, blur_px: float) -> Pixels:
    """Canny's edges, with thresholds that follow the picture's contrast."""
    smooth = cv2.GaussianBlur(colours.astype(np.float32), (0, 0), blur_px)
    dx, dy = (cv2.Sobel(smooth, cv2.CV_32F, x, 1 - x) * 8 for x in (1, 0))
    high = max(float(np.percentile(np.hypot(dx, dy), 90)), 100.0)
    return cv2.Canny(dx.astype(np.int16), dy.astype(np.int16), high / 2, high, L2gradient=True)


def _subject(alpha: Pixels, colours: Pixels) -> Pixels | None:
    """What is opaque in a cut-out, or stands out from a plain backdrop."""
    mask = alpha > alpha.max() // 2
    if mask.mean() > 0.98:
        border = np.ones(alpha.shape, bool)
        border[BORDER_PX:-BORDER_PX, BORDER_PX:-BORDER_PX] = False
        backdrop = np.median(colours[border], axis=0)
        mask = np.abs(colours - backdrop).max(axis=2) > BACKDROP_TOLERANCE
        if 1 - mask[border].mean() < PLAIN_BORDER_SHARE or mask.mean() < 0.01:
            return None
    # Closing joins the parts that thin or pale areas leave apart.
    padded = np.pad(mask.astype(np.uint8), 2)
    return cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))[2:-2, 2:-2]


def _longest(edges: Pixels) -> list[Points]:
    lines, ink_px = [], 0.0
    for contour in _contours(edges, cv2.RETR_LIST):
        if ink_px > INK_SIDES * SIDE_PX or len(contour) < SIDE_PX // 4:
            break
        lines.append(_line(contour))
        ink_px += len(contour) / 2  # a contour runs along a thin edge and back
    return lines


def _contours(pixels: Pixels, mode: int) -> Sequence[Pixels]:
    return sorted(cv2.findContours(pixels, mode, cv2.CHAIN_APPROX_NONE)[0], key=len, reverse=True)


def _line(contour: Pixels) -> Points:
    """Simplified, so that the steps of the pixel grid do not count as directions."""
    corners = cv2.approxPolyDP(contour, 1.0, closed=True).reshape(-1, 2)
    points = corners[:, 0] + 1j * corners[:, 1]
    return np.append(points, points[0])
