"""Orders an index's pictures: scan them all by class and hash bits, then re-rank the best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doodlebox.gallery import shapes
from doodlebox.gallery.index import Tables
from doodlebox.gallery.shapes import Codes
from doodlebox.recognition.runtime import Vector
from doodlebox.sketch.strokes import Indices

CLASS_FLOOR = 3e-4  # below this the class says little, and shape decides
SHAPE_WEIGHT = 8.0
LIKED_WEIGHT = 10.0
MAX_LIKED = 4  # the latest; each costs a scan
SHORTLIST = 400


class Query(NamedTuple):
    """Any part may be left out."""

    probabilities: Vector | None = None  # by the index's labels
    code: Codes | None = None
    liked: Sequence[int] = ()
    by_title: Vector | float = 0  # for each picture, its affinity to the taught words in the sketch


class Ranking(NamedTuple):
    numbers: Indices
    scores: Vector


def rank(tables: Tables, query: Query, top: int, among: NDArray[np.bool_] | None = None) -> Ranking:
    """The best `top` pictures, of those that `among` marks."""
    meaning = _meaning(tables, query)
    if among is not None:
        meaning[~among] = -np.inf
    if query.code is None:
        numbers = _best(meaning, top)
        scores = meaning[numbers]
    else:
        rough = shapes.hash_likeness(shapes.hash_bits(query.code), tables.bits).max(axis=0)
        numbers = _best(meaning + _shape_score(rough), max(top, SHORTLIST))
        scores = meaning[numbers] + _shape_score(shapes.likeness(query.code, tables.codes[numbers]))
    order = (-scores).argsort(kind="stable")[:top]
    return Ranking(numbers[order], scores[order])


def affinity(tables: Tables, weights: Vector) -> Vector:
    """Each picture's affinities to the classes, weighted and summed."""
    total = np.zeros(tables.classes.shape[1], np.float32)
    for classes, affinities in zip(tables.classes, tables.affinities, strict=True):
        total += weights.take(classes) * affinities
    return total


def _meaning(tables: Tables, query: Query) -> Vector:
    """The part of the score that comes from what a picture shows."""
    scores = np.zeros(tables.classes.shape[1], np.float32)
    if query.probabilities is not None:
        scores += np.log1p((affinity(tables, query.probabilities) + query.by_title) / CLASS_FLOOR)
    liked = query.liked[-MAX_LIKED:]
    for number in liked:
        likeness = shapes.hash_likeness(tables.looks[:, number], tables.looks)
        scores += likeness * (LIKED_WEIGHT / len(liked))
    return scores


def _shape_score(cosines: Vector) -> Vector:
    """Cubed, so that a close tracing can outvote the class and a loose resemblance cannot."""
    return np.asarray(SHAPE_WEIGHT * cosines * np.square(cosines))


def _best(scores: Vector, count: int) -> Indices:
    """In the index's order, which settles ties."""
    if count >= len(scores):
        return np.flatnonzero(scores > -np.inf)
    numbers = np.sort(scores.argpartition(-count)[-count:])
    return numbers[scores[numbers] > -np.inf]
