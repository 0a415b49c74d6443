"""The colour under a player's ink. It has a pad of its own, which the model never sees."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import NamedTuple

from pygame import SRCALPHA, Surface

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import RUN_S, Pad
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.ui.elements import Element, Ink, Overlay
from doodlebox.kiosk.ui.filling import shape_around
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.marks import paint
from doodlebox.sketch.artwork import Mark, Tool, moved
from doodlebox.sketch.strokes import Sketch

CRAYON_RADIUS, LONGEST_TAP = 9, 14  # in layout units
MOST_STEPS = 500


class Step(NamedTuple):
    mark: Future[Mark]
    pen_lines: int  # how many there were then, which orders Undo


class Colouring:
    """With a crayon in hand, a tap fills the shape around it and a stroke leaves a broad line."""

    def __init__(self, ink: InkLayer, unit: float, worker: Executor, now: float) -> None:
        """The `worker` must take its jobs in order."""
        self.crayon: str | None = None
        self.picture: Surface | None = None  # as large as the ink's
        self.changed_at, self.length = now, 0.0  # the length of every stroke, in canvas sides
        self._ink, self._unit, self._worker = ink, unit, worker
        self._steps: list[Step] = []
        self._cleared: list[Step] = []
        self._stroke: InkLayer | None = None
        self._painting: Future[Surface] | None = None
        self._unpainted: list[InkLayer] = []  # strokes that show until the worker has them

    @property
    def is_touched(self) -> bool:
        return self._stroke is not None

    @property
    def marks(self) -> list[Mark]:
        """Those that show: a fill that a later one covers exactly is left out."""
        marks = [step.mark.result() for step in self._steps if step.mark.done()]
        newest_first: dict[tuple[Tool, bytes], Mark] = {}
        for mark in reversed(marks):
            newest_first.setdefault((mark.tool, mark.sketch.points.tobytes()), mark)
        return list(newest_first.values())[::-1]

    def pick(self, crayon: str | None, now: float) -> None:
        self.crayon, self.changed_at = crayon, now

    def touch(self, contact: Contact, now: float) -> None:
        if not self.crayon or len(self._steps) >= MOST_STEPS:
            return
        radius = CRAYON_RADIUS * self._unit
        stroke = self._stroke or InkLayer(
            Pad(self._ink.box.inset(radius + 2), now), self.crayon, radius
        )
        before = stroke.pad.ink
        stroke.pad.touch(contact, now)
        self.length += stroke.pad.ink - before
        if stroke.pad.lines:
            self._stroke, self.changed_at = stroke, now

    def let_go(self) -> None:
        if self._stroke:
            self._stroke.pad.let_go()

    def update(self, now: float, walls: Callable[[], Sketch]) -> None:
        # Some panels report a line as a run of touches, so a lift alone does not end it.
        stroke = self._stroke
        if stroke and not stroke.pad.pen_is_down and now - stroke.pad.changed_at > RUN_S:
            drawn = Mark(Tool.CRAYON, stroke.colour, stroke.pad.sketch(), stroke.radius)
            mark = self._worker.submit(_meant, drawn, walls(), self._ink.pad.box, self._unit)
            self._steps.append(Step(mark, len(self._ink.pad.lines)))
            self._painting = self._worker.submit(_painted, self._ink.box, [mark], self._painting)
            self._stroke, self._unpainted = None, [*self._unpainted, stroke]
        if self._painting and self._painting.done():
            self.picture, self._unpainted = self._painting.result(), []

    def elements(self) -> list[Element]:
        strokes = filter(None, [*self._unpainted, self._stroke])
        under: list[Element] = [Overlay(self._ink.box, self.picture)] if self.picture else []
        return under + [Ink(stroke.box, stroke) for stroke in strokes]

    def undo(self, now: float) -> bool:
        """Takes back the last colour, unless the pen has drawn since."""
        is_newest = bool(self._steps) and self._steps[-1].pen_lines >= len(self._ink.pad.lines)
        if is_newest:
            self._replace(self._steps[:-1], now)
        return is_newest

    def clear(self, now: float) -> None:
        self._cleared = self._steps
        self._replace([], now)

    def unclear(self, now: float) -> None:
        self._replace(self._cleared, now)
        self._cleared = []

    def _replace(self, steps: list[Step], now: float) -> None:
        self._steps, self._stroke, self._unpainted, self.changed_at = steps, None, [], now
        if steps:
            marks = [step.mark for step in steps]
            self._painting = self._worker.submit(_painted, self._ink.box, marks, None)
        else:
            self._painting = self.picture = None


def _meant(drawn: Mark, walls: Sketch, paper: Box, unit: float) -> Mark:
    """A tap in the open stays a dab."""
    is_tap = drawn.sketch.side <= LONGEST_TAP * unit
    shape = shape_around(drawn.sketch.points[0], walls, paper, unit) if is_tap else None
    return Mark(Tool.FILL, drawn.colour, shape) if shape else drawn


def _painted(box: Box, marks: list[Future[Mark]], under: Future[Surface] | None) -> Surface:
    surface = under.result().copy() if under else Surface(box[2:], SRCALPHA)
    return paint(surface, moved([mark.result() for mark in marks], plus=-box.corner))
