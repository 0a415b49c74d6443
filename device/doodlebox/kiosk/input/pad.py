"""Turns contacts on the canvas into strokes: one pen, whatever else rests on the glass."""

import math
from collections.abc import Hashable

import numpy as np

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.sketch.strokes import Sketch

MAX_POINTS = 10_000
MAX_STROKES = 1_000
UNTHINNED = 500  # the newest points, which may not be painted yet
# Distances are shares of the canvas's shorter side.
LEAST_STEP = 0.003
RESTING_DRIFT = 0.025  # a contact that stays this close is a palm, not a pen
RESTING_S = 0.3
JOIN_DISTANCE = 0.06  # a pen that lands this near and this soon only lost contact
JOIN_S = 0.08
# Some panels report a line as a run of separate touches, faster than anyone can tap.
RUN_S = 0.1  # from one landing to the next
RUN_STEP = 0.3
RUN_TOUCHES = 3  # two could be a pair of eyes, from two fingers


class Pad:
    def __init__(self, box: Box, now: float) -> None:
        self.box, self.side = box, min(box.w, box.h)
        self.lines: list[list[complex]] = []
        self.changed_at = now
        self.ink = 0.0  # all that was ever drawn, in canvas sides; erasing does not lower it
        self.changes = 0  # one for each point, and one for each erasure
        self.erasures = 0
        self._points = 0
        self._cleared: list[list[complex]] = []
        self._anchors: dict[Hashable, complex] = {}  # where each contact last came to rest
        self._heard: dict[Hashable, tuple[complex, float]] = {}  # its last place and time
        self._pen: Hashable | None = None
        self._run, self._joined = 0, False  # touches in the run; whether the last joined a line
        self._pen_moved_at: float | None = None
        self._landed_at = self._lifted_at = -JOIN_S - 1

    @property
    def tip(self) -> complex | None:
        """Where the last line ends."""
        return self.lines[-1][-1] if self.lines else None

    @property
    def pen_is_down(self) -> bool:
        return self._pen is not None

    def sketch(self) -> Sketch:
        return Sketch.from_lines(self.lines)

    def newest(self, count: int) -> Sketch:
        """The last points, from the one that leads into them."""
        lines: list[list[complex]] = []
        for line in reversed(self.lines):
            lines.append(line[-count - 1 :])
            if (count := count - len(line)) <= 0:
                break
        return Sketch.from_lines(lines[::-1])

    def touch(self, contact: Contact, now: float) -> None:
        stage, who, at = contact
        if stage is Stage.DOWN and self.box.holds(at) and not self._is_held(who, at, now):
            self._anchors[who], self._heard[who] = at, (at, now)
            is_palm = self._pen_moved_at is None and now - self._landed_at > RESTING_S
            if self._pen in (None, who) or is_palm:
                self._put_down(who, at, now)
        elif who in self._anchors:
            self._heard[who] = (at, now)
            self._move(who, self._clamped(at), now)
            if stage is Stage.UP:
                del self._anchors[who], self._heard[who]
                if who == self._pen:
                    self._pen, self._lifted_at = None, now

    def undo(self, now: float) -> None:
        """Take back the last stroke, or the last clear."""
        if self.lines:
            self._replace(self.lines[:-1], now)
        else:
            self._replace(self._cleared, now)
            self._cleared = []

    def let_go(self) -> None:
        """Forget every contact, since their lifts will go to another screen."""
        self._anchors.clear()
        self._heard.clear()
        self._pen = None

    def clear(self, now: float) -> None:
        self._cleared = self.lines or self._cleared
        self._replace([], now)

    def _is_held(self, who: Hashable, at: complex, now: float) -> bool:
        """Whether a second down is of a finger that never left, and not one whose lift was lost."""
        if who not in self._heard:
            return False
        place, then = self._heard[who]
        return abs(at - place) < (RUN_STEP if now - then <= RUN_S else JOIN_DISTANCE) * self.side

    def _put_down(self, who: Hashable, at: complex, now: float) -> None:
        if self._pen not in (None, who) and self._pen_moved_at is None:
            self._replace(self.lines[:-1], now)  # that dot was a palm landing
        if len(self.lines) >= MAX_STROKES:
            return
        step = math.inf if self.tip is None else abs(at - self.tip) / self.side
        runs_on = self._pen is None and step < RUN_STEP and now - self._landed_at <= RUN_S
        self._pen, self._landed_at, self._run = who, now, self._run + 1 if runs_on else 1
        if self._run == RUN_TOUCHES and not self._joined:
            self._join_last_two(now)
        lost_contact = step < JOIN_DISTANCE and now - self._lifted_at <= JOIN_S
        self._joined = lost_contact or self._run >= RUN_TOUCHES
        if self._joined:
            self._pen_moved_at = now
            self._extend(at, now)
        else:
            self._pen_moved_at = None
            self.lines.append([])
            self._add(at, now)

    def _join_last_two(self, now: float) -> None:
        last = self.lines.pop()
        self._points -= len(last)
        self.lines[-1] = list(self.lines[-1])  # the model's thread may be reading the finished one
        for point in last:
            self._extend(point, now)

    def _move(self, who: Hashable, at: complex, now: float) -> None:
        anchor = self._anchors[who]
        if abs(at - anchor) > RESTING_DRIFT * self.side:
            self._anchors[who] = at
            if who != self._pen and self._pen_is_resting(now):
                self._put_down(who, anchor, now)
            if who == self._pen:
                self._pen_moved_at = now
        if who == self._pen:
            self._extend(at, now)

    def _pen_is_resting(self, now: float) -> bool:
        return (
            self._pen is None or self._pen_moved_at is None or now - self._pen_moved_at > RESTING_S
        )

    def _extend(self, at: complex, now: float) -> None:
        step = abs(at - self.lines[-1][-1]) / self.side
        if step >= LEAST_STEP:
            self.ink += step
            self._add(at, now)

    def _add(self, at: complex, now: float) -> None:
        self.lines[-1].append(at)
        self._points += 1
        self.changes, self.changed_at = self.changes + 1, now
        if self._points > MAX_POINTS:
            self._thin()

    def _thin(self) -> None:
        """Drops about half of the points, so that the pen neither runs dry nor slows down."""
        sketch = self.sketch()
        ink = sketch.ink_so_far()
        kept = np.diff(ink // (2 * ink[-1] / MAX_POINTS), prepend=-1) > 0
        kept[sketch.starts] = kept[sketch.ends] = kept[-UNTHINNED:] = True
        thinned = Sketch(sketch.points[kept], kept.cumsum()[sketch.starts] - 1)
        self.lines, self._points = [line.tolist() for line in thinned.lines()], len(thinned.points)

    def _replace(self, lines: list[list[complex]], now: float) -> None:
        self.lines, self._points = lines, sum(map(len, lines))
        self._pen, self._lifted_at, self._run = None, -JOIN_S - 1, 0
        self.erasures += 1
        self.changes, self.changed_at = self.changes + 1, now

    def _clamped(self, at: complex) -> complex:
        x, y, w, h = self.box
        return complex(min(max(at.real, x), x + w), min(max(at.imag, y), y + h))
