"""A drawing that hops, swims, drives or flies. It is a function of time, and nothing flashes.

It is bent by sliding thin strips up and down, since turning or scaling it costs too much a frame.
"""

import numpy as np
from pygame import BLEND_RGBA_MAX, SRCALPHA, Rect, Surface

from doodlebox.game.vocabulary import Motion
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.sketch.strokes import Floats

DURATION_S = 2.6
STRIPS = 80


def pose(motion: Motion, share: float, along: Floats) -> tuple[float, Floats]:
    """The share of a lap of the paper, and each strip's rise in the drawing's widths.

    `share` of the time has gone, and the strips lie `along` the drawing from -1 to 1.
    """
    turn, swell = 2 * np.pi * share, np.sin(np.pi * share)
    lap = share * share * (3 - 2 * share)
    if motion == "swims":
        return lap, swell * (0.04 * np.sin(3 * along + 4 * turn) + 0.05 * np.sin(2 * turn))
    if motion == "flies":
        return lap, swell * (0.1 * along**2 * np.sin(5 * turn) + 0.14 * np.sin(1.5 * turn))
    if motion == "drives":  # it backs up, and then rears as it pulls away
        rearing = 0.06 * (along + 1) * max(np.sin(turn), 0)
        return lap - 0.25 * swell * (1 - share) ** 3, rearing + 0.008 * swell * np.sin(7 * turn)
    bounce = np.sin(1.5 * turn)
    return 0, abs(bounce) * (0.17 - 0.05 * along**2) + 0.05 * bounce * along


class Figure:
    def __init__(self, picture: Surface, area: Rect, rotation: int) -> None:
        """`picture` lies as on the screen, and `area` is the part that is drawn on."""
        self._picture, self._view = picture, Viewport(Box(0, 0, *picture.get_size()), rotation)
        unturned = Viewport(self._view.layout.screen, -rotation % 360)
        self._inked = inked = unturned.box_on_screen(Box(*area))
        step = inked.w // STRIPS + 1
        self._strips = [
            inked._replace(x=x, w=step) for x in range(inked.x, inked.x + inked.w, step)
        ]
        self._sources = [self._view.box_on_screen(strip) for strip in self._strips]

    def frame(self, motion: Motion, seconds: float) -> Surface:
        """What leaves by one side of the paper comes back by the other."""
        inked, width, turn = self._inked, self._view.layout.width, self._view.upright
        lap, rises = pose(motion, seconds / DURATION_S, np.linspace(-1, 1, len(self._strips)))
        across, frame = round(lap * width), Surface(self._picture.get_size(), SRCALPHA)
        rises = np.rint(rises * min(inked.w, self._view.layout.height)).tolist()
        for strip, source, rise in zip(self._strips, self._sources, rises, strict=True):
            shift = complex((strip.x + across) % width - strip.x, -rise) / turn
            place = (source.x + round(shift.real), source.y + round(shift.imag))
            frame.blit(self._picture, place, source, BLEND_RGBA_MAX)
        return frame
