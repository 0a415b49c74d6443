"""Where a page lies on the screen. Its contents are laid out as if it were a screen of its own."""

from dataclasses import dataclass
from functools import cached_property

from doodlebox.kiosk.geometry import Box, Layout
from doodlebox.kiosk.input.touch import UNTURN
from doodlebox.kiosk.ui.elements import Card, Element, Hotspot, Ink, Overlay, Text, Turned


@dataclass(frozen=True)
class Viewport:
    box: Box
    rotation: int = 0  # clockwise: 0, 90, 180 or 270
    mirrored: bool = False  # swaps left and right in the layout, but never within text or pictures
    unit: float | None = None

    @cached_property
    def layout(self) -> Layout:
        _, _, w, h = self.box
        return Layout(h, w, self.unit) if self.rotation % 180 else Layout(w, h, self.unit)

    @cached_property
    def is_plain(self) -> bool:
        return not (self.box.x or self.box.y or self.rotation or self.mirrored)

    @property
    def upright(self) -> complex:
        """Times this, points on the screen are the way up that the page's reader sees them."""
        return UNTURN[self.rotation]

    def box_on_screen(self, box: Box) -> Box:
        if not self.rotation:  # in whole numbers, since a mirrored page does this for every element
            x = self.box.w - box.x - box.w if self.mirrored else box.x
            return Box(self.box.x + x, self.box.y + box.y, box.w, box.h)
        middle = self._flipped(box.centre - self.layout.screen.centre) / self.upright
        w, h = (box.h, box.w) if self.rotation % 180 else (box.w, box.h)
        corner = middle + self.box.centre - complex(w, h) / 2
        return Box(round(corner.real), round(corner.imag), w, h)

    def point_on_page(self, at: complex) -> complex:
        return self._flipped((at - self.box.centre) * self.upright) + self.layout.screen.centre

    def place(self, element: Element) -> Element:
        if isinstance(element, Ink | Overlay):  # these are painted where the finger went
            return element
        box = self.box_on_screen(element.box)
        if isinstance(element, Hotspot):
            return Hotspot(box, element.name, element.action)
        if isinstance(element, Text) and self.mirrored:
            element = element._replace(align=1 - element.align)
        if isinstance(element, Card) or not self.rotation:
            return element._replace(box=box)
        return Turned(box, element._replace(box=element.box._replace(x=0, y=0)), self.rotation)

    def _flipped(self, at: complex) -> complex:
        return -at.conjugate() if self.mirrored else at
