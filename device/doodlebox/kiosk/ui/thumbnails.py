"""Small pictures of a screen's own drawings. They go when the screen does."""

from pygame import Surface
from pygame.transform import smoothscale

from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ui import diagrams
from doodlebox.kiosk.ui.elements import Sprite
from doodlebox.kiosk.ui.page import Page
from doodlebox.sketch.strokes import Sketch

BOLDNESS = 2.2  # a pen as thin as the paper's would vanish


class Thumbnails:
    def __init__(self) -> None:
        self._made: dict[tuple[int, int, str], tuple[Sketch, Surface]] = {}
        self._scaled: dict[tuple[Surface, int], Surface] = {}

    def build(self, page: Page, box: Box, sketch: Sketch) -> None:
        box, ink = box.square(), page.theme.ink
        if (key := (id(sketch), box.w, ink)) not in self._made:  # holding it keeps its id its own
            self._made[key] = sketch, diagrams.thumbnail(sketch, ink, box.w, boldness=BOLDNESS)
        page.add(Sprite(box, self._made[key][1]))

    def build_scaled(self, page: Page, box: Box, picture: Surface) -> None:
        """Of a drawing that has a square picture already."""
        box = box.square()
        if (key := (picture, box.w)) not in self._scaled:
            self._scaled[key] = smoothscale(picture, box[2:])
        page.add(Sprite(box, self._scaled[key]))
