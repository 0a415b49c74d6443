"""How alike two drawings are, by their embeddings, on one scale for every model.

A likeness of 0 is usual between drawings of different things, and one such pair in a hundred
reaches 1. A drawing and the mean of ten others of the same thing come to about 2.
"""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self
from zipfile import BadZipFile

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.bundle import LIKENESS_FILE, Bundle
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch import doodles
from doodlebox.sketch.strokes import Sketch

FORMAT = 1
DIMENSIONS = 384
SHRINKAGE = 0.3  # of the mean variance, so that directions that hardly vary are not blown up
ORDER_WEIGHT = 2.0  # what stroke order changes is the hand and not the thing, so it is damped
RARE = 0.99
TAUGHT_FROM = 10

Embed = Callable[[Sketch, bool], Vector]  # with its stroke order, or without


@dataclass(frozen=True)
class Likeness:
    centre: Vector
    projection: Vector
    usual: float  # the cosine at a likeness of 0
    rare: float  # and at 1

    def place(self, embeddings: Vector) -> Vector:
        """Unit vectors, in which no direction counts for more by varying more."""
        return unit((embeddings - self.centre) @ self.projection)

    def between(self, places: Vector, others: Vector) -> Vector:
        return np.asarray((places @ others.T - self.usual) / (self.rare - self.usual), np.float32)

    @classmethod
    def measure(cls, embed: Embed, words: Sequence[Sequence[Sketch]]) -> Self:
        """From real drawings, a list for each word."""
        ordered, unordered = (
            np.array([embed(sketch, has_order) for word in words for sketch in word])
            for has_order in (True, False)
        )
        by_order = ordered - unordered
        spread = np.cov(ordered.T) + ORDER_WEIGHT * by_order.T @ by_order / len(ordered)
        variances, directions = np.linalg.eigh(spread)
        scales = np.sqrt(variances.clip(0) + SHRINKAGE * variances.mean() + 1e-6)
        projection = (directions / scales)[:, -DIMENSIONS:].astype(np.float32)
        fitted = cls(ordered.mean(0), projection, 0, 1)
        owners = np.repeat(np.arange(len(words)), [len(word) for word in words])
        places = fitted.place(ordered)
        both = places + fitted.place(unordered)
        means = unit(np.array([both[owners == n][:TAUGHT_FROM].sum(0) for n in range(len(words))]))
        strangers = (places @ means.T)[owners[:, None] != np.arange(len(words))]
        usual, rare = np.quantile(strangers, (0.5, RARE)).tolist()
        return replace(fitted, usual=usual, rare=max(rare, usual + 0.01))

    @classmethod
    def guessed(cls, embed: Embed) -> Self:
        """For a bundle that was never measured: plain cosines, scaled by our own doodles."""
        turns = (1, 1j, -1, -1j)
        sketches = map(doodles.doodle, doodles.WORDS)
        turned = [sketch.moved_to(sketch.points * turn) for sketch in sketches for turn in turns]
        seen = unit(np.array([views(embed, sketch) for sketch in turned]))
        owners = np.arange(len(turned)) // len(turns)
        strangers = (seen[:, 0] @ unit(seen.sum(1)).T)[owners[:, None] != owners]
        # Our doodles differ more than real drawings do, by about one standard deviation.
        middle, sd, width = float(np.median(strangers)), float(strangers.std()), seen.shape[-1]
        plain = np.zeros(width, np.float32), np.eye(width, dtype=np.float32)
        return cls(*plain, middle + sd, middle + 3 * sd + 0.01)

    @classmethod
    def of(cls, bundle: Bundle, embed: Embed) -> Self:
        if LIKENESS_FILE not in bundle.files:
            return cls.guessed(embed)
        try:
            with np.load(io.BytesIO(bundle.files[LIKENESS_FILE])) as stored:
                if stored["format"] != FORMAT:
                    return cls.guessed(embed)
                tables = (stored[name].astype(np.float32) for name in ("centre", "projection"))
                found = cls(next(tables), next(tables), *stored["cosines"].tolist())
            found.place(embed(doodles.doodle("house"), True))
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError):
            cause = "does not fit the model; run `doodlebox-tools quantize` again"
            raise DoodleboxError(f"{bundle.folder / LIKENESS_FILE}: {cause}") from None
        return found

    def as_bytes(self) -> bytes:
        np.savez(
            out := io.BytesIO(),
            format=FORMAT,
            centre=self.centre,
            projection=self.projection.astype(np.float16),
            cosines=(self.usual, self.rare),
        )
        return out.getvalue()


def views(embed: Embed, sketch: Sketch) -> Vector:
    """Embeddings of it and of its mirror image, so that a word faces either way, in any order."""
    pair = (sketch, sketch.mirrored())
    return np.array(
        [embed(one, order) for order in dict.fromkeys((sketch.ordered, False)) for one in pair]
    )


def unit(vectors: Vector) -> Vector:
    scaled: Vector = vectors / np.sqrt(np.square(vectors).sum(axis=-1, keepdims=True) + 1e-12)
    return scaled
