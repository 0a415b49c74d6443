"""A drawing as one long number, for the part of an address after the `#`.

A QR code packs digits tighter than any letters. data/souvenir.html reads the number, and
docs/souvenir.md gives its format.
"""

from collections.abc import Iterator

import numpy as np

from doodlebox.sketch.artwork import Artwork, Mark, Tool, framed
from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strokes import Sketch

FORMAT = 1
SIDE = 360
MOST_CAPTION_BYTES = 60
LOW_BITS = 4
LEAST_POINT_BITS = 2 * (LOW_BITS + 1)
# Tolerances, in steps of the grid. Past the last fine one, colour would part from its outline.
FINE, COARSE = (0.8, 1.3, 2, 3), (4.5, 7)
CRAYON_SLACK = 2.5  # a broad line hides more


def link_digits(artwork: Artwork, paper: str, caption: str, most_digits: int) -> str:
    """The truest version of the drawing that fits. `most_digits` must be 400 or more."""
    most_bits = int(most_digits * np.log2(10))
    text = caption.encode()[:MOST_CAPTION_BYTES].decode(errors="ignore").encode()
    head = f"1{FORMAT:04b}{_colour(paper)}{len(text):06b}" + "".join(f"{b:08b}" for b in text)
    for marks in _ever_plainer(framed(artwork, SIDE)):
        may_fit = sum(len(mark.sketch.points) for mark in marks) * LEAST_POINT_BITS < most_bits
        if may_fit and len(bits := head + "".join(_marks(marks))) <= most_bits:
            return str(int(bits, 2))
    raise ValueError(f"no drawing fits in {most_digits} digits")


def _ever_plainer(artwork: list[Mark]) -> Iterator[list[Mark]]:
    """Detail goes first, then crayon lines, then fills, and at last the end of the drawing."""
    versions = []
    for tolerance in FINE:
        versions.append([_simplified(mark, tolerance) for mark in artwork])
        yield versions[-1]
    for tools in ((Tool.PEN, Tool.FILL), (Tool.PEN,)):
        for marks in versions:
            yield [mark for mark in marks if mark.tool in tools]
    for tolerance in COARSE:
        marks = [_simplified(mark, tolerance) for mark in artwork if mark.tool is Tool.PEN]
        yield marks
    points, starts = marks[0].sketch.points, marks[0].sketch.starts
    while len(points := points[: len(points) * 7 // 8]):
        yield [marks[0]._replace(sketch=Sketch(points, starts[starts < len(points)]))]


def _simplified(mark: Mark, tolerance: float) -> Mark:
    slack = CRAYON_SLACK if mark.tool is Tool.CRAYON else 1
    return mark._replace(sketch=simplified(mark.sketch, tolerance * slack))


def _marks(marks: list[Mark]) -> Iterator[str]:
    style, at = None, 0j
    for tool, colour, sketch, radius in marks:
        before, style = style, f"{tool:02b}{_colour(colour)}{round(radius * 4):07b}"
        yield "0" if style == before else f"1{style}"
        yield _count(len(sketch.starts))
        for line in sketch.lines():
            yield _count(len(line))
            for point in line.round().tolist():
                step, at = point - at, point
                yield _signed(int(step.real)) + _signed(int(step.imag))


def _colour(colour: str) -> str:
    return f"{int(colour[1:], 16):024b}"


def _count(number: int) -> str:
    """An exponential Golomb code, so that small numbers are short."""
    bits = f"{number + 2**LOW_BITS:b}"
    return "0" * (len(bits) - LOW_BITS - 1) + bits


def _signed(number: int) -> str:
    return _count(2 * number if number >= 0 else -2 * number - 1)
