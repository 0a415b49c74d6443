"""Help in a round: the robot draws the word beside the canvas, and can lay a line to trace."""

from concurrent.futures import Future

from pygame import SRCALPHA, Surface

from doodlebox.game.help import Stage
from doodlebox.game.tracing import Tracing
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.pane import Pane
from doodlebox.kiosk.robot_pen import RobotPen, ask_artist, laid_on
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.ui.elements import Card, Overlay
from doodlebox.kiosk.ui.ink import stamp
from doodlebox.kiosk.ui.page import Page
from doodlebox.sketch.strokes import Sketch

PACE = 0.6
TRIES = 3


class ShowMe:
    def __init__(self, context: Context, pane: Pane, paper: Box, word: str) -> None:
        self.tracing: Tracing | None = None
        self._context, self._pane, self._paper, self._word = context, pane, paper, word
        self._tries = 0
        self._job = self._ask()
        self._pen: RobotPen | None = None
        self._guide: tuple[int, Overlay] | None = None
        self._followed = 0

    def update(self, stage: Stage) -> None:
        context, pane, pad = self._context, self._pane, self._pane.pad
        if not (self._job.done() and (sketch := self._job.result())):
            if self._job.done() and self._tries < TRIES:
                self._job = self._ask()
            return
        if not self._pen:
            box, colour = pane.viewport.box_on_screen(self._paper), context.venue.settings.theme
            drawing = laid_on(sketch, self._paper, pane.viewport)
            self._pen = RobotPen(drawing, box, pane.viewport, colour.accent, context.now, PACE)
        self._pen.update(context.now)
        if stage is Stage.TRACING and not self.tracing:
            pad.clear(context.now)
            self.tracing = Tracing(laid_on(sketch, pane.paper.inset(8), pane.viewport))
        if self.tracing and not pad.pen_is_down and pad.changes != self._followed:
            self._followed = pad.changes
            self.tracing.follow(pad.sketch())

    def build(self, page: Page) -> None:
        face = page.panel(self._paper)
        if self._pen:
            self._pen.build(page)
        else:
            page.word_picture(face.inset(12 * page.unit), self._word)

    def build_guide(self, page: Page) -> None:
        """The next stroke, faint and wide, with a dot where it starts."""
        if not self.tracing or self.tracing.is_finished:
            return
        done, box, u = self.tracing.done, self._pane.pad.box, page.unit
        line = self.tracing.model.lines()[done]
        if not self._guide or self._guide[0] != done:
            image = Surface(box[2:], SRCALPHA)
            colour = page.pale(page.theme.accent, 0.68)
            area = stamp(image, Sketch.from_lines([line - box.corner]), colour, 8 * u)
            area = area.clip(image.get_rect())
            self._guide = done, Overlay(Box(*area.move(box[:2])), image.subsurface(area))
        page.add(self._guide[1])
        start, side = self._pane.viewport.point_on_page(line[0]), round(22 * u)
        dot = Box(round(start.real - side / 2), round(start.imag - side / 2), side, side)
        page.add(Card(dot, page.theme.success, side))

    def _ask(self) -> Future[Sketch | None]:
        self._tries, word = self._tries + 1, self._word
        context = self._context
        return ask_artist(context.venue, context.services, lambda a, seed: a.draw(word, seed))
