"""Boxes, and the measures that every screen lays itself out with."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def corner(self) -> complex:
        return complex(self.x, self.y)

    @property
    def centre(self) -> complex:
        return complex(self.x + self.w / 2, self.y + self.h / 2)

    def holds(self, point: complex) -> bool:
        return self.x <= point.real < self.x + self.w and self.y <= point.imag < self.y + self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        dx, dy = round(across), round(across if down is None else down)
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + round(dx), self.y + round(dy), self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        w, h = min(round(w), self.w), min(round(h), self.h)
        return Box(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)

    def square(self) -> "Box":
        return self.centred(self.h, self.w)

    def top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest. So too for the other three sides."""
        h, taken = round(h), round(h + gap)
        return self._replace(h=h), self._replace(y=self.y + taken, h=self.h - taken)

    def bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.top(self.h - round(h + gap), gap)
        return strip, rest

    def left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        w, taken = round(w), round(w + gap)
        return self._replace(w=w), self._replace(x=self.x + taken, w=self.w - taken)

    def right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.left(self.w - round(w + gap), gap)
        return strip, rest

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        dx, dy = (self.w + gap) / across, (self.h + gap) / down
        return [
            Box(self.x + round(i * dx), self.y + round(j * dy), round(dx - gap), round(dy - gap))
            for j in range(down)
            for i in range(across)
        ]

    def tiles(self, count: int, gap: float, aspect: float = 1.0) -> list["Box"]:
        """`count` cells, in the grid that gives a shape of this aspect the most room."""

        def room(across: int) -> float:
            return min(self.w / across / aspect, self.h / -(-count // across))

        across = max(range(1, count + 1), key=room)
        cells = self.grid(across, -(-count // across), gap)
        spare = len(cells) - count
        last_row = [cell.moved(spare * (cell.w + gap) / 2, 0) for cell in cells[-across:]]
        return (cells[:-across] + last_row)[:count]


@dataclass(frozen=True)
class Layout:
    """Screens are designed in units: an 800 x 480 display is 800 x 480 of them, either way up."""

    width: int
    height: int
    own_unit: float | None = None  # for part of a screen, which keeps the whole one's scale

    @cached_property
    def unit(self) -> float:
        short, long = sorted((self.width, self.height))
        return self.own_unit or min(long / 800, short / 480)

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    @property
    def gap(self) -> int:
        return round(10 * self.unit)

    @property
    def screen(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def page(self) -> Box:
        return self.screen.inset(12 * self.unit)

    @cached_property
    def controls(self) -> Box:
        """Along the bottom, in reach of a child or from a wheelchair."""
        return self.page.bottom((84 if self.portrait else 66) * self.unit, self.gap)[0]

    @cached_property
    def body(self) -> Box:
        return self.page.bottom(self.controls.h, self.gap)[1]

    @cached_property
    def within_reach(self) -> tuple[Box, Box]:
        """The lower part of the body, for a child or a seated visitor; and the rest above it."""
        return self.body.bottom(min(self.body.h * 0.76, 460 * self.unit), self.gap)

    def low_strip(self, box: Box) -> tuple[Box, Box]:
        """A row of buttons at the foot of this box, and the rest."""
        return box.bottom(62 * self.unit, self.gap)

    def halves(self, box: Box, share: float = 0.5) -> tuple[Box, Box]:
        """Side by side, or one above the other in portrait."""
        if self.portrait:
            return box.top((box.h - self.gap) * share, self.gap)
        return box.left((box.w - self.gap) * share, self.gap)
