"""Whether the artist copies: how far its drawings lie from those that it could have learned."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from doodlebox.sketch.strokes import Floats, Sketch
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.progress import track

MARKS = 64
ARTIST, PLAYERS = "its drawings, to the training data", "held-out players', to the training data"
OWN = "its drawings of a word, to each other"


def nearest_distances(drawn: Mapping[str, Sequence[Sketch]], corpus: Corpus) -> dict[str, Floats]:
    """From each drawing to its nearest of the same word. Players show what chance alone gives."""
    found: dict[str, list[float]] = {ARTIST: [], PLAYERS: [], OWN: []}
    for word in track([word for word in corpus.labels if drawn.get(word)], "Looking for copies"):
        label, ours = corpus.labels.index(word), paths(drawn[word])
        trained = paths(corpus.training_drawing(label, n) for n in range(corpus.trained(label)))
        players = paths(corpus.drawing(label, n) for n in range(corpus.held_out(label)))
        found[ARTIST] += distances(ours, trained).min(axis=1).tolist()
        found[PLAYERS] += distances(players[: len(ours)], trained).min(axis=1).tolist()
        if len(ours) > 1:
            found[OWN] += np.sort(distances(ours, ours), axis=1)[:, 1].tolist()
    return {name: np.array(values) for name, values in found.items() if values}


def paths(sketches: Iterable[Sketch]) -> Floats:
    """For each, points at equal steps along its ink, in percent of its longer side."""
    rows, shares = [], np.linspace(0, 1, MARKS)
    for sketch in sketches:
        fitted = sketch.fitted(0j, 100)
        ink = fitted.ink_so_far()
        rows.append(np.interp(shares * ink[-1], ink, fitted.points))
    return np.array(rows, np.complex128).view(np.float64)


def distances(these: Floats, those: Floats) -> Floats:
    """The root mean square gap between matching points, for every pair."""
    squares = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1) - 2 * these @ those.T
    gaps: Floats = np.sqrt(squares.clip(0) / MARKS)
    return gaps
