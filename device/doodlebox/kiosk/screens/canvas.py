"""What every screen that is drawn on shares."""

from collections.abc import Callable

from doodlebox.game.events import Canvas, Cleared, Drew
from doodlebox.game.motion import alive_at, motion_of
from doodlebox.game.round import Outcome, Round
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.pane import Pane
from doodlebox.kiosk.screens.base import DEAF_S, Context, Drawn, Screen
from doodlebox.kiosk.ui import diagrams
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.sketch.strokes import Sketch


class CanvasScreen(Screen):
    def __init__(
        self,
        context: Context,
        viewport: Viewport,
        paper: Box,
        player: int = 0,
        colour: str | None = None,
    ) -> None:
        super().__init__(context)
        viewport = context.for_reader(viewport)
        self.pane = Pane(viewport, paper, context.venue, context.services, context.now, colour)
        self.viewport, self.presses, self.pad = viewport, self.pane.presses, self.pane.pad
        self.player_number = player

    @property
    def undo_button(self) -> Button:
        """Made anew each time, since a reference cycle would keep the ink after the visit."""
        return Button("undo", "undo", self._undo)

    def canvas(self) -> Canvas:
        return self.pane.canvas()

    def pressed_by(self, contact: Contact) -> Hotspot | None:
        return self.pane.press(contact, self.context.now, self.hotspots, may_land=self.takes_taps)

    def touch(self, contact: Contact) -> None:
        self.pane.draw(contact, self.context.now)

    def hide(self) -> None:
        super().hide()
        self.pane.let_go()

    def clear(self) -> None:
        self.context.send(Cleared(self.player_number))
        self.pane.clear(self.context.now)

    def _undo(self) -> None:
        """The visit hears at once, since another finger may end the round in this same frame."""
        self.pane.undo(self.context.now)
        self.context.send(Drew(self.canvas(), self.player_number))


class RoundScreen(CanvasScreen):
    """One player's canvas in a round, judged as they draw."""

    def __init__(
        self, context: Context, viewport: Viewport, paper: Box, player: int, colour: str | None
    ) -> None:
        super().__init__(context, viewport, paper, player, colour)
        self.player = context.visit.players[player]
        self.game, self.round = self.player.game, self.player.round
        self.winning_sketch: Sketch | None = None

    @property
    def takes_taps(self) -> bool:
        ended_at = self.round.ended_at  # the buttons change then
        return super().takes_taps and (ended_at is None or self.context.now - ended_at >= DEAF_S)

    @property
    def offers_crayons(self) -> bool:
        """In Free Draw, and after a win unless the game's clock runs on."""
        return not self.round.word or (self.round.is_praised and not self.game.game_seconds)

    @property
    def can_colour(self) -> bool:
        """The pen comes first, or a drawing made in crayon would get no guess."""
        return self.offers_crayons and bool(self.pad.lines)

    def pick(self, crayon: str | None) -> None:
        self.pane.pick(crayon, self.context.now)

    def touch(self, contact: Contact) -> None:
        if self.round.outcome is not Outcome.MISSED:
            super().touch(contact)

    def update(self) -> None:
        context, played = self.context, self.round
        self.pane.guesses.update(context.now, at_the_bell=played.left_s(context.now) == 0)
        context.send(Drew(self.canvas(), self.player_number))
        if played.outcome is Outcome.WON and not self.winning_sketch:
            self.winning_sketch = self.pane.sketch()
        if self.pane.colouring.crayon and not self.can_colour:
            self.pick(None)
        self.pane.colouring.update(context.now, self.pane.sheet.outlines)
        self._bring_alive()

    def drawn(self, played: Round, side_px: int) -> Drawn:
        """Of a drawing that has become something else, only what won is kept."""
        if played.is_drawn_over and (sketch := self.winning_sketch) and sketch.points.size:
            mark = self.pane.ink.mark._replace(sketch=sketch)
            picture = diagrams.thumbnail(sketch, mark.colour, side_px)
            return Drawn(played, sketch, picture, [mark])
        sheet = self.pane.sheet
        return Drawn(played, self.pane.sketch(), sheet.snapshot(side_px), sheet.artwork())

    def build_paper(self, page: Page, under_ink: Callable[[Page], None] | None = None) -> None:
        outcome = Outcome.OPEN if self.round.is_drawn_over else self.round.outcome
        self.pane.build_paper(page, outcome, under_ink)

    def _bring_alive(self) -> None:
        """Only once the model has seen it all: the last stroke may have changed what it is."""
        pane, colouring = self.pane, self.pane.colouring
        is_left = pane.guesses.is_current and not (self.pad.pen_is_down or colouring.is_touched)
        motion = motion_of(self.round, self.game.vocabulary.lists) if is_left else None
        starts_at = alive_at(self.round, pane.sheet.changed_at, is_colouring=bool(colouring.crayon))
        pane.sheet.move(motion, self.context.now - starts_at)
