"""Repaints only where one frame's elements differ from the last's."""

from collections.abc import Sequence

from pygame import Rect, Surface

from doodlebox.kiosk.ui.elements import Element, Hotspot, Ink


class Painter:
    def __init__(self, surface: Surface, background: str) -> None:
        self.surface, self._background = surface, background
        self._shown: set[Element] | None = None

    def paint(self, elements: Sequence[Element]) -> list[Rect]:
        """Returns the parts of the surface that changed."""
        elements = [element for element in elements if not isinstance(element, Hotspot)]
        current, whole = set[Element](elements), self.surface.get_rect()
        changed = [whole] if self._shown is None else [Rect(e.box) for e in current ^ self._shown]
        changed += [a for e in elements if isinstance(e, Ink) and (a := e.layer.catch_up())]
        self._shown = current
        areas = _merged([area for rect in changed if (area := rect.clip(whole))])
        boxes = [Rect(element.box) for element in elements] if areas else []
        for area in areas:
            self.surface.set_clip(area)
            self.surface.fill(self._background)
            for index in area.collidelistall(boxes):
                # Held to its own box, an element can leave nothing behind when it goes.
                self.surface.set_clip(area.clip(boxes[index]))
                elements[index].paint(self.surface)
        self.surface.set_clip(None)
        return areas


def _merged(rects: list[Rect]) -> list[Rect]:
    """Overlapping areas become one, so that nothing is painted twice."""
    areas: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
