"""What people draw: our doodles, never twice the same, since a box learns nothing from a repeat."""

from random import Random

import numpy as np

from doodlebox.sketch.doodles import WORDS, doodle, stranger
from doodlebox.sketch.strokes import Sketch

TAUGHT = {"dino": "dinosaur", "rocket": "rocket", "beast": "creature"}  # and the doodle of each
SIDE = 100


def attempt(word: str | None, random: Random) -> Sketch:
    """Of anything, if we have no doodle of the word."""
    if word in TAUGHT:
        return stranger(TAUGHT[word], random.randrange(10**6))
    whole = doodle(word if word in WORDS else random.choice(WORDS))
    lines = whole.first_share(min(random.uniform(0.4, 1.4), 1)).lines()
    lines += [_flourish(random) for _ in range(random.choice((0, 0, 1, 2, 4)))]
    sketch = Sketch.from_lines([line[:: random.choice((1, -1))] for line in lines])
    x, y = sketch.points.real * random.choice((1, -1)), sketch.points.imag
    sway = np.sin(y / 15 + random.uniform(0, 7)) + 1j * np.sin(x / 15 + random.uniform(0, 7))
    points = x * random.uniform(0.7, 1.4) + 1j * y + random.uniform(0, 7) * sway
    return sketch.moved_to(points * complex(1, random.gauss(0, 0.2)))


def _flourish(random: Random) -> np.ndarray:
    """A stroke of another doodle, anywhere."""
    line = random.choice(doodle(random.choice(WORDS)).lines())
    turn = complex(random.gauss(0, 0.6), random.gauss(0, 0.6))
    return (line - line.mean()) * turn + complex(random.uniform(0, SIDE), random.uniform(0, SIDE))
