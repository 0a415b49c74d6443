"""Smooth ink: a round, antialiased brush stamped along the line."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from doodlebox.kiosk.input.pad import Pad
from doodlebox.sketch.artwork import Mark, Tool
from doodlebox.sketch.strokes import Sketch

SUBPIXELS = 3
MOST_STAMPS = 12_000


class InkLayer:
    """The pad's picture. It paints only what is new, so a frame costs the same however much ink."""

    def __init__(self, pad: Pad, colour: str, radius: float) -> None:
        self.pad, self.colour, self.radius = pad, colour, radius
        self.box = pad.box.inset(-radius - 2)
        self._surface: Surface | None = None
        self._unshown: Rect | None = None
        self._erasures = self._changes = 0

    @property
    def surface(self) -> Surface:
        if self._surface is None:  # made late, since a replay never draws
            self._surface = Surface(self.box[2:], pygame.SRCALPHA)
        return self._surface

    def painted(self) -> Surface:
        """Up to date, with the change kept for whoever next asks what has changed."""
        self._unshown = self.catch_up()
        return self.surface

    def catch_up(self) -> Rect | None:
        """Paint the pad's new points; returns the part of the screen that changed."""
        unshown, self._unshown = self._unshown, None
        changed = self._paint_new()
        return changed.union(unshown) if changed and unshown else changed or unshown

    def _paint_new(self) -> Rect | None:
        pad, changed = self.pad, None
        if pad.changes == self._changes:
            return None
        if pad.erasures != self._erasures:
            self.surface.fill(0)
            self._erasures, changed = pad.erasures, Rect(self.box)
        if pad.lines:
            new = pad.sketch() if changed else pad.newest(pad.changes - self._changes)
            area = stamp(
                self.surface, new.moved_to(new.points - self.box.corner), self.colour, self.radius
            )
            changed = changed or area.move(self.box[:2])
        self._changes = pad.changes
        return changed

    @property
    def mark(self) -> Mark:
        return Mark(Tool.PEN, self.colour, self.pad.sketch(), self.radius)


def stamp(surface: Surface, sketch: Sketch, colour: str, radius: float) -> Rect:
    brushes = _brushes(colour, round(radius, 1))
    side = brushes[0].get_width()
    spacing = max(radius / 3, 0.8)
    if sketch.ink_so_far()[-1] < MOST_STAMPS * spacing:
        sketch = sketch.resampled(spacing)
    else:  # a scribble this long is mostly solid: plain lines, with the brush only at the corners
        for line in (line for line in sketch.lines() if len(line) > 1):
            path = line.view(np.float64).reshape(-1, 2).tolist()
            pygame.draw.lines(surface, colour, False, path, max(int(2 * radius), 1))
    points = sketch.points - complex(side // 2, side // 2)
    cells = np.rint(points.view(np.float64) * SUBPIXELS).astype(int).reshape(-1, 2)
    corners, offsets = np.divmod(cells, SUBPIXELS)
    picks = (offsets[:, 0] * SUBPIXELS + offsets[:, 1]).tolist()
    # Taking the greater alpha keeps edges soft where stamps overlap.
    stamps = zip(map(brushes.__getitem__, picks), corners.tolist(), strict=True)
    surface.fblits(stamps, pygame.BLEND_RGBA_MAX)
    low = corners.min(axis=0)
    return Rect(low.tolist(), (corners.max(axis=0) - low + side).tolist())


@lru_cache(maxsize=32)
def _brushes(colour: str, radius: float) -> Sequence[Surface]:
    """One brush for each position within a pixel."""
    side = 2 * int(radius + 2) + 1
    x, y = np.mgrid[:side, :side] - side // 2
    brushes = []
    for dx, dy in np.ndindex(SUBPIXELS, SUBPIXELS):
        cover = (radius + 0.5 - np.hypot(x - dx / SUBPIXELS, y - dy / SUBPIXELS)).clip(0, 1)
        brush = Surface((side, side), pygame.SRCALPHA)
        brush.fill(colour)
        pygame.surfarray.pixels_alpha(brush)[:] = cover * 255
        brushes.append(brush)
    return brushes
