"""Draw to find: the museum's own pictures, following the sketch as it grows."""

import textwrap
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from doodlebox.config.settings import Action
from doodlebox.gallery.search import Gallery, Hit
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Card, Sprite
from doodlebox.kiosk.ui.page import Button, Page

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

SHOWN = 6
LEAST_GAP_S = 0.4  # between changes, so that the pictures do not flicker
CAPTION_LETTERS = 34


class ExploreScreen(CanvasScreen):
    def __init__(self, kiosk: "Kiosk", gallery: Gallery) -> None:
        self._wall, paper = kiosk.layout.halves(kiosk.layout.body, 0.54)
        super().__init__(kiosk, paper)
        self.hits: list[Hit] = []
        self._gallery = gallery
        self._liked: tuple[int, ...] = ()
        self._pending: Future[list[Hit]] | None = None
        self._asked: tuple[int, tuple[int, ...]] = (0, ())
        self._asked_at = -LEAST_GAP_S
        kiosk.say("explore_prompt")

    @property
    def phase(self) -> Phase:
        return Phase.DRAWING

    def press(self, action: Action) -> None:
        if action in (Action.CLEAR, Action.SKIP):
            self._clear()

    def update(self) -> None:
        kiosk, question = self.kiosk, (self.pad.changes, self._liked)
        if (
            not self._pending
            and question != self._asked
            and kiosk.now - self._asked_at > LEAST_GAP_S
        ):
            self._asked, self._asked_at = question, kiosk.now
            asked = (self.pad.sketch(), SHOWN, self._liked, kiosk.venue.vocabulary.blocked)
            self._pending = kiosk.services.model_worker.submit(self._gallery.search, *asked)
        if self._pending and self._pending.done():
            self.hits, self._pending = self._pending.result(), None

    def build(self, page: Page) -> None:
        u = page.unit
        if self.hits:
            hint, wall = self._wall.top(28 * u, 4 * u)
            page.text(hint, page.language.text("more_like_this"), 19)
            for cell, hit in zip(wall.grid(3, 2, page.gap), self.hits, strict=False):
                colour = page.theme.highlight if hit.number in self._liked else None
                face = page.tappable(
                    cell, f"picture {hit.number}", partial(self._like, hit), colour
                )
                exhibit(page, face.inset(7 * u), hit)
                if colour:
                    page.icon(face.top(36 * u)[0].left(36 * u)[0], "star")
        else:
            icon, words = self._wall.centred(360 * u, 250 * u).top(130 * u)
            page.icon(icon, "explore")
            page.text(words, page.language.text("explore_prompt"), 26)
        self.build_paper(page)
        page.controls(
            Button("home", "home", self._quit),
            self.undo_button,
            Button("clear", "clear", self._clear),
        )

    def leave(self) -> None:
        if self.pad.lines:
            self.kiosk.count_play("explore", None, won=False)

    def time_out(self) -> None:
        self._quit()

    def _like(self, hit: Hit) -> None:
        others = tuple(number for number in self._liked if number != hit.number)
        self._liked = others if hit.number in self._liked else (*others, hit.number)
        if hit.number in self._liked and hit.title:
            self.kiosk.services.sound.say(f"{hit.title}. {hit.room}", self.kiosk.visit.language)

    def _clear(self) -> None:
        self.leave()
        self.pad.clear(self.kiosk.now)
        self._liked = ()

    def _quit(self) -> None:
        self.leave()
        self.kiosk.open_menu()


def exhibit(page: Page, box: Box, hit: Hit) -> None:
    """A picture of the collection, over its title and where it hangs."""
    for text, height, colour in ((hit.room, 20, page.theme.accent), (hit.title, 34, None)):
        if text:
            line, box = box.bottom(height * page.unit)
            short = textwrap.shorten(text, CAPTION_LETTERS * height // 34, placeholder="…")
            page.text(line, short if short != "…" else text[:12] + "…", 14, colour)
    page.add(Sprite(box, art.photo(hit.thumbnail, box.w, box.h)))


def match_card(page: Page, box: Box, hit: Hit) -> None:
    """Pinned in a corner of the canvas after a win."""
    u = page.unit
    page.add(Card(box, page.theme.highlight, 14 * u))
    heading, rest = box.inset(4 * u).top(24 * u)
    page.text(heading, page.language.text("in_museum"), 15)
    page.add(Card(rest, page.theme.paper, 10 * u))
    exhibit(page, rest.inset(5 * u), hit)
