"""Doodles of our own, for the attract screen, self-tests, benchmarks and pictures in the docs."""

from functools import cache

import numpy as np

from doodlebox.sketch.strokes import Points, Sketch


def _line(*xy: float) -> Points:
    return np.array(xy, np.float64).view(np.complex128)


def _arc(
    x: float, y: float, rx: float, ry: float, start: float = 270, sweep: float = -370
) -> Points:
    angles = np.radians(start + np.linspace(0, sweep, 60))
    return np.asarray(x + rx * np.cos(angles) + 1j * (y + ry * np.sin(angles)))


def _curve(*xy: float) -> Points:
    """Rounds the corners of a line by cutting them, three times over."""
    points = _line(*xy)
    for _ in range(3):
        cuts = np.stack((3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]), 1) / 4
        points = np.concatenate((points[:1], cuts.ravel(), points[-1:]))
    return points


def _around(centre: complex, line: Points, count: int) -> list[Points]:
    return [centre + line * np.exp(2j * np.pi * n / count) for n in range(count)]


# fmt: off
_SHAPES: dict[str, list[Points]] = {
    "cat": [
        _arc(50, 56, 33, 28), _line(23, 40, 22, 10, 43, 29), _line(58, 29, 79, 10, 77, 40),
        _arc(38, 50, 3, 4), _arc(62, 50, 3, 4), _line(46, 60, 54, 60, 50, 65, 46, 60),
        _curve(50, 65, 48, 74, 40, 70), _curve(50, 65, 52, 74, 60, 70),
        _line(32, 61, 4, 55), _line(32, 67, 5, 72), _line(68, 61, 96, 55), _line(68, 67, 95, 72),
    ],
    "house": [
        _line(20, 45, 20, 92, 80, 92, 80, 45), _line(12, 46, 50, 10, 88, 46, 12, 46),
        _line(42, 92, 42, 66, 58, 66, 58, 92), _line(26, 54, 26, 64, 36, 64, 36, 54, 26, 54),
        _line(64, 54, 64, 64, 74, 64, 74, 54, 64, 54),
    ],
    "fish": [
        np.concatenate((_curve(6, 50, 24, 24, 56, 28, 94, 68), _line(94, 32),
                        _curve(94, 32, 56, 72, 24, 76, 6, 50))),
        _arc(22, 46, 2.5, 2.5), _curve(33, 35, 40, 50, 33, 65), _curve(9, 54, 15, 57, 20, 55),
    ],
    "flower": [
        _arc(50, 32, 8, 8),
        *_around(50 + 32j, _curve(7, -4, 18, -12, 30, -6, 30, 6, 18, 12, 7, 4), 6),
        _curve(50, 56, 47, 80, 51, 104), _curve(49, 88, 56, 74, 74, 70, 68, 86, 49, 88),
    ],
    "sailboat": [
        _line(10, 70, 90, 70, 76, 88, 24, 88, 10, 70), _line(48, 70, 48, 8),
        _line(48, 8, 84, 60, 48, 60), _line(48, 18, 20, 60, 48, 60),
    ],
    "snowman": [
        _arc(50, 82, 23, 20), _arc(50, 47, 17, 15), _arc(50, 20, 12, 12),
        _arc(45, 17, 1, 1), _arc(55, 17, 1, 1), _arc(50, 21, 6, 5, 150, -120),
        _line(33, 45, 12, 33), _line(67, 45, 88, 33), _arc(50, 42, 1, 1), _arc(50, 52, 1, 1),
    ],
    "sun": [_arc(50, 50, 22, 22), *_around(50 + 50j, _line(0, -29, 0, -46), 10)],
    "umbrella": [
        _arc(50, 48, 42, 38, 180, 180),
        np.concatenate([_arc(x, 48, 10.5, 6, 180, 180) for x in (18.5, 39.5, 60.5, 81.5)]),
        _curve(50, 47, 50, 80, 51, 96, 36, 98, 34, 85),
    ],
    "ice cream": [
        _line(30, 44, 50, 98, 70, 44, 30, 44), _arc(50, 30, 23, 22, 145, 250),
        _line(38, 46, 57, 76), _line(62, 46, 43, 76),
    ],
    "bicycle": [
        _arc(20, 66, 18, 18), _arc(80, 66, 18, 18), _line(20, 66, 38, 38, 70, 38, 48, 66, 20, 66),
        _line(48, 66, 35, 29), _line(28, 29, 42, 29), _line(80, 66, 66, 24, 76, 21),
    ],
}
# Things that the shipped model has no word for.
_STRANGERS: dict[str, list[Points]] = {
    "dinosaur": [
        _curve(4, 14, 6, 4, 22, 4, 28, 44, 56, 36, 76, 54, 104, 66),
        np.concatenate((_curve(4, 14, 14, 16, 14, 56, 30, 70), _line(30, 90, 40, 90, 41, 74, 56, 74,
                        57, 90, 67, 90, 68, 70), _curve(68, 70, 84, 72, 104, 66))),
        _arc(12, 9, 1, 1),
    ],
    "rocket": [
        _curve(38, 76, 30, 36, 50, 2), _curve(50, 2, 70, 36, 62, 76), _line(38, 76, 62, 76),
        _arc(50, 36, 7, 7), _line(35, 56, 20, 84, 38, 76), _line(65, 56, 80, 84, 62, 76),
        _line(42, 78, 45, 94, 50, 84, 55, 94, 58, 78),
    ],
    "creature": [
        _curve(30, 40, 50, 28, 84, 40, 90, 70, 50, 66, 14, 72, 14, 48, 30, 40),
        _line(30, 40, 14, 16), _arc(12, 11, 5, 5), _line(44, 35, 42, 14), _arc(42, 9, 5, 5),
        _line(22, 56, 28, 62, 34, 55, 40, 62), _line(88, 52, 104, 30, 96, 28, 108, 12),
        _line(34, 69, 26, 92, 18, 90), _line(54, 67, 54, 92, 46, 92), _line(74, 68, 82, 92, 74, 94),
    ],
}
_ROUND_HOUSE = [
    _curve(4, 52, 36, 34, 50, 8), _curve(50, 8, 64, 34, 96, 52), _curve(4, 52, 50, 64, 96, 52),
    _line(48, 20, 30, 54), _line(52, 20, 70, 54), _line(50, 22, 50, 57),
    _line(18, 56, 18, 86), _curve(18, 86, 50, 96, 82, 86), _line(82, 86, 82, 56),
    _curve(42, 91, 42, 68, 58, 68, 58, 91),
]
# fmt: on
WORDS = tuple(_SHAPES)


@cache
def doodle(word: str) -> Sketch:
    return _by_hand(_SHAPES[word])


def round_house() -> Sketch:
    """A thatched one, as few of the model's teachers drew."""
    return _by_hand(_ROUND_HOUSE)


def stranger(thing: str, turn: int = 0) -> Sketch:
    """A little different at each turn."""
    sketch = _by_hand(_STRANGERS[thing])
    x, y = sketch.points.real, sketch.points.imag
    bend = 3 * (np.sin(y / 22 + 2 * turn) + 1j * np.sin(x / 25 + 3 * turn))
    return sketch.moved_to(sketch.points + bend + 0.12 * x * np.sin(turn))


def _by_hand(lines: list[Points]) -> Sketch:
    """Sampled and swayed as a hand would draw it."""
    sketch = Sketch.from_lines(lines).resampled(1.5)
    x, y = sketch.points.real, sketch.points.imag
    return sketch.moved_to(sketch.points + 0.7 * (np.sin(y / 7 + x / 19) + 1j * np.sin(x / 8)))
