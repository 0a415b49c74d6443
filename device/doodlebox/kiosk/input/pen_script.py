"""A stored drawing as the touches that would draw it."""

from collections import deque

import numpy as np

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Floats, Sketch

FILL = 0.86
# For a drawing without times: canvas sides a second, and the pause between strokes.
STEADY_SPEED = 1.2
LIFT_S = 0.25
SAMPLES_A_SECOND = 60
LONGEST_STEADY_S = 600

Script = deque[tuple[float, Contact]]


def pen_script(drawing: Drawing, canvas: Box) -> Script:
    """Contacts with their seconds from the start, the drawing fitted to `canvas`."""
    if drawing.sketch.is_blank:
        return deque()
    side = min(canvas.w, canvas.h)
    sketch = drawing.sketch.fitted(canvas.centre, FILL * side)
    if drawing.times_ms is None:
        speed = max(STEADY_SPEED * side, sketch.ink_so_far()[-1] / LONGEST_STEADY_S)
        sketch = sketch.resampled(speed / SAMPLES_A_SECOND)
        seconds = sketch.ink_so_far() / speed + LIFT_S * _stroke_numbers(sketch)
    else:
        # A device's clock can jump back, or restart with each stroke.
        seconds = np.diff(drawing.times_ms, prepend=drawing.times_ms[0]).clip(0).cumsum() / 1000
    return timed_script(sketch, seconds)


def timed_script(sketch: Sketch, seconds: Floats) -> Script:
    """The sketch where it lies, with the second of each of its points."""
    firsts, lasts = set(sketch.starts.tolist()), set(sketch.ends.tolist())
    script: Script = deque()
    for index, (at, second) in enumerate(
        zip(sketch.points.tolist(), seconds.tolist(), strict=True)
    ):
        script.append((second, Contact(Stage.DOWN if index in firsts else Stage.MOVE, "pen", at)))
        if index in lasts:
            script.append((second, Contact(Stage.UP, "pen", at)))
    return script


def _stroke_numbers(sketch: Sketch) -> np.ndarray:
    return sketch.starts.searchsorted(np.arange(len(sketch.points)), side="right") - 1
