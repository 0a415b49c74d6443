"""Things that no model knows, for teaching it."""

import json

import numpy as np

from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.strokes import Sketch

PARTS = {"boatcycle": ("sailboat", "bicycle"), "fishflower": ("fish", "flower")}


def creature(word, seed):
    """Two of our doodles, turned, and one on top of the other, never twice the same."""
    rng, lines = np.random.default_rng(seed), []
    for part, place, turn in zip(PARTS[word], (-45j, 45j), (1j, -1), strict=True):
        for line in doodle(part).fitted(0, 100).lines():
            lines.append(line * turn + place + complex(*rng.normal(0, 2, 2)))
    points = (sketch := Sketch.from_lines(lines)).points
    return sketch.moved_to(points.real * rng.uniform(0.85, 1.15) + 1j * points.imag)


def drawings_file(path, sketches, word=None):
    records = ({"word": word, "drawing": sketch.strokes()} for sketch in sketches)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def creatures_file(folder, word, seeds=range(10)):
    return drawings_file(folder / f"{word}.ndjson", [creature(word, n) for n in seeds], word)
