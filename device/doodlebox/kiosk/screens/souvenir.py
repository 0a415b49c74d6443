"""A card to photograph, and the QR code that takes one of its drawings home."""

from collections.abc import Sequence
from functools import partial

from doodlebox.game.player import Player
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Detour, Drawn, Screen
from doodlebox.kiosk.screens.seats import badge
from doodlebox.kiosk.ui.elements import Card, Picture
from doodlebox.kiosk.ui.marks import portrait
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.qr import souvenir_code
from doodlebox.kiosk.ui.thumbnails import Thumbnails
from doodlebox.kiosk.ui.worker_pictures import WorkerPictures
from doodlebox.languages.language import capitalised
from doodlebox.sketch.artwork import Tool

CODE_SIDE = 322
MOST_DRAWINGS = 6


def keepsakes(drawings: Sequence[Drawn]) -> list[Drawn]:
    """The visitor's own drawings: the coloured ones first, and then the best."""

    def pride(drawn: Drawn) -> tuple[bool, int]:
        return any(mark.tool is not Tool.PEN for mark in drawn.artwork), drawn.stars

    return sorted((d for d in drawings if d.artwork), key=pride, reverse=True)[:MOST_DRAWINGS]


def open_souvenir(origin: Screen, player: Player, drawings: Sequence[Drawn]) -> None:
    context = origin.context
    context.show(SouvenirScreen(origin, player, keepsakes(drawings)))
    context.say("scan_me" if context.venue.settings.souvenir.page else "take_photo")


class SouvenirScreen(Detour):
    def __init__(self, origin: Screen, player: Player, drawings: list[Drawn]) -> None:
        super().__init__(origin)
        self._player, self._drawings, self._chosen = player, drawings, 0
        self._address = self.context.venue.settings.souvenir.page
        self._pictures = WorkerPictures(self.context.services.artist_worker)
        self._thumbnails = Thumbnails()

    def build(self, page: Page) -> None:
        u, layout = page.unit, page.layout
        page.add(Card(layout.body, page.theme.highlight, 24 * u))
        page.add(Card(card := layout.body.inset(7 * u), page.theme.paper, 18 * u))
        room = card.inset(12 * u, 8 * u)
        if self._address:
            split = room.bottom if layout.portrait else room.right
            code, room = split((CODE_SIDE + 28 * layout.portrait) * u, 4 * u)
            self._code(page, code, self._address)
            heading, room = room.top(48 * u)
            self._venue(page, heading)
            picture, words = room.left(room.w * 0.62, 6 * u)
        else:
            picture, words = room.top(room.w) if layout.portrait else room.left(room.w * 0.52)
            heading, words = words.centred(words.w, 300 * u).top(words.h * 0.27)
            self._venue(page, heading)
        artwork = self._drawings[self._chosen].artwork
        self._pictures.build(page, picture, ("portrait", self._chosen), partial(portrait, artwork))
        self._credit(page, words, 1 if self._address else 1.45)
        self._controls(page)

    def _venue(self, page: Page, box: Box) -> None:
        theme, title = page.theme, box
        if theme.logo:
            logo, title = box.left(box.w * 0.4, page.gap)
            page.add(Picture(logo, theme.logo))
        page.text(
            title, theme.title_in(page.language.locale), 30 if self._address else 42, theme.accent
        )

    def _credit(self, page: Page, box: Box, scale: float) -> None:
        """What was drawn, by whom and when."""
        drawn, player, ink = self._drawings[self._chosen], self._player, page.theme.ink
        word, points = drawn.round.word, player.game.points
        count = 2 + bool(word) + bool(drawn.stars) + bool(points)
        rows = iter(box.centred(box.w, count * 44 * scale * page.unit).grid(1, count))
        if word:
            page.text(next(rows), self._caption, 26 * scale)
        if drawn.stars:
            page.stars(next(rows).inset(5 * page.unit), drawn.stars)
        badge(page, next(rows), player.name, 17 * scale, ink)
        if points:
            page.labelled(
                next(rows), str(points), 19 * scale, ink, lambda b: page.icon(b, "trophy")
            )
        day = self.context.services.wall_clock().date().isoformat()
        page.text(next(rows), day, 14 * scale)

    def _code(self, page: Page, box: Box, address: str) -> None:
        u, text = page.unit, page.language.text("scan_me")
        hint, code = box.bottom(28 * u)
        artwork = self._drawings[self._chosen].artwork
        make = partial(souvenir_code, address, artwork, page.theme.paper, self._caption)
        self._pictures.build(page, code, ("code", self._chosen), make)
        page.labelled(hint, text, 15, page.theme.ink, lambda at: page.icon(at, "phone"))

    def _controls(self, page: Page) -> None:
        u, bar, drawings = page.unit, page.layout.controls, self._drawings
        back = Button("back", "back", self.back, primary=True)
        if len(drawings) == 1:
            page.controls(back)
            return
        side = min(bar.h * 1.3, (bar.w - 70 * u) / len(drawings))
        choices, rest = bar.right(side * len(drawings), 6 * u)
        page.button(rest.left(min(rest.w, 240 * u))[0], back)
        for index, cell in enumerate(choices.grid(len(drawings), 1, 4 * u)):
            colour = page.theme.highlight if index == self._chosen else None
            face = page.tappable(cell, f"keepsake {index}", partial(self._choose, index), colour)
            page.add(Card(face.inset(4 * u), page.theme.paper, 14 * u))
            self._thumbnails.build_scaled(page, face.inset(8 * u), drawings[index].picture)

    @property
    def _caption(self) -> str:
        word = self._drawings[self._chosen].round.word
        language = self.context.language
        return capitalised(language.printed(language.noun(word))) if word else ""

    def _choose(self, index: int) -> None:
        self._chosen = index
