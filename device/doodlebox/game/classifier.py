"""All that the game needs of whatever names a drawing."""

from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from doodlebox.sketch.strokes import Sketch

Probabilities = NDArray[np.float32]


class Classifier(Protocol):
    @property
    def score_deciles(self) -> Mapping[str, Sequence[float]]:
        """For each label, in the order of `probabilities`: how sure it is of players' drawings."""

    @property
    def usual_points(self) -> Mapping[str, float]:
        """For each label, the mean number of points in a player's simplified drawing."""

    def probabilities(self, sketch: Sketch) -> Probabilities: ...
