"""How a word's drawings fare. The game's word difficulty and `stats` both rest on it."""

from array import array

import numpy as np
from numpy.typing import ArrayLike

from doodlebox.recognition.bundle import Spread, WordStats
from doodlebox.sketch.strokes import Sketch


class Tally:
    """Twelve bytes a drawing. A score is the model's p for the drawing's own word."""

    def __init__(self) -> None:
        self.scores, self.strokes, self.points = array("f"), array("I"), array("I")

    def add(self, sketch: Sketch, score: float | None) -> None:
        self.strokes.append(len(sketch.starts))
        self.points.append(len(sketch.points))
        if score is not None:
            self.scores.append(score)

    def for_bundle(self, averaged: int) -> WordStats:
        deciles = np.quantile(np.array(self.scores, float), np.linspace(0, 1, 11))
        return WordStats(
            score=spread(self.scores),
            score_deciles=tuple(deciles.round(4).tolist()),
            strokes=spread(self.strokes),
            points=spread(self.points),
            averaged=averaged,
        )


def spread(values: ArrayLike) -> Spread:
    numbers = np.asarray(values, float)
    return Spread(mean=round(float(numbers.mean()), 4), sd=round(float(numbers.std()), 4))
