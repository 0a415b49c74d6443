"""Keeps the model's view up with the pad. The pen never waits; only the newest sketch counts."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple, TypeVar

from doodlebox.game.round import Outcome, Round
from doodlebox.game.vocabulary import Probabilities
from doodlebox.kiosk.input.pad import Pad
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.strokes import Sketch

# Judge again once there is enough new ink, or a little has waited long enough.
NEW_INK = 0.06
LEAST_GAP_S = 0.06
LONGEST_GAP_S = 0.25
# Ink is measured in canvas sides. Dots neither start the clock nor count as a drawing.
STARTING_INK = 0.02
LEAST_INK = 0.06

Result = TypeVar("Result")


class Moment(NamedTuple):
    """The pad when the model was asked."""

    at: float
    ink: float
    changes: int
    erasures: int


class AtOnce(Executor):
    """Stands in for a worker thread where the clock is virtual."""

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Easel:
    """Only some looks are judged. Those between just keep the guesses on screen fresh, so
    leaving them out (`lively=False`) makes a replay faster and changes no verdict."""

    def __init__(
        self,
        pad: Pad,
        played: Round,
        recognizer: Recognizer,
        model_worker: Executor,
        *,
        lively: bool,
    ) -> None:
        self.pad, self.round = pad, played
        self._recognizer, self._thinker, self._lively = recognizer, model_worker, lively
        self._pending: Future[Probabilities | None] | None = None
        self._asked = self._judged = self.shown = Moment(-LONGEST_GAP_S, 0, 0, 0)

    @property
    def is_current(self) -> bool:
        return self._pending is None and self._judged.changes == self.pad.changes

    def update(self, now: float) -> None:
        pad = self.pad
        self._collect()
        if self._pending is None:
            is_due = self._is_due(now)
            if is_due or (self._lively and self._asked.changes != pad.changes):
                self._asked = Moment(now, pad.ink, pad.changes, pad.erasures)
                self._judged = self._asked if is_due else self._judged
                # Only the last line can still grow, so only it is copied.
                lines = [*pad.lines[:-1], *map(list, pad.lines[-1:])]
                self._pending = self._thinker.submit(self._look, lines)
                self._collect()
        if pad.ink >= STARTING_INK:
            self.round.start(now)
        self.round.judge(now, now - pad.changed_at if self.is_current else 0)

    def _is_due(self, now: float) -> bool:
        pad, waited_s = self.pad, now - self._judged.at
        if pad.changes == self._judged.changes or waited_s < LEAST_GAP_S:
            return False
        urgent = self.round.outcome is Outcome.OPEN and pad.ink - self._judged.ink >= NEW_INK
        return urgent or not pad.pen_is_down or waited_s >= LONGEST_GAP_S

    def _collect(self) -> None:
        if self._pending and self._pending.done():
            p, self._pending, self.shown = self._pending.result(), None, self._asked
            if self._asked.erasures == self.pad.erasures:
                self.round.show_guesses(p)
                if self._asked is self._judged:
                    self.round.see(p)
        if self._judged.erasures != self.pad.erasures:
            self.round.see(None)  # ink that has been erased must not win

    def _look(self, lines: list[list[complex]]) -> Probabilities | None:
        sketch = Sketch.from_lines(lines)
        if sketch.is_blank or sketch.ink_so_far()[-1] < LEAST_INK * self.pad.side:
            return None
        return self._recognizer.probabilities(sketch)
