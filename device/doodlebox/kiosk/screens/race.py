"""Two players draw one word at once, each in a pane that is all their own."""

import math

from doodlebox.game.events import Ready
from doodlebox.game.round import Outcome, Round
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.input.touch import Contact
from doodlebox.kiosk.screens.base import Context, Drawn, Screen
from doodlebox.kiosk.screens.canvas import RoundScreen
from doodlebox.kiosk.screens.crayons import crayon_button
from doodlebox.kiosk.screens.seats import player_colour, seats
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.confetti import confetti
from doodlebox.kiosk.ui.elements import Card, Element, Hotspot
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.viewport import Viewport


class Seat(RoundScreen):
    def __init__(self, context: Context, viewport: Viewport, player: int) -> None:
        layout, u, gap = viewport.layout, viewport.layout.unit, viewport.layout.gap * 0.6
        self._controls, body = layout.page.bottom(60 * u, gap)
        if layout.portrait:
            top, rest = body.top(62 * u, gap)
            self._prompt, self._score = top.left(top.w * 0.6, gap)
            self._talk, paper = rest.top(46 * u, gap)
        else:
            side, rest = body.left(136 * u, gap)
            self._score, self._prompt = side.bottom(62 * u, gap)
            self._talk, paper = rest.top(46 * u, gap)
        self._colour = player_colour(context.venue.settings.theme, player)
        super().__init__(context, viewport, paper, player, self._colour)

    def build(self, page: Page) -> None:
        played, u, won = self.round, page.unit, self.round.is_praised
        page.add(Card(page.layout.screen.inset(3 * u), page.pale(self._colour, 0.8), 22 * u))
        face = page.panel(self._prompt, page.theme.highlight).inset(5 * u)
        picture, words = face.left(face.h, 4 * u) if face.w > face.h else face.top(face.w, 4 * u)
        page.add(Card(picture, page.theme.paper, 12 * u))
        page.word_picture(picture.inset(2 * u), played.word or "")
        page.text(words, page.language.text("draw", played.word), 21)
        self._standing(page, page.panel(self._score).inset(8 * u, 4 * u))
        said = page.language.text(*self.player.remark)
        mascot.speaking(page, self._talk, said, 17, self.pane.pen_on_page, happy=won)
        self.build_paper(page)
        slots = self._controls.grid(4, 1, 6 * u)
        for box, button in zip(slots, self._buttons(), strict=True):
            if button:
                page.button(box, button)
        if self.can_colour:
            crayon_button(page, slots[2], self)  # where Clear stood
        if won and played.ended_at is not None:
            page.stars(self.pane.paper.inset(10 * u).top(26 * u)[0].right(78 * u)[0], played.stars)
            confetti(page, self.pane.paper, self.context.now - played.ended_at)

    def _standing(self, page: Page, box: Box) -> None:
        player, u, left_s = self.player, page.unit, self.game.left_s(self.context.now)
        picture, rest = box.left(box.h * 0.9, 4 * u)
        page.word_picture(picture, player.name.mascot)
        points, clock = rest.top(rest.h * 0.6)
        page.text(points, str(self.game.points), 24, self._colour)
        if left_s is None:
            page.icon(clock, "little")
        else:
            page.bar(
                clock.centred(clock.w, 10 * u),
                left_s / (self.round.limit_s or math.inf),
                self._colour,
            )

    def _buttons(self) -> list[Button | None]:
        number, is_open = self.player_number, self.round.outcome is Outcome.OPEN
        if self.player.is_ready:
            return [None, None, None, Button("waiting", "done", lambda: None)]
        onward = "skip" if is_open else "next"
        return [
            Button("home", "home", self.sending(Ready(number, to_quit=True))),
            self.undo_button if self.round.outcome is not Outcome.MISSED else None,
            Button("clear", "clear", self.clear) if is_open else None,
            Button(onward, onward, self.sending(Ready(number)), primary=not is_open),
        ]


class RaceScreen(Screen):
    """It takes no arcade button, since none belongs to one player."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        viewports = seats(context.layout, lies_flat=context.venue.settings.display.lies_flat)
        self.seats = [Seat(context, viewport, number) for number, viewport in enumerate(viewports)]

    @property
    def phase(self) -> Phase:
        return Phase.WON if any(seat.round.is_praised for seat in self.seats) else Phase.DRAWING

    @property
    def confidence(self) -> float:
        return max(seat.round.confidence for seat in self.seats)

    def build(self, page: Page) -> None:
        """Each seat builds a page of its own."""

    def elements(self) -> list[Element]:
        return [element for seat in self.seats for element in seat.elements()]

    def pressed_by(self, contact: Contact) -> Hotspot | None:
        pressed = [seat.pressed_by(contact) for seat in self.seats]
        return next(filter(None, pressed), None) if self.takes_taps else None

    def touch(self, contact: Contact) -> None:
        for seat in self.seats:
            seat.touch(contact)

    def update(self) -> None:
        for seat in self.seats:
            seat.update()

    def hide(self) -> None:
        for seat in self.seats:
            seat.hide()

    def drawn(self, played: Round, side_px: int) -> Drawn | None:
        return next(seat for seat in self.seats if seat.round is played).drawn(played, side_px)
