"""The celebration. It is a function of time alone, and nothing in it flashes."""

import math
from random import Random

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Page

DURATION_S = 2.0
_random = Random(0)
# Launch speed sideways and upwards, in canvases a second, and the phase of its tumble.
_PIECES = [
    (_random.uniform(0.1, 0.9), _random.uniform(1.5, 2.9), _random.uniform(0, 6)) for _ in range(44)
]


def confetti(page: Page, over: Box, seconds: float) -> None:
    """Two bursts, from the bottom corners."""
    if not 0 <= seconds < DURATION_S:
        return
    theme = page.theme
    colours = (theme.accent, theme.highlight, theme.success, theme.warning, theme.highlight)
    thrown = (1 - math.exp(-2.6 * seconds)) / 2.6
    size = 13 * page.unit * min((DURATION_S - seconds) / 0.4, 1)
    for index, (sideways, upwards, phase) in enumerate(_PIECES):
        reach = 1.5 * sideways * thrown
        x = over.x + over.w * (reach if index % 2 else 1 - reach)
        y = over.y + over.h * (0.96 - upwards * thrown + 0.13 * seconds**2)
        height = size * (0.65 + 0.35 * math.sin(phase + 7 * seconds))
        box = Box(round(x - size / 2), round(y), round(size), round(height))
        page.add(Card(box, colours[index % len(colours)], page.unit * (3 if index % 3 else 7)))
