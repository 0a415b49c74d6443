"""How well each method, and each part of ours, ranks the right pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from doodlebox.gallery.ranking import Query, rank
from doodlebox.gallery.search import Gallery
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Indices, Sketch
from doodlebox_tools.gallery.evaluation import hog
from doodlebox_tools.progress import track

SHOWN = 5
HOG, SHAPE, CLASS, BOTH = "HOG on edges", "shape alone", "class alone", "class and shape"
CAPTIONED = "class, shape and captions"

Marks = NDArray[np.bool_]
Method = Callable[[Sketch, Query], Indices]  # every picture, best first


@dataclass(frozen=True)
class Scores:
    first: float
    top_five: float
    mean_average_precision: float


@dataclass(frozen=True)
class Feedback:
    """Over the pictures other than the one touched."""

    queries: int
    before: Scores
    after: Scores


def methods(plain: Gallery, captioned: Gallery, hogs: Vector) -> dict[str, Method]:
    return {
        HOG: lambda sketch, _: (hogs @ -hog.of_sketch(sketch)).argsort(),
        SHAPE: lambda _, query: _order(plain, Query(code=query.code)),
        CLASS: lambda _, query: _order(plain, Query(query.probabilities)),
        BOTH: lambda _, query: _order(plain, query),
        CAPTIONED: lambda _, query: _order(captioned, query),
    }


def compare(
    ways: dict[str, Method], asked: Sequence[tuple[Sketch, Query, Marks]]
) -> dict[str, Scores]:
    """`asked` holds each sketch, its query, and which pictures are right for it."""
    return {
        name: scores([right[method(sketch, query)] for sketch, query, right in track(asked, name)])
        for name, method in ways.items()
    }


def feedback(gallery: Gallery, asked: Sequence[tuple[Sketch, Query, Marks]]) -> Feedback | None:
    """The visitor touches the first right picture on show, where the collection has another."""
    before, after = [], []
    for _, query, right in track([ask for ask in asked if ask[2].sum() > 1], "feedback"):
        order = _order(gallery, query)
        if liked := [int(number) for number in order[:SHOWN] if right[number]][:1]:
            again = _order(gallery, query._replace(liked=liked))
            before.append(right[order[order != liked[0]]])
            after.append(right[again[again != liked[0]]])
    return Feedback(len(before), scores(before), scores(after)) if before else None


def scores(rankings: Sequence[Marks]) -> Scores:
    """Each ranking marks the places that hold a right picture."""
    right = np.array(rankings)
    precisions = right.cumsum(axis=1) / np.arange(1, right.shape[1] + 1)
    return Scores(
        first=float(right[:, 0].mean()),
        top_five=float(right[:, :SHOWN].any(axis=1).mean()),
        mean_average_precision=float(((precisions * right).sum(axis=1) / right.sum(axis=1)).mean()),
    )


def _order(gallery: Gallery, query: Query) -> Indices:
    return rank(gallery.index.tables, query, len(gallery.index)).numbers
