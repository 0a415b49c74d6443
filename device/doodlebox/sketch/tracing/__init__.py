"""From pixels back to the lines that made them. Only this needs the `pictures` extra."""

from doodlebox.sketch.strokes import Sketch
from doodlebox.sketch.tracing.centre_lines import centre_lines
from doodlebox.sketch.tracing.ink import ink_in
from doodlebox.sketch.tracing.paper import Levels


def traced(colours: Levels) -> Sketch:
    """From height x width x channels, each from 0 to 1."""
    return centre_lines(ink_in(colours))
