"""What every screen that is drawn on shares."""

from doodlebox.game.events import Cleared
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.pane import Pane
from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.ui.elements import Hotspot
from doodlebox.kiosk.ui.page import Button
from doodlebox.kiosk.ui.viewport import Viewport


class CanvasScreen(Screen):
    def __init__(self, context: Context, viewport: Viewport, paper: Box, player: int = 0) -> None:
        super().__init__(context)
        self.pane = Pane(viewport, paper, context.venue, context.services, context.now)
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
