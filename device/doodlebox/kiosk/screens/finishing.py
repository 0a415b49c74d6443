"""Finish my drawing, in Free Draw: the robot goes on from the visitor's strokes."""

from concurrent.futures import Future

from doodlebox.artist.artist import Artist
from doodlebox.game.commentary import Remark
from doodlebox.game.events import Remarked
from doodlebox.kiosk.pane import Pane
from doodlebox.kiosk.robot_pen import RobotPen, ask_artist
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.sketch.strokes import Sketch

IDEAS = 3  # the likeliest words, which each new try takes in turn
LEAST_IDEA_SHARE = 0.2  # of the likeliest one's probability


class Finishing:
    """The robot's strokes are its own: the model never sees them, and any erasure removes them."""

    def __init__(self, context: Context, pane: Pane) -> None:
        self._context, self._pane = context, pane
        self._job: Future[tuple[str, Sketch] | None] | None = None
        self._pen: RobotPen | None = None
        self._tries = self._erasures = 0

    @property
    def button(self) -> Button:
        if self._pen:
            return Button("finish_again", "again", self._ask)
        return Button("finish_mine", "finish", self._ask)

    def update(self) -> None:
        context, pad, viewport = self._context, self._pane.pad, self._pane.viewport
        if pad.erasures != self._erasures:
            self._job, self._pen, self._tries, self._erasures = None, None, 0, pad.erasures
        if self._job and self._job.done():
            made, self._job = self._job.result(), None
            if made:
                added = made[1].moved_to(made[1].points / viewport.upright)
                colour = context.venue.settings.theme.warning
                self._pen = RobotPen(added, pad.box, viewport, colour, context.now, pace=0.8)
            context.send(Remarked(Remark("making_it", made[0]) if made else Remark("no_idea")))
        if self._pen:
            self._pen.update(context.now)
        self._pane.sheet.robot_ink = self._pen.ink if self._pen else None

    def build(self, page: Page) -> None:
        if self._pen and not self._pane.sheet.is_alive:
            self._pen.build(page)

    def _ask(self) -> None:
        context, pane, p = self._context, self._pane, self._pane.guesses.newest
        if p is None:
            context.send(Remarked(Remark("nudge")))
        elif not self._job:
            vocabulary, sketch, turn = context.venue.vocabulary, pane.sketch(), self._tries
            things = [w for w in vocabulary.drawable if w not in vocabulary.lists.plain_shapes]
            words = sorted(things, key=lambda w: -p[vocabulary.index(w)])[:IDEAS]
            shares = [p[vocabulary.index(word)] for word in words]
            first = turn % max(sum(share >= LEAST_IDEA_SHARE * shares[0] for share in shares), 1)
            box = pane.pad.box
            corners = Sketch.from_lines([[box.corner, 2 * box.centre - box.corner]])
            bounds = corners.moved_to(corners.points * pane.viewport.upright).bounds()

            def finish(artist: Artist, seed: int) -> tuple[str, Sketch] | None:
                for word in words[first:] + words[:first]:
                    if added := artist.finish(word, sketch, seed, bounds):
                        return word, added
                return None

            self._pen, self._tries = None, turn + 1
            self._job = ask_artist(context.venue, context.services, finish)
