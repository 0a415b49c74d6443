"""Keeps the model's view up with a pad, without ever making the pen wait."""

from functools import partial
from typing import NamedTuple

from doodlebox.game.classifier import Classifier, Probabilities
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.workers import NewestRequest
from doodlebox.sketch.strokes import Sketch

# Judge again once there is enough new ink, or a little has waited long enough.
NEW_INK = 0.06
LEAST_GAP_S = 0.06
LONGEST_GAP_S = 0.25
LEAST_INK = 0.06  # in canvas sides; dots do not count as a drawing


class Moment(NamedTuple):
    """The pad when the model was asked."""

    at: float
    ink: float
    changes: int
    erasures: int


class LiveGuesses:
    """Only some of the model's views are judged. Those between keep the guesses on screen fresh,
    so where nobody watches they are left out, which changes no result."""

    def __init__(
        self, pad: Pad, classifier: Classifier, services: Services, upright: complex = 1
    ) -> None:
        """Times `upright`, the pad's points are the way up that their player sees them."""
        self.newest: Probabilities | None = None
        self.judged: Probabilities | None = None
        self.shown_moment = self._judged_moment = Moment(-LONGEST_GAP_S, 0, 0, 0)
        self._pad, self._classifier, self._upright = pad, classifier, upright
        self._watched = services.watched
        self._request = NewestRequest[Moment, Probabilities | None](
            services.model_worker, self.shown_moment
        )

    @property
    def is_judged(self) -> bool:
        """Whether `judged` is of the drawing as it stands."""
        return self._request.is_free and self._judged_moment.changes == self._pad.changes

    def update(self, now: float, *, racing: bool) -> None:
        """While `racing` for a win, new ink is judged sooner."""
        pad, request = self._pad, self._request
        request.collect(self._take)
        if self._judged_moment.erasures != pad.erasures:
            self.judged = None  # ink that has been erased must not win
        if request.is_free:
            is_due = self._is_due(now, racing)
            if is_due or (self._watched and request.asked.changes != pad.changes):
                moment = Moment(now, pad.ink, pad.changes, pad.erasures)
                self._judged_moment = moment if is_due else self._judged_moment
                # Only the last line can still grow, so only it is copied.
                lines = [*pad.lines[:-1], *map(list, pad.lines[-1:])]
                request.ask(moment, partial(self._look, lines))
                request.collect(self._take)

    def _is_due(self, now: float, racing: bool) -> bool:
        pad, last = self._pad, self._judged_moment
        if pad.changes == last.changes or now - last.at < LEAST_GAP_S:
            return False
        urgent = racing and pad.ink - last.ink >= NEW_INK
        return urgent or not pad.pen_is_down or now - last.at >= LONGEST_GAP_S

    def _take(self, p: Probabilities | None) -> None:
        self.shown_moment = moment = self._request.asked
        if moment.erasures == self._pad.erasures:
            self.newest = p
            if moment is self._judged_moment:
                self.judged = p

    def _look(self, lines: list[list[complex]]) -> Probabilities | None:
        sketch = Sketch.from_lines(lines)
        if sketch.is_blank or sketch.ink_so_far()[-1] < LEAST_INK * self._pad.side:
            return None
        return self._classifier.probabilities(sketch.moved_to(sketch.points * self._upright))
