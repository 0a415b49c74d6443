"""A sketch with what its file says about it."""

from dataclasses import dataclass

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.strokes import Floats, Sketch

# Far outside what any hand does, so that a real drawing is never refused.
LEAST_MS_A_POINT = 0.2
LEAST_MS_A_SIDE = 10
FLICK_SIDES = 1.5  # the ink of a tap or a flick, which may take no time at all
MOST_MS_A_STEP = 2_000
LEAST_STEPS = 10


@dataclass(frozen=True, slots=True)
class Drawing:
    sketch: Sketch
    word: str | None = None
    times_ms: Floats | None = None  # one a point, where the file has them
    age: int | None = None  # of whoever drew it, in years
    place: str = "a drawing"  # in its file, for messages

    @property
    def ordered(self) -> bool:
        """False for a picture. The sketch carries this, so the rasteriser honours it unasked."""
        return self.sketch.ordered

    def check_times(self) -> None:
        """Raises if they cannot be milliseconds."""
        if self.times_ms is None or self.sketch.is_blank or not (side := self.sketch.side):
            return
        steps = np.diff(self.times_ms).clip(0)
        lasted, sides = steps.sum(), self.sketch.ink_so_far()[-1] / side
        within = np.delete(steps, self.sketch.starts[1:] - 1)
        if sides > FLICK_SIDES and lasted < max(
            LEAST_MS_A_SIDE * sides, LEAST_MS_A_POINT * len(steps)
        ):
            cause = f"it would be drawn in {lasted:.3g} ms; if they are seconds, multiply by 1,000"
        elif len(within) >= LEAST_STEPS and (step := np.median(within)) > MOST_MS_A_STEP:
            cause = f"points would come {step / 1000:,.0f} s apart; are they microseconds?"
        else:
            return
        raise DoodleboxError(f"{self.place}: its times cannot be milliseconds: {cause}")
