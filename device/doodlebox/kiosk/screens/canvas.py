"""What every screen that is drawn on shares."""

from typing import TYPE_CHECKING

from doodlebox.game.modes import Mode
from doodlebox.game.round import Outcome
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.base import Screen
from doodlebox.kiosk.ui.elements import Card, Ink
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.page import Button, Page

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

SAMPLED_POINTS = 400
SURE_OF_PEN = 0.05  # ink, in canvas sides, after which a held button was only the heel of a hand


class CanvasScreen(Screen):
    def __init__(self, kiosk: "Kiosk", paper: Box) -> None:
        super().__init__(kiosk)
        self.pad = Pad(paper.inset(10 * kiosk.layout.unit), kiosk.now)
        self.ink = InkLayer(self.pad, kiosk.settings.theme.ink, 2.8 * kiosk.layout.unit)
        self._paper, self._ink_at_press = paper, 0.0
        self._corner: Box | None = None
        self._corner_at = 0

    @property
    def undo_button(self) -> Button:
        """Not kept, since a cycle would keep the ink in memory after the visit."""
        return Button("undo", "undo", lambda: self.pad.undo(self.kiosk.now))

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

    def build_paper(self, page: Page, outcome: Outcome = Outcome.OPEN) -> None:
        u, theme, box = page.unit, page.theme, self._paper
        if outcome is Outcome.WON:
            page.add(Card(box, theme.success, 18 * u))
            page.add(Card(box.inset(5 * u), theme.paper, 13 * u))
        elif outcome is Outcome.MISSED:  # a child who cannot read must see why the pen is dry
            page.add(Card(box, page.pale(theme.ink, 0.86), 18 * u))
            page.icon(self.emptiest_corner(130, 130), Mode.IN_TIME)
        else:
            page.panel(box)
        if self.pad.lines:
            page.add(Ink(self.ink.box, self.ink))
        elif outcome is Outcome.OPEN:
            hand, hint = box.centred(300 * u, 130 * u).top(86 * u)
            page.icon(hand, "point")
            page.text(hint, page.language.text("draw_here"), 26, page.pale(theme.ink, 0.4))

    def emptiest_corner(self, w: float, h: float) -> Box:
        """Where something of this size, in units, hides the least of the drawing."""
        if not self._corner or self._corner_at != self.pad.changes:
            u, points = self.kiosk.layout.unit, self.pad.sketch().points
            points = points[:: len(points) // SAMPLED_POINTS + 1].tolist()
            room = self._paper.inset(12 * u)
            rows = (room.top(h * u)[0], room.bottom(h * u)[0])
            corners = [side(w * u)[0] for row in rows for side in (row.right, row.left)]
            self._corner = min(corners, key=lambda corner: sum(map(corner.holds, points)))
            self._corner_at = self.pad.changes
        return self._corner
