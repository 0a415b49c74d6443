"""Random scribbles, which the model is taught to have no opinion about."""

import numpy as np
from numpy.random import Generator

from doodlebox.sketch.strokes import Floats, Points, Sketch


def scribble(rng: Generator) -> Sketch:
    kinds = (_jabs, _walk, _meander, _loops, _scrub, _sweep, _swirl)
    usual = kinds[rng.integers(len(kinds))]
    lines = []
    for _ in range(rng.integers(1, 7)):
        kind = usual if rng.random() < 0.8 else kinds[rng.integers(len(kinds))]
        line = kind(rng, int(rng.integers(6, 60))) * np.exp(2j * np.pi * rng.random())
        place = complex(*rng.uniform(0, 160, 2))
        lines.append(Sketch.from_lines([line]).fitted(place, rng.uniform(70, 255)).points)
    return Sketch.from_lines(lines)


def _jabs(rng: Generator, count: int) -> Points:
    return rng.random(2 * (1 + count // rng.integers(2, 7))).view(np.complex128)


def _walk(rng: Generator, count: int) -> Points:
    return rng.standard_normal(2 * count).view(np.complex128).cumsum()


def _meander(rng: Generator, count: int) -> Points:
    headings = rng.normal(0, rng.uniform(0.3, 1.0), 2 * count).cumsum()
    return _following(headings)


def _loops(rng: Generator, count: int) -> Points:
    turns = np.interp(np.arange(3 * count) / 6, np.arange(count), rng.normal(0, 0.6, count))
    return _following(turns.cumsum())


def _sweep(rng: Generator, count: int) -> Points:
    speeds = _walk(rng, count)
    return np.cumsum(speeds - speeds.mean() * rng.random())


def _swirl(rng: Generator, count: int) -> Points:
    angles = np.outer(np.linspace(0, 2 + count / 5, 90), rng.normal(0, 2, 3))
    return np.asarray(np.exp(1j * angles) @ _walk(rng, 3))


def _following(headings: Floats) -> Points:
    return np.cumsum(np.exp(1j * headings), dtype=np.complex128)


def _scrub(rng: Generator, count: int) -> Points:
    to_and_fro = (-1.0) ** np.arange(count) * rng.uniform(0.3, 1, count)
    return to_and_fro + _walk(rng, count) * rng.uniform(0.08, 0.3)
