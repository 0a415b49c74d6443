"""Keeps the model's view up with a pad, without ever making the pen wait."""

from functools import partial
from typing import NamedTuple

from doodlebox.game.classifier import Classifier, Probabilities
from doodlebox.game.judging import PAUSE_S
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.workers import NewestRequest
from doodlebox.recognition.usual_ink import ink_of
from doodlebox.sketch.strokes import Sketch

LEAST_INK = 0.06  # in canvas sides; dots do not count as a drawing


class Moment(NamedTuple):
    """The pad when the model was asked."""

    changes: int
    erasures: int


class Sight(NamedTuple):
    p: Probabilities | None = None
    ink: float = 0


class LiveGuesses:
    def __init__(
        self, pad: Pad, classifier: Classifier, services: Services, upright: complex = 1
    ) -> None:
        """Times `upright`, the pad's points are the way up that their player sees them."""
        self.newest: Probabilities | None = None
        self.newest_ink = 0.0
        self.seen = Moment(0, 0)  # what `newest` is a view of
        self._pad, self._classifier, self._upright = pad, classifier, upright
        self._watched, self._knows_order = services.watched, services.knows_order
        self._request = NewestRequest[Moment, Sight](services.model_worker, self.seen)

    @property
    def is_current(self) -> bool:
        return self.seen.changes == self._pad.changes

    @property
    def holds_erased_ink(self) -> bool:
        return self.seen.erasures != self._pad.erasures

    def update(self, now: float, *, at_the_bell: bool = False) -> None:
        """Where nobody watches, it looks only when the rules will, which changes no result."""
        pad, request = self._pad, self._request
        request.collect(self._take)
        is_wanted = self._watched or at_the_bell or now - pad.changed_at >= PAUSE_S
        if is_wanted and request.is_free and not self.is_current:
            # Only the last line can still grow, so only it is copied.
            lines = [*pad.lines[:-1], *map(list, pad.lines[-1:])]
            request.ask(Moment(pad.changes, pad.erasures), partial(self._look, lines))
            request.collect(self._take)

    def _take(self, sight: Sight) -> None:
        if self._request.asked.erasures == self._pad.erasures:
            self.newest, self.newest_ink = sight
            self.seen = self._request.asked

    def _look(self, lines: list[list[complex]]) -> Sight:
        sketch = Sketch.from_lines(lines)
        if sketch.is_blank or sketch.ink_so_far()[-1] < LEAST_INK * self._pad.side:
            return Sight()
        upright = Sketch(sketch.points * self._upright, sketch.starts, self._knows_order)
        return Sight(self._classifier.probabilities(upright), ink_of(upright))
