"""What a drawing lies on: a plain ground, or a photographed sheet in uneven light."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from skimage.filters import threshold_otsu
from skimage.morphology import convex_hull_image

Levels = NDArray[np.float32]
Mask = NDArray[np.bool_]

PLAIN_TOLERANCE = 0.01
PLAIN_SHARE = 0.4  # of the pixels, which a camera's noise and shading never leave so alike
LEAST_SHEET_SHARE = 0.12  # of the picture
WIDEST_INK_SHARE = 0.2  # of the picture's side; anything wider is shadow, or the table
DIMMEST_PAPER = 0.45  # of the brightest
EDGE_SHARE = 0.015  # of the picture's side, left out along the edge of the sheet
GRAIN_PX = 1.2


def border_level(colours: Levels) -> Levels:
    edges = (colours[0], colours[-1], colours[:, 0], colours[:, -1])
    return np.asarray(np.median(np.concatenate(edges), axis=0), np.float32)


def is_plain(colours: Levels) -> bool:
    """Whether the ground is one flat colour, as a program draws it, with no sheet lying on it."""
    away = np.abs(colours - border_level(colours)).max(axis=2)
    return bool((away <= PLAIN_TOLERANCE).mean() >= PLAIN_SHARE) and not _is_sheet(
        colours.mean(axis=2) > border_level(colours).mean() + 4 * PLAIN_TOLERANCE
    )


def darkness_on_paper(photo: Levels) -> Levels:
    """How much of the light each place takes away, in the colour that it takes most of."""
    grey = photo.mean(axis=2)
    bright = grey > threshold_otsu(grey)
    if bright.mean() < 0.5 and not _is_sheet(bright) and _thin_marks(grey) > _thin_marks(-grey):
        photo = 1 - photo  # chalk on a board
    photo = ndimage.gaussian_filter(photo, (GRAIN_PX, GRAIN_PX, 0))
    paper = _without_ink(photo)
    darkness = (1 - (photo + 0.02) / (paper + 0.02)).max(axis=2)
    sheet = _sheet_in(paper.min(axis=2))
    if not sheet.any():
        return np.zeros(grey.shape, np.float32)
    # Closing takes the brightest of the noise, so bare paper comes out a little dark.
    return np.asarray((darkness - np.median(darkness[sheet])).clip(0) * sheet, np.float32)


def _thin_marks(grey: Levels) -> float:
    """How much is brighter than most of what lies around it."""
    around = ndimage.uniform_filter(grey, round(WIDEST_INK_SHARE * max(grey.shape)))
    return float(((grey - around).clip(0) ** 3).sum())


def _without_ink(photo: Levels) -> Levels:
    side = round(WIDEST_INK_SHARE * max(photo.shape)) | 1
    # Drawn out past the border, a strip of table is too wide to be taken for a line.
    wide = np.pad(photo, ((side, side), (side, side), (0, 0)), mode="edge")
    return np.asarray(ndimage.grey_closing(wide, (side, side, 1))[side:-side, side:-side])


def _largest_part(mask: Mask) -> Mask:
    parts, _ = ndimage.label(mask)
    return np.asarray(mask & (parts == np.bincount(parts[mask], minlength=1).argmax()))


def _is_sheet(bright: Mask) -> bool:
    """Large, with no bays, and bright nearly all through."""
    if bright.mean() < LEAST_SHEET_SHARE:
        return False
    whole = ndimage.binary_fill_holes(part := _largest_part(bright))
    has_marks = whole.sum() > part.sum()
    is_solid = (bright & whole).sum() > 0.7 * convex_hull_image(whole).sum()
    return bool(has_marks and is_solid and whole.mean() >= LEAST_SHEET_SHARE)


def _sheet_in(paper: Levels) -> Mask:
    """The table has a grain, which must not become lines."""
    lit = _largest_part(paper >= DIMMEST_PAPER * paper.max())
    edge = 2 * round(EDGE_SHARE * max(paper.shape)) + 1
    return np.asarray(ndimage.minimum_filter(convex_hull_image(lit), edge))
