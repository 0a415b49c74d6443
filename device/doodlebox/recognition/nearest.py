"""Compares a drawing with a few examples, one by one, so that a guess can show its reason.

The embedding hardly tells left from right, so where the ink lies counts too. The box then knows
only what it was shown, which is the lesson.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from doodlebox.game.classroom import Match
from doodlebox.recognition.likeness import unit
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.raster import AXIS_SIN, rasterise
from doodlebox.sketch.strokes import Sketch

FULL_LIKENESS = 2.5
CELLS, CELL_PX = 8, 5
LAYOUT_RANGE = (0.15, 0.55)  # of cosines: usual between strangers, and between two tries of one


class Look(NamedTuple):
    place: Vector
    layout: Vector  # how much ink, and running which way, in each cell of a coarse grid


class Nearest:
    """For one thread."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._looks: dict[bytes, Look] = {}

    def matches(self, sketch: Sketch, examples: Mapping[str, Sequence[Sketch]]) -> list[Match]:
        plain, turned = self._look(sketch), self._look(sketch.mirrored())
        found = []
        for thing, shown in examples.items():
            looks = [self._remembered(example) for example in shown]
            shares = [self._share(plain, look) for look in looks]
            if_turned = max(self._share(turned, look) for look in looks)
            # Several may match in full, and then the closest tracing is the reason.
            reason = max(
                range(len(looks)), key=lambda n: (shares[n], plain.layout @ looks[n].layout)
            )
            found.append(Match(thing, reason, max(shares), if_turned))
        return found

    def _share(self, one: Look, other: Look) -> float:
        likeness = float(self._recognizer.likeness.between(one.place, other.place))
        layout = np.interp(one.layout @ other.layout, LAYOUT_RANGE, (0, 1))
        return float(np.clip(likeness / FULL_LIKENESS, 0, 1) * layout)

    def _remembered(self, example: Sketch) -> Look:
        if (key := example.points.tobytes()) not in self._looks:
            self._looks[key] = self._look(example)
        return self._looks[key]

    def _look(self, sketch: Sketch) -> Look:
        ink = rasterise(sketch, CELLS * CELL_PX)[..., : AXIS_SIN + 1].astype(np.float32)
        cells = ink.reshape(CELLS, CELL_PX, CELLS, CELL_PX, -1).mean(axis=(1, 3))
        place = self._recognizer.likeness.place(self._recognizer.embed(sketch, False))
        return Look(place, unit((cells - cells.mean(axis=(0, 1))).ravel()))
