"""Following the robot's line, a stroke at a time."""

import numpy as np

from doodlebox.sketch.strokes import Points, Sketch

# Distances are shares of the drawing's side.
NEAR = 0.09
STEP = 0.02
COVERED_SHARE = 0.7


class Tracing:
    def __init__(self, model: Sketch) -> None:
        self.model = model
        self.done = 0  # strokes
        self._side = model.side
        self._lines = model.resampled(STEP * self._side).lines()

    @property
    def is_finished(self) -> bool:
        return self.done == len(self._lines)

    def follow(self, drawn: Sketch) -> None:
        """Each of the model's strokes needs a new one of the child's, so that none is skipped."""
        if len(drawn.starts) <= self.done:  # some were undone
            self.done = len(drawn.starts)
        elif not self.is_finished and self._is_covered(self._lines[self.done], drawn):
            self.done += 1

    def _is_covered(self, line: Points, drawn: Sketch) -> bool:
        # On a coarse grid, so that the cost does not grow with a scribble's length.
        step = STEP * self._side
        ink = np.unique((drawn.resampled(step).points / step).round()) * step
        gaps = np.abs(line[:, None] - ink).min(axis=1)
        return bool((gaps < NEAR * self._side).mean() >= COVERED_SHARE)
