"""Paints an artwork's marks. This is work for a worker thread."""

import numpy as np
import pygame
from pygame import SRCALPHA, Surface

from doodlebox.kiosk.ui.ink import stamp
from doodlebox.sketch.artwork import Artwork, Tool, framed
from doodlebox.sketch.strokes import Points


def paint(surface: Surface, marks: Artwork) -> Surface:
    layer = Surface(surface.get_size(), SRCALPHA)  # or stamps of two colours would mix
    for tool, colour, sketch, radius in marks:
        if tool is Tool.FILL:
            outline, *holes = map(_corners, sketch.lines())
            area = pygame.draw.polygon(layer, colour, outline)
            for hole in holes:
                pygame.draw.polygon(layer, (0, 0, 0, 0), hole)
        else:
            area = stamp(layer, sketch, colour, radius).clip(layer.get_rect())
        surface.blit(layer, area, area)
        layer.fill(0, area)
    return surface


def portrait(artwork: Artwork, side: int) -> Surface:
    return paint(Surface((side, side), SRCALPHA), framed(artwork, side))


def _corners(ring: Points) -> list[list[float]]:
    corners: list[list[float]] = ring.round().view(np.float64).reshape(-1, 2).tolist()
    return corners + corners[-1:] * 2  # pygame refuses fewer than three
