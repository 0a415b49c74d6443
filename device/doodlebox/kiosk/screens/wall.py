"""Other ways to draw it: a wall of the robot's drawings, which fills one by one."""

from concurrent.futures import Future
from functools import lru_cache

from pygame import Surface
from pygame.transform import smoothscale

from doodlebox.artist.artist import Artist
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.robot_pen import ask_artist
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.ui import diagrams
from doodlebox.kiosk.ui.elements import Sprite
from doodlebox.kiosk.ui.page import Page

DRAWINGS = 8
DRAWN_SIDE = 200
MOST_TRIES = 3 * DRAWINGS


class Wall:
    def __init__(self, context: Context, words: list[str]) -> None:
        self._context = context
        self._images: dict[str, list[Surface]] = {word: [] for word in words}
        self._job: tuple[str, Future[Surface | None]] | None = None
        self._tries, self._each = 0, DRAWINGS // len(words)

    def build(self, page: Page, room: Box) -> None:
        u = page.unit
        for row, word in zip(room.grid(1, len(self._images), page.gap), self._images, strict=True):
            face = page.panel(row).inset(8 * u)
            label, rest = face.top(44 * u) if page.layout.portrait else face.left(120 * u)
            if page.layout.portrait:
                picture, name = label.centred(240 * u, label.h).left(label.h, 6 * u)
            else:
                name, picture = label.centred(label.w, 130 * u).bottom(48 * u)
            page.word_picture(picture, word)
            page.text(name, page.language.noun(word), 20)
            cells = [cell.square() for cell in rest.tiles(self._each, page.gap)]
            for cell, image in zip(cells, self._images[word], strict=False):
                page.add(Sprite(cell, _scaled(image, cell.w)))

    def update(self) -> None:
        """One drawing is asked for at a time, so leaving the wall leaves no work behind."""
        side_px = round(DRAWN_SIDE * self._context.layout.unit)
        colour = self._context.venue.settings.theme.accent
        if self._job and self._job[1].done():
            (drawn, job), self._job = self._job, None
            if image := job.result():
                self._images[drawn].append(image)
        wanted = [word for word, images in self._images.items() if len(images) < self._each]
        if wanted and not self._job and self._tries < MOST_TRIES:
            word, self._tries = wanted[self._tries % len(wanted)], self._tries + 1

            def draw(artist: Artist, seed: int) -> Surface | None:
                sketch = artist.draw(word, seed)
                return diagrams.thumbnail(sketch, colour, side_px) if sketch else None

            self._job = word, ask_artist(self._context.venue, self._context.services, draw)


@lru_cache(maxsize=DRAWINGS)
def _scaled(image: Surface, side_px: int) -> Surface:
    return smoothscale(image, (side_px, side_px))
