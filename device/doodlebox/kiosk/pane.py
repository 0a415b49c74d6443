"""One player's part of the screen: their paper, the model's view of it, and their buttons."""

from collections.abc import Callable

from doodlebox.game.events import Canvas
from doodlebox.game.round import Outcome
from doodlebox.kiosk.colouring import Colouring
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.pad import Pad
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.kiosk.live_guesses import LiveGuesses
from doodlebox.kiosk.presses import Hotspots, Presses
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.sheet import Sheet
from doodlebox.kiosk.ui.elements import Card, Hotspot
from doodlebox.kiosk.ui.ink import InkLayer
from doodlebox.kiosk.ui.page import Page
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.strokes import Sketch

SAMPLED_POINTS = 400
# Ink is measured in canvas sides.
STARTING_INK = 0.02  # dots do not start the clock
SURE_OF_PEN = 0.05  # after this much, a held button was only the heel of the drawing hand


class Pane:
    def __init__(
        self,
        viewport: Viewport,
        paper: Box,
        venue: Venue,
        services: Services,
        now: float,
        colour: str | None = None,
    ) -> None:
        """`paper` is within the viewport's own layout."""
        unit = viewport.layout.unit
        self.viewport, self.paper = viewport, paper
        self.pad = Pad(viewport.box_on_screen(paper.inset(10 * unit)), now)
        self.ink = InkLayer(self.pad, colour or venue.settings.theme.ink, 2.8 * unit)
        self.colouring = Colouring(self.ink, unit, services.artist_worker, now)
        self.sheet = Sheet(self.ink, self.colouring, viewport)
        self.guesses = LiveGuesses(self.pad, venue.classifier, services, viewport.upright)
        self.presses = Presses(viewport.layout.gap)
        self._ink_at_press = 0.0
        self._corner: Box | None = None
        self._corner_at = 0

    def canvas(self) -> Canvas:
        pad, guesses = self.pad, self.guesses
        return Canvas(
            has_ink=bool(pad.lines),
            has_line=pad.ink >= STARTING_INK,
            changed_at=pad.changed_at,
            pen_is_down=pad.pen_is_down,
            newest=guesses.newest,
            newest_ink=guesses.newest_ink,
            is_current=guesses.is_current,
            holds_erased_ink=guesses.holds_erased_ink,
        )

    @property
    def has_drawing(self) -> bool:
        """Whether there is more than dots on the paper now."""
        least = STARTING_INK * self.pad.side
        return any(abs(point - line[0]) >= least for line in self.pad.lines for point in line)

    def sketch(self) -> Sketch:
        """The way up that the player drew it."""
        sketch = self.pad.sketch()
        return sketch.moved_to(sketch.points * self.viewport.upright)

    @property
    def pen_on_page(self) -> complex | None:
        return None if self.pad.tip is None else self.viewport.point_on_page(self.pad.tip)

    def press(
        self, contact: Contact, now: float, hotspots: Hotspots, *, may_land: bool
    ) -> Hotspot | None:
        """A contact that lands on the paper, or outside the pane, presses none of its buttons."""
        at = contact.at
        on_buttons = self.viewport.box.holds(at) and not self.pad.box.holds(at)
        if contact.stage is Stage.DOWN and on_buttons:
            self._ink_at_press = self._all_ink
        return self.presses.touch(contact, now, hotspots, may_land=may_land and on_buttons)

    def draw(self, contact: Contact, now: float) -> None:
        (self.colouring if self.colouring.crayon else self.pad).touch(contact, now)
        if self._all_ink - self._ink_at_press > SURE_OF_PEN:
            self.presses.cancel()

    def pick(self, crayon: str | None, now: float) -> None:
        """None is the pen."""
        self.let_go()
        self.colouring.pick(crayon, now)

    def let_go(self) -> None:
        self.pad.let_go()
        self.colouring.let_go()

    def undo(self, now: float) -> None:
        """Takes back the last stroke, colour or clear."""
        if not self.colouring.undo(now):
            if not self.pad.lines:
                self.colouring.unclear(now)
            self.pad.undo(now)

    def clear(self, now: float) -> None:
        if self.pad.lines:
            self.colouring.clear(now)
        self.pad.clear(now)

    @property
    def _all_ink(self) -> float:
        return self.pad.ink + self.colouring.length

    def build_paper(
        self,
        page: Page,
        outcome: Outcome = Outcome.OPEN,
        under_ink: Callable[[Page], None] | None = None,
    ) -> None:
        u, theme, box = page.unit, page.theme, self.paper
        if outcome is Outcome.WON:
            page.add(Card(box, theme.success, 18 * u))
            page.add(Card(box.inset(5 * u), theme.paper, 13 * u))
        elif outcome is Outcome.MISSED:  # a child who cannot read must see why the pen is dry
            page.add(Card(box, page.pale(theme.ink, 0.86), 18 * u))
            page.icon(self.emptiest_corner(130, 130), "in-time")
        else:
            page.panel(box)
        if under_ink:
            under_ink(page)
        if self.pad.lines:
            for element in self.sheet.elements():
                page.add(element)
        elif outcome is Outcome.OPEN and not under_ink:
            hand, hint = box.centred(300 * u, 130 * u).top(86 * u)
            page.icon(hand, "point")
            page.text(hint, page.language.text("draw_here"), 26, page.pale(theme.ink, 0.4))

    def emptiest_corner(self, w: float, h: float) -> Box:
        """Where something of this size, in units, hides the least of the drawing."""
        if not self._corner or self._corner_at != self.pad.changes:
            u, points = self.viewport.layout.unit, self.pad.sketch().points
            some = points[:: len(points) // SAMPLED_POINTS + 1].tolist()
            room = self.paper.inset(12 * u)
            rows = (room.top(h * u)[0], room.bottom(h * u)[0])
            corners = [side(w * u)[0] for row in rows for side in (row.right, row.left)]
            on_screen = self.viewport.box_on_screen
            self._corner = min(corners, key=lambda corner: sum(map(on_screen(corner).holds, some)))
            self._corner_at = self.pad.changes
        return self._corner
