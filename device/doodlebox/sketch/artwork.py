"""A drawing as it looks: pen lines over colour. The model sees only a `Sketch` of the pen's."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from doodlebox.sketch.strokes import Sketch

LEAST_SIDE_IN_PENS = 70  # a smaller drawing is not enlarged to fit, or its lines would be blots
MARGIN = 0.05


class Tool(IntEnum):
    """The numbers travel in souvenir links."""

    PEN = 0
    CRAYON = 1
    FILL = 2


class Mark(NamedTuple):
    tool: Tool
    colour: str
    sketch: Sketch  # of a fill, its outline and then its holes
    radius: float = 0


Artwork = Sequence[Mark]  # from the bottom up; at least one mark is the pen's


def moved(artwork: Artwork, times: complex = 1, plus: complex = 0) -> list[Mark]:
    return [
        Mark(tool, colour, sketch.moved_to(sketch.points * times + plus), radius * abs(times))
        for tool, colour, sketch, radius in artwork
    ]


def framed(artwork: Artwork, side: float) -> list[Mark]:
    """In the middle of a square from 0 to `side`."""
    whole = Sketch.from_lines([np.concatenate([mark.sketch.points for mark in artwork])])
    pen = max(mark.radius for mark in artwork if mark.tool is Tool.PEN)
    extent = whole.side + 2 * max(mark.radius for mark in artwork)
    scale = side * (1 - 2 * MARGIN) / max(extent, LEAST_SIDE_IN_PENS * pen)
    return moved(artwork, scale, complex(side, side) / 2 - sum(whole.bounds()) / 2 * scale)
