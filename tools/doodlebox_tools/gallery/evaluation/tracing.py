"""A rough tracing of a picture's outline, as a hurried finger might make it."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.data.distortions import SIDE, stretch
from doodlebox_tools.gallery.edges import outlines, scaled

STEP = 16  # between the points that the finger aims at, on a side of 255
JITTER = 4.0  # by how much it misses each, in x and in y


def traced(picture: Image.Image, rng: Generator) -> Sketch:
    """One stroke around the opaque part, from any start, either way round, turned and squashed."""
    alpha = np.asarray(scaled(picture, int(SIDE)).getchannel("A"))
    outline = outlines((alpha > alpha.max() // 2).astype(np.uint8))[0]
    dense = Sketch.from_lines([outline]).resampled(1).points
    aims = np.roll(dense, rng.integers(len(dense)))[:: STEP * rng.choice((-1, 1))]
    misses = rng.normal(0, JITTER, (len(aims) + 1, 2)) @ np.array([1, 1j])
    return stretch(Sketch.from_lines([np.append(aims, aims[0]) + misses]), rng)
