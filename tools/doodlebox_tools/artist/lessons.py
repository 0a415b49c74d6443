"""What the artist learns from: the drawings of each word that the recogniser is surest of."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from doodlebox.artist.moves import TOLERANCE_SHARE, lifts_of
from doodlebox.errors import DoodleboxError
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.simplify import telling_points
from doodlebox.sketch.strokes import Indices, Sketch
from doodlebox.system.durable import write_durably
from doodlebox_tools.artist.checkpoint import ArtistRecipe
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.progress import track

SIDE = 255
LEAST_POINTS = 4
LEAST_P = 0.25  # low enough for words that share their look with others, such as cup and mug


@dataclass(frozen=True)
class Lessons:
    """Simplified drawings, end to end."""

    words: NDArray[np.str_]
    labels: Indices
    lengths: Indices
    xy: NDArray[np.uint8]
    lifts: NDArray[np.bool_]

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        buffer = io.BytesIO()
        np.savez(buffer, **vars(self))
        write_durably(path, buffer.getvalue())


def choose_lessons(corpus: Corpus, recognizer: Recognizer, recipe: ArtistRecipe) -> Lessons:
    labels, lengths, xy, lifts = [], [], [], []
    for label in track(range(len(corpus.labels)), "Choosing lessons"):
        for sketch in _best_of(corpus, label, recognizer, recipe):
            labels.append(label)
            lengths.append(len(sketch.points))
            xy.append(sketch.points.view(np.float64).astype(np.uint8).reshape(-1, 2))
            lifts.append(lifts_of(sketch))
    words = np.array(corpus.labels)
    return Lessons(
        words, np.array(labels), np.array(lengths), np.concatenate(xy), np.concatenate(lifts)
    )


def _best_of(
    corpus: Corpus, label: int, recognizer: Recognizer, recipe: ArtistRecipe
) -> list[Sketch]:
    word, tried = corpus.labels[label], min(recipe.tried, corpus.trained(label))
    drawings = [corpus.training_drawing(label, turn) for turn in range(tried)]
    row = recognizer.labels.index(word)
    scored = [
        (float(recognizer.probabilities(drawing)[row]), simple)
        for drawing, simple in zip(drawings, _simplified(drawings), strict=True)
        if LEAST_POINTS <= len(simple.points) <= recipe.shape.most_points
    ]
    scored.sort(key=lambda pair: -pair[0])
    best = [simple for p, simple in scored[: int(len(scored) * recipe.kept)] if p >= LEAST_P]
    if not best:
        cause = f"is both well recognised and of {recipe.shape.most_points} points or fewer"
        raise DoodleboxError(f"no drawing of {word} {cause}; name the other words with --word")
    return best


def _simplified(drawings: list[Sketch]) -> Iterator[Sketch]:
    """All in one pass, which is far quicker than one by one."""
    firsts = np.cumsum([0, *(len(drawing.points) for drawing in drawings[:-1])])
    starts = [drawing.starts + first for drawing, first in zip(drawings, firsts, strict=True)]
    joined = Sketch(np.concatenate([d.points for d in drawings]), np.concatenate(starts))
    kept = telling_points(joined, TOLERANCE_SHARE * SIDE)
    for own, own_starts in zip(np.split(kept, kept.searchsorted(firsts[1:])), starts, strict=True):
        yield Sketch(joined.points[own], own.searchsorted(own_starts))
