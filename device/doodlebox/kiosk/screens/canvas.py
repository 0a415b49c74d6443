"""What every screen that is drawn on shares."""

from collections.abc import Callable

from doodlebox.game.events import Canvas, Cleared, Drew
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
        self.pane = Pane(viewport, paper, context.venue, context.services, context.now, colour)
        self.viewport, self.presses, self.pad = viewport, self.pane.presses, self.pane.pad
        self.player_number = player

    @property
    def undo_button(self) -> Button:
        """Made anew each time, since a reference cycle would keep the ink after the visit."""
        return Button("undo", "undo", lambda: self.pad.undo(self.context.now))

    def pressed_by(self, contact: Contact) -> Hotspot | None:
        return self.pane.press(contact, self.context.now, self.hotspots, may_land=self.takes_taps)

    def touch(self, contact: Contact) -> None:
        self.pane.draw(contact, self.context.now)

    def hide(self) -> None:
        super().hide()
        self.pad.let_go()

    def clear(self) -> None:
        self.context.send(Cleared(self.player_number))
        self.pad.clear(self.context.now)


class RoundScreen(CanvasScreen):
    """One player's canvas in a round, judged as they draw."""

    def __init__(
        self, context: Context, viewport: Viewport, paper: Box, player: int, colour: str | None
    ) -> None:
        super().__init__(context, viewport, paper, player, colour)
        self.player = context.visit.players[player]
        self.game, self.round = self.player.game, self.player.round
        self.winning_sketch: Sketch | None = None
        self._ink_colour = colour or context.venue.settings.theme.ink

    @property
    def takes_taps(self) -> bool:
        ended_at = self.round.ended_at  # the buttons change then
        return super().takes_taps and (ended_at is None or self.context.now - ended_at >= DEAF_S)

    def touch(self, contact: Contact) -> None:
        if self.round.outcome is not Outcome.MISSED:
            super().touch(contact)

    def canvas(self) -> Canvas:
        return self.pane.canvas()

    def update(self) -> None:
        context, played = self.context, self.round
        self.pane.guesses.update(context.now, at_the_bell=played.left_s(context.now) == 0)
        context.send(Drew(self.canvas(), self.player_number))
        if played.outcome is Outcome.WON and not self.winning_sketch:
            self.winning_sketch = self.pane.sketch()

    def drawn(self, played: Round, side_px: int) -> Drawn:
        """Of a drawing that has become something else, only what won is kept."""
        if played.is_drawn_over and (sketch := self.winning_sketch):
            return Drawn(played, sketch, diagrams.thumbnail(sketch, self._ink_colour, side_px))
        picture = self.pane.ink.snapshot(side_px, self.viewport.rotation)
        return Drawn(played, self.pane.sketch(), picture)

    def build_paper(self, page: Page, under_ink: Callable[[Page], None] | None = None) -> None:
        outcome = Outcome.OPEN if self.round.is_drawn_over else self.round.outcome
        self.pane.build_paper(page, outcome, under_ink)
