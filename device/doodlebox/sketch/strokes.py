"""A drawing as the pen made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from doodlebox.errors import DoodleboxError

MAX_POINTS = 1_000_000
MAX_STROKES = 0xFFFF  # as many as a .bin record can hold
MAX_COORDINATE = 1e15
LISTS = (list, tuple, np.ndarray)
NOT_A_NUMBER = (TypeError, ValueError, OverflowError)  # what `float` raises

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
# `[[xs, ys], ...]`, or `[[xs, ys, ms], ...]`: the Quick, Draw! layout.
Strokes = Sequence[Sequence[Sequence[float]]]

running_total = np.add.accumulate  # `cumsum`, without its wrapper's microsecond


class BadDrawingError(DoodleboxError, ValueError):
    """The strokes are not a drawing."""


@dataclass(frozen=True, slots=True)
class Sketch:
    """All points in one array, as x + iy, which makes lengths and turns single operations."""

    points: Points
    starts: Indices  # index of each stroke's first point; no stroke is empty
    ordered: bool = True  # False if traced from a picture, where nobody saw the pen move

    def __reduce__(self) -> tuple[Any, ...]:
        """For worker processes: bytes are pickled several times as fast as small arrays."""
        points, starts = np.asarray(self.points, np.complex128), np.asarray(self.starts, np.intp)
        return _from_bytes, (points.tobytes(), starts.tobytes(), self.ordered)

    @classmethod
    def from_strokes(cls, strokes: Strokes) -> Self:
        lengths = _stroke_lengths(strokes)
        points = np.empty(sum(lengths), np.complex128)
        points.real = column(strokes, 0, len(points))
        points.imag = column(strokes, 1, len(points))
        return cls(points, _starts([length for length in lengths if length]))

    @classmethod
    def from_lines(cls, lines: Sequence[Points | Sequence[complex]]) -> Self:
        points = np.concatenate(lines or [[]], dtype=np.complex128)
        return cls(points, _starts([len(line) for line in lines if len(line)]))

    @property
    def is_blank(self) -> bool:
        return not len(self.points)

    @property
    def ends(self) -> Indices:
        """Index of each stroke's last point."""
        return np.concatenate((self.starts[1:], (len(self.points),))) - 1

    def lines(self) -> list[Points]:
        return [] if self.is_blank else np.split(self.points, self.starts[1:])

    def strokes(self) -> list[list[list[float]]]:
        return [[line.real.tolist(), line.imag.tolist()] for line in self.lines()]

    def moved_to(self, points: Points) -> "Sketch":
        return Sketch(points, self.starts, self.ordered)

    def mirrored(self) -> "Sketch":
        """Facing the other way."""
        return self.moved_to(-self.points.conj())

    def bounds(self) -> tuple[complex, complex]:
        x, y = self.points.real, self.points.imag
        # On a few dozen points, `argmin` takes a third of the time of `min`.
        return complex(x[x.argmin()], y[y.argmin()]), complex(x[x.argmax()], y[y.argmax()])

    @property
    def side(self) -> float:
        """The longer side of its bounds."""
        low, high = self.bounds()
        return max((high - low).real, (high - low).imag)

    def followed_by(self, other: "Sketch") -> "Sketch":
        starts = np.concatenate((self.starts, other.starts + len(self.points)))
        return Sketch(np.concatenate((self.points, other.points)), starts, self.ordered)

    def fitted(self, centre: complex, side: float) -> "Sketch":
        """Centred, with its longer side `side` long."""
        low, high = self.bounds()
        extent = max((high - low).real, (high - low).imag)
        scale = side / extent if extent > 1 / MAX_COORDINATE else 0.0
        return self.moved_to((self.points - (low + high) / 2) * scale + centre)

    def ink_so_far(self) -> Floats:
        """Line length drawn on reaching each point."""
        steps = np.empty(len(self.points))
        np.abs(self.points[1:] - self.points[:-1], out=steps[1:])
        steps[self.starts] = 0
        return running_total(steps)

    def resampled(self, spacing: float) -> "Sketch":
        """The same lines, with points added so that none are more than `spacing` apart."""
        counts = np.ceil(np.diff(self.ink_so_far(), prepend=0) / spacing).astype(np.intp).clip(1)
        arrivals = counts.cumsum() - 1
        points = np.interp(np.arange(arrivals[-1] + 1), arrivals, self.points)
        return Sketch(points, arrivals[self.starts], self.ordered)

    def first_share(self, share: float) -> "Sketch":
        """The drawing as it stood when this share of its line length had been drawn."""
        ink = self.ink_so_far()
        wanted = ink[-1] * share
        cut = int(ink.searchsorted(wanted, side="right"))
        if cut == len(ink):
            return self
        points = self.points[: cut + 1].copy()
        overshoot = (ink[cut] - wanted) / (ink[cut] - ink[cut - 1])
        points[cut] -= (points[cut] - points[cut - 1]) * overshoot
        return Sketch(points, self.starts[self.starts <= cut], self.ordered)


def column(strokes: Strokes, index: int, count: int) -> Floats:
    """The xs, ys or times of all strokes, joined and checked."""
    try:
        values = np.fromiter(chain.from_iterable([s[index] for s in strokes]), np.float64, count)
    except NOT_A_NUMBER:
        raise BadDrawingError("a stroke holds something that is not a number") from None
    return checked(values)


def checked(values: Floats) -> Floats:
    if values.size and not np.maximum.reduce(np.abs(values), axis=None) <= MAX_COORDINATE:
        raise BadDrawingError(f"a stroke holds a value that is empty or past {MAX_COORDINATE:.0e}")
    return values


def check_size(strokes: int = 0, points: int = 0) -> None:
    if strokes > MAX_STROKES:
        raise BadDrawingError(f"{strokes:,} strokes; the limit is {MAX_STROKES:,}")
    if points > MAX_POINTS:
        raise BadDrawingError(f"{points:,} points; the limit is {MAX_POINTS:,}")


def _from_bytes(points: bytes, starts: bytes, ordered: bool) -> Sketch:
    return Sketch(
        np.frombuffer(bytearray(points), np.complex128),
        np.frombuffer(bytearray(starts), np.intp),
        ordered,
    )


def _stroke_lengths(strokes: Any) -> list[int]:
    if not isinstance(strokes, LISTS):
        raise BadDrawingError("a drawing is a list of strokes, [[xs, ys], ...]")
    check_size(strokes=len(strokes))
    lengths = []
    for number, stroke in enumerate(strokes, 1):
        if not (
            isinstance(stroke, LISTS)
            and len(stroke) in (2, 3)
            and isinstance(stroke[0], LISTS)
            and isinstance(stroke[1], LISTS)
        ):
            raise BadDrawingError(f"stroke {number} is not [xs, ys] or [xs, ys, ms]")
        xs, ys = len(stroke[0]), len(stroke[1])
        if xs != ys:
            raise BadDrawingError(f"stroke {number} has {xs} x values but {ys} y values")
        lengths.append(xs)
    check_size(points=sum(lengths))
    return lengths


def _starts(lengths: list[int]) -> Indices:
    return np.array([0, *accumulate(lengths)][:-1], np.intp)
