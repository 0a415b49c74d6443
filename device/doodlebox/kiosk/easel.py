"""Keeps the model's view up with the pad. The pen never waits; only the newest sketch counts."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from doodlebox.game.round import Outcome, Round
from doodlebox.game.vocabulary import Probabilities
from doodlebox.kiosk.pad import Pad
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.strokes import Sketch

# Look again once there is enough new ink to change the raster, or a little has waited long enough.
NEW_INK = 0.04
LEAST_GAP_S = 1 / 40
LONGEST_GAP_S = 0.25
LEAST_EXTENT = 0.04  # of the canvas: a dot or a speck is not yet a drawing

Result = TypeVar("Result")


class AtOnce(Executor):
    """Stands in for a worker thread where the clock is virtual."""

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Easel:
    def __init__(self, pad: Pad, played: Round, recognizer: Recognizer, thinker: Executor) -> None:
        self.pad, self.round = pad, played
        self._recognizer, self._thinker = recognizer, thinker
        self._pending: Future[Probabilities | None] | None = None
        self._asked_at, self._asked_ink = -LONGEST_GAP_S, 0.0
        self._asked_changes = self._asked_erasures = 0

    @property
    def is_current(self) -> bool:
        return self._pending is None and self._asked_changes == self.pad.changes

    def update(self, now: float) -> None:
        self._collect()
        if self._pending is None and self._is_due(now):
            pad = self.pad
            self._asked_at, self._asked_ink = now, pad.ink
            self._asked_changes, self._asked_erasures = pad.changes, pad.erasures
            # Only the last line can still grow, so only it is copied.
            lines = [*pad.lines[:-1], *map(list, pad.lines[-1:])]
            self._pending = self._thinker.submit(self._look, lines)
            self._collect()
        if self.pad.lines:
            self.round.start(now)
        self.round.judge(now, now - self.pad.changed_at if self.is_current else 0)

    def _is_due(self, now: float) -> bool:
        pad, waited_s = self.pad, now - self._asked_at
        if pad.changes == self._asked_changes or waited_s < LEAST_GAP_S:
            return False
        urgent = self.round.outcome is Outcome.OPEN and pad.ink - self._asked_ink >= NEW_INK
        return urgent or not pad.pen_is_down or waited_s >= LONGEST_GAP_S

    def _collect(self) -> None:
        if self._pending and self._pending.done():
            p, self._pending = self._pending.result(), None
            if self._asked_erasures == self.pad.erasures:
                self.round.see(p)
        if self._asked_erasures != self.pad.erasures:
            self.round.see(None)  # ink that has been erased must not win

    def _look(self, lines: list[list[complex]]) -> Probabilities | None:
        sketch = Sketch.from_lines(lines)
        if sketch.is_blank:
            return None
        low, high = sketch.bounds()
        too_small = abs(high - low) < LEAST_EXTENT * self.pad.side
        return None if too_small else self._recognizer.probabilities(sketch)
