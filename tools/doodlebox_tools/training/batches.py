"""Training batches. Each depends on its number alone, so runs resume and shard exactly."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.data import distortions
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.data.pictures import through_a_picture
from doodlebox_tools.data.scribbles import scribble
from doodlebox_tools.networks.architecture import Architecture, Inputs
from doodlebox_tools.training.recipe import Mix, Recipe

NO_WORD = -1
HANDS = tuple(distortions.HANDS.values())
RARE_BELOW = 0.5  # of the median word's drawings


def word_shares(corpus: Corpus) -> NDArray[np.float64]:
    """The share of its turns that each word takes. Given all, a rare word is learned by heart."""
    counts = np.array([corpus.trained(label) for label in range(len(corpus.labels))])
    return np.asarray(np.sqrt(np.minimum(counts / (RARE_BELOW * np.median(counts)), 1)))


class Batches:
    def __init__(self, corpus: Corpus, recipe: Recipe, others: Sequence[Architecture] = ()) -> None:
        """The same drawings are encoded for the recipe's network, then for each of `others`."""
        self._corpus, self._recipe = corpus, recipe
        self._viewers = (recipe.architecture, *others)
        self._shares = word_shares(corpus)

    def __getitem__(self, number: int) -> tuple[list[Inputs], NDArray[np.int64]]:
        recipe, rng = self._recipe, np.random.default_rng((self._recipe.seed, number))
        first = number * recipe.batch
        examples = [self._example(place, rng) for place in range(first, first + recipe.batch)]
        ordered = rng.random(recipe.batch) >= recipe.mix.unordered
        views = [
            np.ascontiguousarray(
                [viewer.encode(s, ordered=o) for (s, _), o in zip(examples, ordered, strict=True)]
            )
            for viewer in self._viewers
        ]
        return views, np.array([label for _, label in examples], np.int64)

    def _example(self, place: int, rng: Generator) -> tuple[Sketch, int]:
        mix, words = self._recipe.mix, len(self._corpus.labels)
        if rng.random() < mix.scribbles:
            return augment(scribble(rng), mix, rng), NO_WORD
        turn, seat = divmod(place, words)
        label = _seating(self._recipe.seed, turn, words)[seat]
        while rng.random() >= self._shares[label]:
            label, turn = int(rng.integers(words)), int(rng.integers(2**31))
        sketch = self._corpus.training_drawing(label, turn)
        ordered = sketch.ordered  # distortions make new sketches, which forget it
        if rng.random() < mix.doodled:
            other = self._corpus.training_drawing(int(rng.integers(words)), turn + 1)
            sketch = distortions.add_doodle(sketch, other, rng)
        sketch = replace(augment(sketch, mix, rng), ordered=ordered)
        if sketch.ordered and not sketch.is_blank and rng.random() < mix.traced:
            sketch = through_a_picture(sketch, rng)
        return sketch, label


def augment(sketch: Sketch, mix: Mix, rng: Generator) -> Sketch:
    if sketch.is_blank:
        return sketch
    if rng.random() < mix.unfinished:
        sketch = sketch.first_share(rng.triangular(0.05, 0.55, 1))
    elif rng.random() < mix.left_out:
        sketch = distortions.leave_out(sketch, rng)
    if rng.random() < mix.mirrored:
        sketch = distortions.mirror(sketch, rng)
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
