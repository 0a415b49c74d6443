"""Which pixels of a picture are the drawing."""

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.filters import apply_hysteresis_threshold

from doodlebox.sketch.tracing.paper import Levels, Mask, border_level, darkness_on_paper, is_plain

TINY_PX = 64  # so small a picture is a bitmap, where near lines run together
ENLARGED_PX = 112
SHARPENING = 5.0
SHARPENING_PX = 0.6
TINY_INK = 0.85  # of the darkest pixel, once sharpened
FAINTEST_INK = 0.06
# Of the strongest ink: a line must reach the first somewhere, and is followed down to the second.
PLAIN_INK = (0.25, 0.15)
PHOTO_INK = (0.35, 0.22)
SPECK_SHARE = 0.012  # of a photo's side
LEAST_SIDE_PX = 4


def ink_in(colours: Levels) -> Mask:
    if min(colours.shape[:2]) < LEAST_SIDE_PX:
        return np.zeros((1, 1), np.bool_)
    is_tiny = max(colours.shape[:2]) <= TINY_PX
    if not (is_tiny or is_plain(colours)):
        return _without_grain(_marked(darkness_on_paper(colours), *PHOTO_INK))
    contrast = np.abs(colours - border_level(colours)).max(axis=2)
    if is_tiny and contrast.max() >= FAINTEST_INK:
        return _enlarged(contrast / contrast.max()) > TINY_INK
    return _marked(contrast, *PLAIN_INK)


def _marked(strength: Levels, sure: float, possible: float) -> Mask:
    inked = strength[strength >= FAINTEST_INK]
    if not len(inked):
        return np.zeros(strength.shape, np.bool_)
    strongest = np.quantile(inked, 0.95)
    low, high = max(possible * strongest, FAINTEST_INK), max(sure * strongest, 1.5 * FAINTEST_INK)
    marked = apply_hysteresis_threshold(strength, low, high)
    # A line's blurred flanks would close the gap between it and the next.
    return np.asarray(marked & (strength >= 0.5 * ndimage.maximum_filter(strength, 5)))


def _enlarged(contrast: Levels) -> Levels:
    """Sharpened first, which opens the valleys between lines that nearly touch."""
    contrast = np.pad(contrast, 1)
    sharp = contrast + SHARPENING * (contrast - ndimage.gaussian_filter(contrast, SHARPENING_PX))
    times = max(round(ENLARGED_PX / max(contrast.shape)), 2)
    size = (times * sharp.shape[1], times * sharp.shape[0])
    return np.asarray(Image.fromarray(sharp).resize(size, Image.Resampling.LANCZOS))


def _without_grain(ink: Mask) -> Mask:
    """Crayon leaves pinholes in a line, and crumbs beside it."""
    least = (SPECK_SHARE * max(ink.shape)) ** 2
    ink = ndimage.binary_closing(ink, iterations=2)
    return _large_parts(~_large_parts(~ink, least), least)


def _large_parts(mask: Mask, least: float) -> Mask:
    parts, _ = ndimage.label(mask)
    return np.asarray(mask & (np.bincount(parts.ravel()) >= least)[parts])
