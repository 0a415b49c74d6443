"""All that is on a player's paper, as one picture: colour, their ink, and the robot's."""

from pygame import BLEND_RGBA_MAX, SRCALPHA, Color, Rect, Surface, transform

from doodlebox.game.vocabulary import Motion
from doodlebox.kiosk.colouring import Colouring
from doodlebox.kiosk.ui.alive import DURATION_S, Figure
from doodlebox.kiosk.ui.elements import Element, Ink, Overlay
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.sketch.artwork import Artwork, moved
from doodlebox.sketch.strokes import Sketch


class Sheet:
    def __init__(self, ink: InkLayer, colouring: Colouring, viewport: Viewport) -> None:
        self.robot_ink: InkLayer | None = None
        self._ink, self._colouring, self._viewport = ink, colouring, viewport
        self._figure: Figure | None = None
        self._frame: Surface | None = None

    @property
    def changed_at(self) -> float:
        return max([self._colouring.changed_at, *(ink.pad.changed_at for ink in self._inks)])

    @property
    def is_alive(self) -> bool:
        return self._frame is not None

    def outlines(self) -> Sketch:
        return Sketch.from_lines([line for ink in self._inks for line in ink.pad.lines])

    def artwork(self) -> Artwork:
        """The way up that the player drew it."""
        marks = [*self._colouring.marks, *(ink.mark for ink in self._inks)]
        return moved(marks, self._viewport.upright) if self._ink.pad.lines else []

    def move(self, motion: Motion | None, seconds: float) -> None:
        """Shows the drawing `seconds` after coming alive; before and after that, it is still."""
        if motion and self._inks and 0 <= seconds < DURATION_S:
            self._figure = self._figure or self._cut_out()
            self._frame = self._figure.frame(motion, seconds)
        else:
            self._figure = self._frame = None

    def elements(self) -> list[Element]:
        if self._frame:
            return [Overlay(self._ink.box, self._frame)]
        return [*self._colouring.elements(), Ink(self._ink.box, self._ink)]

    def snapshot(self, side: int) -> Surface:
        """Upright in a square. Its cost does not depend on how much ink there is."""
        picture = self._picture()
        area = picture.get_bounding_rect()
        square = Surface([max(*area.size, side) * 9 // 8] * 2, SRCALPHA)
        if not self._colouring.picture:  # or bare lines would scale towards black
            square.fill((*Color(self._ink.colour)[:3], 0))
        square.blit(picture, area.move_to(center=square.get_rect().center), area, BLEND_RGBA_MAX)
        return transform.rotate(
            transform.smoothscale(square, (side, side)), self._viewport.rotation
        )

    @property
    def _inks(self) -> list[InkLayer]:
        return [ink for ink in (self._ink, self.robot_ink) if ink and ink.pad.lines]

    def _picture(self) -> Surface:
        box, colour = self._ink.box, self._colouring.picture
        picture = colour.copy() if colour else Surface(box[2:], SRCALPHA)
        for ink in self._inks:
            picture.blit(ink.painted(), Rect(ink.box).move(-box.x, -box.y))
        return picture

    def _cut_out(self) -> Figure:
        picture = self._picture()
        return Figure(picture, picture.get_bounding_rect(), self._viewport.rotation)
