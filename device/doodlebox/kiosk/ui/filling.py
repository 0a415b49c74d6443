"""Finds the shape around a tap, though its outline has gaps.

A ball rolls from the tap, and cannot pass a gap narrower than itself. What it reaches then grows
into the corners, until it meets what grows from everywhere else.
"""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Mask, Surface, surfarray

from doodlebox.kiosk.geometry import Box
from doodlebox.sketch.simplify import simplified
from doodlebox.sketch.strokes import Points, Sketch

CELL = 2  # layout units; fine enough that a fill's edge lies under the pen's line
BALLS = (6, 14)  # radii in cells. The larger is for a shape that the smaller falls out of.
NARROWEST = 2
SMALLEST_HOLE = 6  # cells; the ink hides any smaller

Cells = NDArray[np.bool_]


def shape_around(tap: complex, walls: Sketch, paper: Box, unit: float) -> Sketch | None:
    """Its outline, and then its holes. None in the open, where a fill would flood the paper."""
    cell = CELL * unit
    walls, at = walls.moved_to((walls.points - paper.corner) / cell), (tap - paper.corner) / cell
    ink = _inked(walls, paper, cell)
    room, from_ends = _distances(ink), _distances(_loose_ends(walls, ink))
    start = _roomiest_near(room, round(at.real), round(at.imag))
    if room[start] < NARROWEST:
        return None
    for largest in BALLS:
        ball = min(max(round(0.6 * room[start]), NARROWEST), largest)
        roomy = room >= ball
        # A narrow place far from any line's end is a neck, as between a door and a window.
        necks = (room >= NARROWEST) & (from_ends > 2 * ball)
        for passable in (roomy | necks, roomy):
            shape = _grown(_cells(_mask(passable).connected_component(start)), roomy, ink)
            if sum(edge.any() for edge in (shape[0], shape[-1], shape[:, 0], shape[:, -1])) < 3:
                rings = _rings(shape | _spread(shape, corners=True) & ink)
                return rings.moved_to(rings.points * cell + paper.corner)
    return None


def _distances(cells: Cells) -> NDArray[np.uint8]:
    """From the nearest of `cells`, as far as the largest ball is wide."""
    distances = np.zeros(cells.shape, np.uint8)
    for _ in range(2 * BALLS[-1] + 1):
        distances += ~cells
        cells = _spread(cells, corners=True)
    return distances


def _loose_ends(walls: Sketch, ink: Cells) -> Cells:
    """Those with no more ink around them than their own line's."""
    loose = np.zeros_like(ink)
    for end in walls.points[[*walls.starts, *walls.ends]].round().tolist():
        x, y = int(end.real), int(end.imag)
        if 0 <= x < len(ink) and 0 <= y < ink.shape[1]:  # the robot's may leave the paper
            loose[x, y] = ink[max(x - 3, 0) : x + 4, max(y - 3, 0) : y + 4].sum() <= 6
    return loose


def _inked(walls: Sketch, paper: Box, cell: float) -> Cells:
    surface = Surface((round(paper.w / cell) + 1, round(paper.h / cell) + 1))
    for line in walls.lines():
        path = line.round().view(np.float64).reshape(-1, 2).tolist()
        pygame.draw.lines(surface, "white", False, [path[0], *path])
    return surfarray.array_red(surface) > 0


def _roomiest_near(room: NDArray[np.uint8], x: int, y: int) -> tuple[int, int]:
    """Away from the lines, in steps too short to cross one."""
    while True:
        reach = max(int(room[x, y]), 1)
        left, top = max(x - reach, 0), max(y - reach, 0)
        around = room[left : x + reach + 1, top : y + reach + 1]
        if around.max() <= room[x, y]:
            return x, y
        across, down = divmod(int(around.argmax()), around.shape[1])
        x, y = left + across, top + down


def _grown(shape: Cells, roomy: Cells, ink: Cells) -> Cells:
    others, free = roomy & ~shape, ~(shape | roomy | ink)
    while (gained := _spread(shape) & free).any():
        shape, free = shape | gained, free & ~gained
        others |= _spread(others) & free
        free &= ~others
    return shape


def _spread(cells: Cells, *, corners: bool = False) -> Cells:
    wider = cells.copy()
    wider[1:] |= cells[:-1]
    wider[:-1] |= cells[1:]
    source = wider.copy() if corners else cells
    wider[:, 1:] |= source[:, :-1]
    wider[:, :-1] |= source[:, 1:]
    return wider


def _rings(shape: Cells) -> Sketch:
    padded = np.pad(shape, 1)
    gaps = _mask(~padded).connected_components(SMALLEST_HOLE)
    holes = [_spread(_cells(gap)) for gap in gaps if not gap.get_at((0, 0))]
    rings = Sketch.from_lines([_outline(cells) - (1 + 1j) for cells in (padded, *holes)])
    return simplified(rings, 0.75)


def _outline(cells: Cells) -> Points:
    return np.array(_mask(cells).outline(), np.float64).view(np.complex128).ravel()


def _mask(cells: Cells) -> Mask:
    surface = surfarray.make_surface(cells.view(np.uint8))
    surface.set_colorkey(0)
    return pygame.mask.from_surface(surface)


def _cells(mask: Mask) -> Cells:
    return surfarray.array_red(mask.to_surface()) > 0
