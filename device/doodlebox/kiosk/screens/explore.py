"""Draw to find: the museum's own pictures, following the sketch as it grows."""

import textwrap
import unicodedata
from functools import partial
from itertools import zip_longest

from doodlebox.config.settings import Action
from doodlebox.gallery.search import Hit
from doodlebox.game.events import Choice, Drew
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Card, Sprite
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.kiosk.workers import NewestRequest

SHOWN = 6
LEAST_GAP_S = 0.4  # between changes, so that the pictures do not flicker
CAPTION_LETTERS = 34


class ExploreScreen(CanvasScreen):
    def __init__(self, context: Context) -> None:
        layout, body = context.layout, context.layout.body
        self._strip: Box | None = None
        if layout.portrait:  # the wall is too high for a child to touch
            self._strip, body = layout.low_strip(body)
        self._wall, paper = layout.halves(body, 0.54)
        super().__init__(context, Viewport(context.layout.screen), paper)
        assert context.venue.gallery
        self.hits: list[Hit] = []
        self._gallery = context.venue.gallery
        self._liked: tuple[int, ...] = ()
        self._search = NewestRequest[object, list[Hit]](context.services.model_worker, (0, ()))
        self._asked_at = -LEAST_GAP_S

    @property
    def phase(self) -> Phase:
        return Phase.DRAWING

    def press(self, action: Action) -> None:
        if action in (Action.CLEAR, Action.SKIP):
            self.clear()

    def update(self) -> None:
        context, search, question = self.context, self._search, (self.pad.changes, self._liked)
        context.send(Drew(self.pane.canvas()))
        is_due = question != search.asked and context.now - self._asked_at > LEAST_GAP_S
        if search.is_free and is_due:
            self._asked_at = context.now
            asked = (self.pane.sketch(), SHOWN, self._liked, context.venue.vocabulary.blocked)
            search.ask(question, partial(self._gallery.search, *asked))
        search.collect(self._show_hits)

    def build(self, page: Page) -> None:
        u = page.unit
        if self.hits:
            hint, wall = self._wall.top(28 * u, 4 * u)
            page.text(hint, page.language.text("more_like_this"), 19)
            for cell, hit in zip(wall.grid(3, 2, page.gap), self.hits, strict=False):
                face = self._button(page, cell, hit)
                exhibit(page, face.inset(7 * u), hit)
                if hit.number in self._liked:
                    page.icon(face.top(36 * u)[0].left(36 * u)[0], "star")
        else:
            icon, words = self._wall.centred(360 * u, 250 * u).top(130 * u)
            page.icon(icon, "explore")
            page.text(words, page.language.text("explore_prompt"), 26)
        if self._strip:
            self._small_copies(page, self._strip)
        self.pane.build_paper(page)
        page.controls(
            Button("home", "home", self.sending(Choice.QUIT)),
            self.undo_button,
            Button("clear", "clear", self.clear),
        )

    def clear(self) -> None:
        super().clear()
        self._liked = ()

    def _button(self, page: Page, box: Box, hit: Hit) -> Box:
        colour = page.theme.highlight if hit.number in self._liked else None
        return page.tappable(box, f"picture {hit.number}", partial(self._like, hit), colour)

    def _small_copies(self, page: Page, strip: Box) -> None:
        u = page.unit
        for cell, hit in zip_longest(strip.grid(SHOWN, 1, 6 * u), self.hits):
            if hit:
                face = self._button(page, cell, hit).inset(6 * u)
                page.add(Sprite(face, art.photo(hit.thumbnail, face.w, face.h)))
            else:
                page.add(Card(cell, page.pale(page.theme.ink, 0.9), 18 * u))

    def _show_hits(self, hits: list[Hit]) -> None:
        self.hits = hits

    def _like(self, hit: Hit) -> None:
        others = tuple(number for number in self._liked if number != hit.number)
        self._liked = others if hit.number in self._liked else (*others, hit.number)
        if hit.number in self._liked and hit.title:
            self.context.services.sound.say(f"{hit.title}. {hit.room}", self.context.language)


def exhibit(page: Page, box: Box, hit: Hit) -> None:
    """A picture of the collection, over its title and where it hangs."""
    for text, height, colour in ((hit.room, 20, page.theme.accent), (hit.title, 34, None)):
        if text:
            line, box = box.bottom(height * page.unit)
            page.text(line, _shortened(text, CAPTION_LETTERS * height // 34), 14, colour)
    page.add(Sprite(box, art.photo(hit.thumbnail, box.w, box.h)))


def _shortened(text: str, letters: int) -> str:
    """At a space, if it has one early enough. A Chinese character is as wide as two letters."""
    if any(unicodedata.east_asian_width(letter) == "W" for letter in text):
        letters //= 2
    short = textwrap.shorten(text, letters, placeholder="…")
    return short if short != "…" else text[: min(letters - 1, 12)] + "…"


def match_card(page: Page, box: Box, hit: Hit) -> None:
    """Pinned in a corner of the canvas after a win."""
    u = page.unit
    page.add(Card(box, page.theme.highlight, 14 * u))
    heading, rest = box.inset(4 * u).top(24 * u)
    page.text(heading, page.language.text("in_museum"), 15)
    page.add(Card(rest, page.theme.paper, 10 * u))
    exhibit(page, rest.inset(5 * u), hit)
