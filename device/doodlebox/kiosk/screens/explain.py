"""How did it guess? Four views of one drawing."""

import io
from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Surface

from doodlebox.kiosk import art, ink
from doodlebox.kiosk.elements import Sprite
from doodlebox.kiosk.explanation import GUESSES, Explanation, explain
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.page import Button, Page
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.recognition import bundle
from doodlebox.sketch import raster
from doodlebox.sketch.strokes import Sketch

if TYPE_CHECKING:
    from doodlebox.kiosk.app import Kiosk

TABS = {"saw": "eye", "steps": "steps", "strokes": "free", "average": "people"}
# Fixed, since the text names them; and told apart with any colour blindness.
FIRST_INK, LAST_INK = (32, 96, 223), (245, 130, 13)
STEP_APPEARS_S = 0.15


class ExplainScreen(Detour):
    def __init__(self, kiosk: "Kiosk", origin: Screen, sketch: Sketch, word: str | None) -> None:
        super().__init__(kiosk, origin)
        venue, self._sketch = kiosk.venue, sketch
        self._answer = kiosk.services.thinker.submit(
            explain, sketch, word, venue.recognizer, venue.vocabulary
        )
        self._images: dict[Hashable, Surface] = {}
        self._tab, self._tab_at = "saw", kiosk.now

    def build(self, page: Page) -> None:
        tabs = [
            Button(f"{tab}_tab", icon, partial(self._open, tab), primary=tab == self._tab)
            for tab, icon in TABS.items()
        ]
        page.controls(Button("back", "back", self.back), *tabs)
        room = page.heading(page.language.text(f"{self._tab}_text", number=self._averaged), 22)
        if self._answer.done():
            views = (self._saw, self._steps, self._strokes, self._average)
            dict(zip(TABS, views, strict=True))[self._tab](page, room, self._answer.result())

    @property
    def _averaged(self) -> int:
        words = self.kiosk.venue.recognizer.bundle.manifest.words
        return words[self._answer.result().word].averaged if self._answer.done() else 0

    def _open(self, tab: str) -> None:
        self._tab, self._tab_at = tab, self.kiosk.now
        language = self.kiosk.visit.language
        self.kiosk.services.sound.say(language.text(f"{tab}_text", number=self._averaged), language)

    def _saw(self, page: Page, room: Box, why: Explanation) -> None:
        seen, bars = (page.panel(half).inset(14 * page.unit) for half in page.layout.halves(room))
        self._show(page, seen, "saw", partial(_pixels, why.raster, page.theme.paper))
        page.guesses(bars, why.guesses, GUESSES, figures=True)

    def _steps(self, page: Page, room: Box, why: Explanation) -> None:
        cells, u = room.tiles(len(why.steps), page.gap, 1.1), page.unit
        appeared = 1 + int((self.kiosk.now - self._tab_at) / STEP_APPEARS_S)
        for index, (cell, (stage, guess)) in enumerate(
            zip(cells[:appeared], why.steps, strict=False)
        ):
            caption, image = page.panel(cell).inset(10 * u, 6 * u).bottom(34 * u)
            make = partial(ink.thumbnail, sketch=stage, colour=page.theme.ink, whole=self._sketch)
            self._show(page, image, index, make)
            page.text(image.top(24 * u)[0].left(24 * u)[0], str(index + 1), 18, page.theme.accent)
            page.guesses(caption, [guess], 1)

    def _strokes(self, page: Page, room: Box, why: Explanation) -> None:
        def weighted(side: int) -> Surface:
            image, done = Surface((side, side), pygame.SRCALPHA), 0
            points = ink.fit_square(self._sketch, side).points
            for part, weight in why.parts:
                layer = Surface((side, side), pygame.SRCALPHA)
                colour = art.mix(
                    page.pale(page.theme.ink, 0.6), page.theme.warning, round(weight, 1)
                )
                placed = part.moved_to(points[done : done + len(part.points)])
                area = ink.stamp(layer, placed, colour, page.unit * (1.2 + 5 * round(weight, 1)))
                image.blit(layer, area, area)
                done += len(part.points)
            return image

        drawing, word = (
            page.panel(half).inset(14 * page.unit) for half in page.layout.halves(room, 0.62)
        )
        self._show(page, drawing, "strokes", weighted)
        name, picture = word.bottom(48 * page.unit)
        page.word_picture(picture, why.word)
        page.text(name, page.language.noun(why.word), 28)

    def _average(self, page: Page, room: Box, why: Explanation) -> None:
        venue, theme = self.kiosk.venue, page.theme
        yours = partial(ink.thumbnail, sketch=self._sketch, colour=theme.ink)
        theirs = partial(
            _average, venue.recognizer.bundle, venue.vocabulary.index(why.word), theme.accent
        )
        captions = (page.language.text("yours"), page.language.noun(why.word))
        for half, make, caption in zip(
            page.layout.halves(room), (yours, theirs), captions, strict=True
        ):
            name, image = page.panel(half).inset(10 * page.unit).bottom(36 * page.unit)
            self._show(page, image, make.func, make)
            page.text(name, caption, 24)

    def _show(self, page: Page, box: Box, key: Hashable, make: Callable[[int], Surface]) -> None:
        box = box.square()
        if key not in self._images:
            self._images[key] = make(box.w)
        page.add(Sprite(box, self._images[key]))


def _pixels(seen: raster.Raster, paper: str, side: int) -> Surface:
    """The network's input, enlarged, with its progress channel as colour."""
    cover = seen[..., raster.INK, None] / raster.FULL_SCALE
    late = (seen[..., raster.PROGRESS, None] / np.maximum(seen[..., raster.INK, None], 1) + 1) / 2
    colour = np.multiply(FIRST_INK, 1 - late.clip(0, 1)) + np.multiply(LAST_INK, late.clip(0, 1))
    blank = np.array(pygame.Color(art.mix(paper, "#888888", 0.1))[:3])
    small = pygame.surfarray.make_surface(
        (blank + (colour - blank) * cover).swapaxes(0, 1).astype(np.uint8)
    )
    cell = side // len(seen)
    image = pygame.transform.scale_by(small, cell)
    for line in range(0, image.get_width(), cell):
        image.fill(paper, (line, 0, 1, side))
        image.fill(paper, (0, line, side, 1))
    return image


def _average(model: bundle.Bundle, label: int, colour: str, side: int) -> Surface:
    sheet = pygame.image.load(io.BytesIO(model.files[bundle.AVERAGES_FILE]))
    tile_px = sheet.get_width() // bundle.AVERAGES_ACROSS
    row, column = divmod(label, bundle.AVERAGES_ACROSS)
    tile = sheet.subsurface(column * tile_px, row * tile_px, tile_px, tile_px)
    image = Surface(tile.get_size(), pygame.SRCALPHA)
    image.fill(colour)
    # Squared, so that the lines most people share stand out of the haze.
    pygame.surfarray.pixels_alpha(image)[:] = (pygame.surfarray.array_red(tile) / 255) ** 2 * 255
    return pygame.transform.smoothscale(image, (side, side))
