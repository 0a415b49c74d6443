"""Training batches. Each depends on its number alone, so runs resume and shard exactly."""

from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from doodlebox.sketch.raster import CHANNELS, Raster, rasterise
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.data import distortions
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.data.scribbles import scribble
from doodlebox_tools.training.recipe import Mix, Recipe

NO_WORD = -1
HANDS = tuple(distortions.HANDS.values())


class Batches:
    def __init__(self, corpus: Corpus, recipe: Recipe) -> None:
        self._corpus, self._recipe = corpus, recipe

    def __getitem__(self, number: int) -> tuple[Raster, NDArray[np.int64]]:
        recipe, words = self._recipe, len(self._corpus.labels)
        size_px, rng = recipe.architecture.raster_px, np.random.default_rng((recipe.seed, number))
        rasters = np.empty((recipe.batch, size_px, size_px, CHANNELS), np.int8)
        labels = np.empty(recipe.batch, np.int64)
        for row in range(recipe.batch):
            turn, seat = divmod(number * recipe.batch + row, words)
            if rng.random() < recipe.mix.scribbles:
                labels[row], sketch = NO_WORD, scribble(rng)
            else:
                labels[row] = label = _seating(recipe.seed, turn, words)[seat]
                sketch = self._corpus.training_drawing(label, turn)
            ordered = rng.random() >= recipe.mix.unordered
            rasters[row] = rasterise(augment(sketch, recipe.mix, rng), size_px, ordered=ordered)
        return rasters, labels


def augment(sketch: Sketch, mix: Mix, rng: Generator) -> Sketch:
    if sketch.is_blank:
        return sketch
    if rng.random() < mix.unfinished:
        sketch = sketch.first_share(rng.triangular(0.05, 0.55, 1))
    if rng.random() < mix.real_hands:
        for index in rng.permutation(len(HANDS))[: rng.integers(1, 4)]:
            sketch = HANDS[index](sketch, rng)
    elif rng.random() < mix.digitised:
        sketch = distortions.digitise(sketch, rng)
    if rng.random() < mix.stretched:
        sketch = distortions.stretch(sketch, rng)
    return sketch


@lru_cache(maxsize=1)
def _seating(seed: int, turn: int, words: int) -> list[int]:
    """Every word once a turn, in a new order."""
    order: list[int] = np.random.default_rng((seed, turn, 1)).permutation(words).tolist()
    return order
