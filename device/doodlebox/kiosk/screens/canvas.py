"""What every screen that is drawn on shares."""

from typing import TYPE_CHECKING

from doodlebox.kiosk.elements import Card, Ink
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.ink import InkLayer
from doodlebox.kiosk.pad import Pad
from doodlebox.kiosk.page import Button, Page
from doodlebox.kiosk.screens.base import Screen
from doodlebox.kiosk.touch import Contact

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

SURE_OF_PEN = 0.05  # ink, in canvas sides, after which a held button was only the heel of a hand


class CanvasScreen(Screen):
    def __init__(self, kiosk: "Kiosk", paper: Box) -> None:
        super().__init__(kiosk)
        self.pad = Pad(paper.inset(10 * kiosk.layout.unit), kiosk.now)
        self.ink = InkLayer(self.pad, kiosk.settings.theme.ink, 2.8 * kiosk.layout.unit)
        self._paper, self._ink_at_press = paper, 0.0
        self.undo_button = Button("undo", "undo", lambda: self.pad.undo(kiosk.now))

    def takes_tap_at(self, at: complex, deaf_s: float) -> bool:
        if self.pad.box.holds(at):
            return False
        self._ink_at_press = self.pad.ink
        return super().takes_tap_at(at, deaf_s)

    def touch(self, contact: Contact) -> None:
        self.pad.touch(contact, self.kiosk.now)
        if self.pad.ink - self._ink_at_press > SURE_OF_PEN:
            self.kiosk.cancel_presses()

    def hide(self) -> None:
        self.pad.let_go()

    def build_paper(self, page: Page, *, framed: bool = False, inviting: bool = True) -> None:
        u, theme, box = page.unit, page.theme, self._paper
        if framed:
            page.add(Card(box, theme.success, 18 * u))
            page.add(Card(box.inset(5 * u), theme.paper, 13 * u))
        else:
            page.panel(box)
        if self.pad.lines:
            page.add(Ink(self.ink.box, self.ink))
        elif inviting:
            hand, hint = box.centred(300 * u, 130 * u).top(86 * u)
            page.icon(hand, "point")
            page.text(hint, page.language.text("draw_here"), 26, page.pale(theme.ink, 0.4))
